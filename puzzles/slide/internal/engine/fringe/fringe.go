package fringe

import "slices"

// fringe holds nodes that lie just beyond a bound. Their depths and estimates all have the same
// sum, so the deepest are the nearest to the goal, and by far the likeliest to reach it under the
// next bound. When the nodes are too many, it keeps those.
type fringe struct {
	shares []share // one for each worker
	sorted []*node // deepest first; they point into shares
}

// share is the part of a fringe that one worker fills.
type share struct {
	nodes []node
	room  int
	floor uint8     // only nodes that are deeper than this are kept
	_     [128]byte // keeps workers off each other's cache lines
}

// open empties the fringe, and gives each worker room for so many nodes.
func (f *fringe) open(workers, room int) {
	for len(f.shares) < workers {
		f.shares = append(f.shares, share{})
	}
	f.shares = f.shares[:workers]
	for i := range f.shares {
		s := &f.shares[i]
		s.nodes, s.room, s.floor = slices.Grow(s.nodes[:0], room+maxChildren), room, 0
		if s.room == 0 {
			s.floor = maxDepth
		}
	}
}

// keep copies up to maxChildren nodes that are deeper than the floor.
func (s *share) keep(nodes []*node) {
	old := len(s.nodes)
	s.nodes = s.nodes[:old+len(nodes)]
	for i, n := range nodes {
		s.nodes[old+i] = *n
	}
	if len(s.nodes) > s.room {
		s.thin()
	}
}

// thin raises the floor until a quarter of the room is free.
func (s *share) thin() {
	var count [maxDepth + 1]int
	for i := range s.nodes {
		count[s.nodes[i].depth]++
	}
	for left := len(s.nodes); left > s.room*3/4; left -= count[s.floor] {
		s.floor++
	}
	s.nodes = slices.DeleteFunc(s.nodes, func(n node) bool { return n.depth <= s.floor })
}

// whole reports whether no node was dropped.
func (f *fringe) whole() bool {
	return !slices.ContainsFunc(f.shares, func(s share) bool { return s.floor > 0 })
}

// sort is a counting sort of all the shares.
func (f *fringe) sort() {
	var next [maxDepth + 1]int // for each depth: first how many, then where the next one goes
	for _, s := range f.shares {
		for i := range s.nodes {
			next[s.nodes[i].depth]++
		}
	}
	total := 0
	for depth, count := range slices.Backward(next[:]) {
		next[depth] = total
		total += count
	}
	f.sorted = slices.Grow(f.sorted[:0], total)[:total]
	for _, s := range f.shares {
		for i := range s.nodes {
			n := &s.nodes[i]
			f.sorted[next[n.depth]] = n
			next[n.depth]++
		}
	}
}
