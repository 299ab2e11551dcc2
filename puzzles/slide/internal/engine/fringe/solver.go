// Package fringe finds shortest solutions with pattern tables.
//
// Like IDA*, it searches every position whose depth plus estimate is within a bound, and then
// raises the bound by 2. Unlike IDA*, it remembers where the bound cut it off, and goes on from
// there, nearest to the goal first. The last round, which is most of IDA*'s work, then ends almost
// as soon as it begins.
package fringe

import (
	"sync"

	"puzzletutor/puzzles/slide/internal/engine/automaton"
	"puzzletutor/puzzles/slide/internal/engine/grid"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
)

const (
	// maxDepth is more than the longest shortest solution of any board that can have tables.
	maxDepth = 96
	// prunedRuns is the length of the longest needless run of moves that is recognised.
	prunedRuns = 10
)

// Solver searches boards of one size. It is safe for concurrent use.
type Solver struct {
	set       *pattern.Set
	automaton automaton.Automaton
	target    [pattern.Moves]uint8 // the blank's cell after a move
	searches  sync.Pool
}

// New makes a solver that uses the filled tables of set.
func New(set *pattern.Set) *Solver {
	s := &Solver{set: set, automaton: automaton.New(set.Size, prunedRuns)}
	for blank := range set.Size.Cells() {
		for d := range grid.Direction(grid.Directions) {
			if cell, ok := set.Size.Neighbour(blank, d); ok {
				s.target[pattern.NewMove(uint8(blank), d)] = uint8(cell)
			}
		}
	}
	return s
}

// node is a position, with all that is needed to search on from it.
type node struct {
	cursor   pattern.Cursor
	tiles    uint64                // four bits a cell
	path     [maxDepth / 32]uint64 // two bits a move
	state    automaton.State
	blank    uint8
	depth    uint8
	estimate uint8
	_        [8]byte // makes two cache lines
}

func (s *Solver) root(b grid.Board) *node {
	n := &node{cursor: s.set.Locate(b), blank: uint8(b.Blank()), state: automaton.State(b.Blank())}
	n.estimate = n.cursor.Estimate()
	for cell, tile := range b.Cells {
		n.tiles |= uint64(tile) << (4 * cell)
	}
	return n
}

func (n *node) directions() []grid.Direction {
	path := make([]grid.Direction, n.depth)
	for i := range path {
		path[i] = grid.Direction(n.path[i/32] >> (i % 32 * 2) & 3)
	}
	return path
}
