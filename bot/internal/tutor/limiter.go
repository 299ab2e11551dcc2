package tutor

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// burstSeconds is how many seconds' worth of requests a user may send at once.
const burstSeconds = 3

// A limiter gives each user a token bucket. It forgets those who have been
// idle for long enough to have a full one, so its memory follows the active users.
type limiter struct {
	rate   rate.Limit
	burst  int
	refill time.Duration

	lock          sync.Mutex
	since         time.Time
	recent, older map[string]*rate.Limiter
}

// newLimiter returns nil, which allows everything, for a rate of 0.
func newLimiter(perSecond float64) *limiter {
	if perSecond <= 0 {
		return nil
	}
	burst := int(burstSeconds * min(max(perSecond, 1), 1e6))
	refill := min(float64(burst)/perSecond, secondsADay)
	return &limiter{rate: rate.Limit(perSecond), burst: burst, refill: time.Duration(refill * float64(time.Second))}
}

func (l *limiter) allow(user string, now time.Time) bool {
	if l == nil {
		return true
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if now.Sub(l.since).Abs() >= l.refill {
		l.since, l.older, l.recent = now, l.recent, map[string]*rate.Limiter{}
	}
	if l.recent[user] == nil {
		if l.recent[user] = l.older[user]; l.recent[user] == nil {
			l.recent[user] = rate.NewLimiter(l.rate, l.burst)
		}
	}
	return l.recent[user].AllowN(now, 1)
}
