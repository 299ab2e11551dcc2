// Package pattern builds and reads additive pattern tables.
//
// A pattern is some of the tiles. Its table holds, for every way to place them, the fewest moves
// of those tiles that bring them home when all other tiles move for free. The values of patterns
// that share no tile add up to a lower bound for the board.
//
// A placement has three parts: the layout (which cells are occupied), the region of free cells
// that the blank is in, and the order of the tiles as one reads the board. A layout with a region
// is a shape. A move changes the value by exactly 1, so one bit an entry tells which way.
package pattern

import (
	"iter"
	"math/bits"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

// The limits of a board that has tables.
const (
	MaxCells = 16
	Edges    = 24 // pairs of adjacent cells
)

// cellSet has a bit for each cell.
type cellSet uint16

func (s cellSet) has(cell int) bool   { return s>>cell&1 != 0 }
func (s cellSet) first() int          { return bits.TrailingZeros16(uint16(s)) }
func (s cellSet) before(cell int) int { return bits.OnesCount16(uint16(s) & (1<<cell - 1)) }

// Link is the effect of sliding a pattern's tile across an edge.
type Link struct {
	Layout uint16
	Shape  uint16
	Jump   uint32 // where the new orders start in Space.Orders
}

type shape struct {
	layout uint16
	region cellSet
}

// Space numbers the placements of so many tiles and the moves between them.
// Patterns of one size share it.
type Space struct {
	Links  []Link   // at layout*Edges + edge
	Orders []uint16 // at Link.Jump + order: the order after the move

	size       grid.Size
	tiles      int
	words      int // of one shape's entries in a table
	edgeAt     [MaxCells][grid.Directions]uint8
	adjacent   [MaxCells]cellSet
	layouts    []cellSet // ascending
	firstShape []uint16  // of each layout
	shapes     []shape
	jumps      map[jump]uint32
}

// NewSpace prepares for patterns of 1 to 8 tiles on a board of at most MaxCells.
func NewSpace(size grid.Size, tiles int) *Space {
	s := &Space{size: size, tiles: tiles, words: (factorial(tiles) + 63) / 64, jumps: map[jump]uint32{}}
	s.edgeAt = NumberEdges(size)
	for cell := range size.Cells() {
		for d := range grid.Direction(grid.Directions) {
			if next, ok := size.Neighbour(cell, d); ok {
				s.adjacent[cell] |= 1 << next
			}
		}
	}
	layoutOf := make([]uint16, 1<<size.Cells())
	for occupied := range layoutOf {
		if bits.OnesCount(uint(occupied)) == tiles {
			layoutOf[occupied] = uint16(len(s.layouts))
			s.addLayout(cellSet(occupied))
		}
	}
	s.addJump(jump{})
	s.Links = make([]Link, len(s.layouts)*Edges)
	for layout, occupied := range s.layouts {
		for m := range s.moves(occupied, ^occupied) {
			after := layoutOf[occupied^1<<m.from^1<<m.to]
			s.Links[layout*Edges+m.edge] = Link{
				Layout: after,
				Shape:  s.shapeOf(after, m.from),
				Jump:   s.addJump(jump{from: occupied.before(m.from), to: s.layouts[after].before(m.to)}),
			}
		}
	}
	return s
}

// NumberEdges gives the edge that the blank crosses when it leaves each cell in each direction.
func NumberEdges(size grid.Size) (edgeAt [MaxCells][grid.Directions]uint8) {
	edge := uint8(0)
	for cell := range size.Cells() {
		for _, d := range []grid.Direction{grid.Right, grid.Down} {
			if next, ok := size.Neighbour(cell, d); ok {
				edgeAt[cell][d], edgeAt[next][d.Opposite()] = edge, edge
				edge++
			}
		}
	}
	return edgeAt
}

func (s *Space) addLayout(occupied cellSet) {
	layout := uint16(len(s.layouts))
	s.layouts = append(s.layouts, occupied)
	s.firstShape = append(s.firstShape, uint16(len(s.shapes)))
	for free := cellSet(1<<s.size.Cells()-1) &^ occupied; free != 0; {
		region := s.flood(free.first(), free)
		s.shapes = append(s.shapes, shape{layout: layout, region: region})
		free &^= region
	}
}

// flood gives the cells that can be reached from start through free ones.
func (s *Space) flood(start int, free cellSet) (region cellSet) {
	for open := cellSet(1) << start; open != 0; open &^= region {
		cell := open.first()
		region |= 1 << cell
		open |= s.adjacent[cell] & free
	}
	return region
}

func (s *Space) shapeOf(layout uint16, blank int) uint16 {
	id := s.firstShape[layout]
	for !s.shapes[id].region.has(blank) {
		id++
	}
	return id
}

// addJump gives the start of a jump's orders. The jump that changes nothing starts at 0.
func (s *Space) addJump(j jump) uint32 {
	if j.from == j.to {
		j = jump{}
	}
	start, known := s.jumps[j]
	if !known {
		start = uint32(len(s.Orders))
		s.jumps[j] = start
		s.Orders = append(s.Orders, j.orders(s.tiles)...)
	}
	return start
}

type move struct{ from, to, edge int }

// moves yields every slide of an occupied cell's tile into the region.
func (s *Space) moves(occupied, region cellSet) iter.Seq[move] {
	return func(yield func(move) bool) {
		for rest := occupied; rest != 0; rest &= rest - 1 {
			from := rest.first()
			if s.adjacent[from]&region == 0 {
				continue
			}
			for d := range grid.Direction(grid.Directions) {
				to, ok := s.size.Neighbour(from, d)
				if ok && region.has(to) && !yield(move{from: from, to: to, edge: int(s.edgeAt[from][d])}) {
					return
				}
			}
		}
	}
}

// exits yields the link of every move that is possible in a shape.
func (s *Space) exits(id uint16) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		sh := s.shapes[id]
		for m := range s.moves(s.layouts[sh.layout], sh.region) {
			if !yield(s.Links[int(sh.layout)*Edges+m.edge]) {
				return
			}
		}
	}
}

// Words is the length of a table.
func (s *Space) Words() int { return len(s.shapes) * s.words }

// Stride is the length of one shape's part of a table, in words.
func (s *Space) Stride() int { return s.words }
