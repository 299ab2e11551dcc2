// Package beam finds short, unproved solutions for boards of any size. It searches breadth first,
// but keeps only the most promising positions at each depth.
package beam

import (
	"context"
	"math/bits"
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/grid"
)

// nodesPerCheck is a few tenths of a millisecond of search.
const nodesPerCheck = 1 << 12

// standing is all that is known of a position but its cells.
type standing struct {
	hash            uint64
	score           int16
	estimate        int16
	blank, previous uint8 // the blank's cell now, and a move ago
}

type node struct {
	standing
	cells grid.Cells
}

// candidate is a child that may yet miss the cut.
type candidate struct {
	standing
	parent int32
}

// link leads from a node back to its parent in the layer before.
type link struct {
	parent int32
	tile   uint8
}

type search struct {
	*judge
	neighbours [grid.MaxCells][]uint8
	width      int
	nodes      uint64
	nextCheck  uint64

	layer, spare []node
	candidates   []candidate
	seen         []uint64 // recent hashes; a collision forgets the older one
	trail        [][]link
}

// Search keeps up to width positions at each depth. It gives up when ctx ends, or when it cannot
// finish within atMost moves. The same arguments always give the same moves.
func Search(ctx context.Context, b grid.Grid, width, atMost int) grid.Result {
	s := newSearch(b, width)
	for len(s.layer) > 0 {
		if i := slices.IndexFunc(s.layer, func(n node) bool { return n.estimate == 0 }); i >= 0 {
			return grid.Result{Moves: s.movesTo(i), Found: true, Nodes: s.nodes}
		}
		if !s.expand(ctx, atMost-len(s.trail)-1) {
			break
		}
		s.advance()
	}
	return grid.Result{Nodes: s.nodes}
}

func newSearch(b grid.Grid, width int) *search {
	size := b.Size
	s := &search{judge: newJudge(size), width: width, seen: make([]uint64, 8<<bits.Len(uint(width)))}
	for cell := range size.Cells() {
		for d := range grid.Direction(grid.Directions) {
			if next, ok := size.Step(cell, d); ok {
				s.neighbours[cell] = append(s.neighbours[cell], uint8(next))
			}
		}
	}
	s.layer = []node{s.root(b)}
	return s
}

// expand lists the layer's new children that may be within so many moves of the goal.
// It reports false if ctx ends first.
func (s *search) expand(ctx context.Context, within int) bool {
	s.candidates = s.candidates[:0]
	for i := range s.layer {
		if s.nodes >= s.nextCheck {
			s.nextCheck += nodesPerCheck
			if runtime.Gosched(); ctx.Err() != nil {
				return false
			}
		}
		n := &s.layer[i]
		for _, cell := range s.neighbours[n.blank] {
			if cell == n.previous {
				continue
			}
			s.nodes++
			child := s.after(n, cell)
			if slot := &s.seen[child.hash&uint64(len(s.seen)-1)]; *slot != child.hash && int(child.estimate) <= within {
				*slot = child.hash
				s.candidates = append(s.candidates, candidate{child, int32(i)})
			}
		}
	}
	return true
}

// advance makes the best candidates the next layer.
func (s *search) advance() {
	worst, ties := s.cutOff()
	next := s.spare[:0]
	links := make([]link, 0, min(s.width, len(s.candidates)))
	for _, c := range s.candidates {
		if c.score == worst {
			ties--
		}
		if c.score > worst || c.score == worst && ties < 0 {
			continue
		}
		next = append(next, node{c.standing, s.layer[c.parent].cells})
		cells := &next[len(next)-1].cells
		cells[c.previous], cells[c.blank] = cells[c.blank], 0
		links = append(links, link{parent: c.parent, tile: cells[c.previous]})
	}
	s.layer, s.spare, s.trail = next, s.layer, append(s.trail, links)
}

// cutOff gives the worst score that is kept, and how many candidates with that score there is room for.
func (s *search) cutOff() (worst int16, ties int) {
	var count [maxScore]int32
	for _, c := range s.candidates {
		count[c.score]++
	}
	ties = s.width
	for worst < maxScore-1 && int(count[worst]) < ties {
		ties -= int(count[worst])
		worst++
	}
	return worst, ties
}

func (s *search) movesTo(index int) []uint8 {
	moves := make([]uint8, len(s.trail))
	for depth, links := range slices.Backward(s.trail) {
		moves[depth], index = links[index].tile, int(links[index].parent)
	}
	return moves
}
