package fringe

import "slices"

// fringe holds nodes that lie just beyond a bound. When they are too many, it keeps those
// with the lowest estimates, which are the likeliest to lead to the goal under the next bound.
type fringe struct {
	shares []share // one for each worker
	sorted []*node // by estimate; they point into shares
}

// share is the part of a fringe that one worker fills.
type share struct {
	nodes   []node
	room    int
	ceiling uint8    // nodes with this estimate or more are dropped
	_       [95]byte // keeps workers off each other's cache lines
}

// open empties the fringe, and gives it room for so many nodes.
func (f *fringe) open(workers, room int) {
	for len(f.shares) < workers {
		f.shares = append(f.shares, share{})
	}
	f.shares = f.shares[:workers]
	for i := range f.shares {
		s := &f.shares[i]
		s.nodes, s.room, s.ceiling = s.nodes[:0], room/workers, maxDepth
		if room == 0 {
			s.ceiling = 0
		}
	}
}

// keep copies nodes whose estimates are below the ceiling.
func (s *share) keep(nodes []*node) {
	for _, n := range nodes {
		s.nodes = append(s.nodes, *n)
	}
	if len(s.nodes) > s.room {
		s.thin()
	}
}

// thin lowers the ceiling until a quarter of the room is free.
func (s *share) thin() {
	var count [maxDepth]int
	for i := range s.nodes {
		count[s.nodes[i].estimate]++
	}
	for left := len(s.nodes); left > s.room*3/4; left -= count[s.ceiling] {
		s.ceiling--
	}
	s.nodes = slices.DeleteFunc(s.nodes, func(n node) bool { return n.estimate >= s.ceiling })
}

// whole reports whether no node was dropped.
func (f *fringe) whole() bool {
	return !slices.ContainsFunc(f.shares, func(s share) bool { return s.ceiling < maxDepth })
}

// sort is a counting sort of all the shares.
func (f *fringe) sort() {
	var start [maxDepth + 1]int
	for _, s := range f.shares {
		for i := range s.nodes {
			start[s.nodes[i].estimate+1]++
		}
	}
	for estimate := range maxDepth {
		start[estimate+1] += start[estimate]
	}
	f.sorted = slices.Grow(f.sorted[:0], start[maxDepth])[:start[maxDepth]]
	for _, s := range f.shares {
		for i := range s.nodes {
			n := &s.nodes[i]
			f.sorted[start[n.estimate]] = n
			start[n.estimate]++
		}
	}
}
