package discord

import "sync"

// recentSize is more than arrive in an interaction's three seconds at full load.
const recentSize = 1 << 15

// recent remembers at least the last recentSize interactions, and at most twice
// as many. Older repeats, and those across a restart, are the handler's to catch.
type recent struct {
	mu           sync.Mutex
	young, older map[string]struct{}
}

// add reports whether id is new.
func (r *recent) add(id string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, young := r.young[id]
	_, older := r.older[id]
	if young || older {
		return false
	}
	if r.young == nil || len(r.young) == recentSize {
		r.older, r.young = r.young, map[string]struct{}{}
	}
	r.young[id] = struct{}{}
	return true
}
