// Package pattern builds and reads additive pattern tables.
//
// A pattern is some of the tiles. Its table knows, for every way to place them and the blank, the
// fewest moves of those tiles that bring them home when all other tiles move for free. The values
// of patterns that share no tile add up to a lower bound for the board.
//
// A move of a pattern's tile changes the value by exactly 1. So a table stores only the value's
// second-lowest bit, which tells a reader who knows the value before the move which way it went.
package pattern

import (
	"slices"

	"puzzletutor/puzzles/slide/internal/grid"
)

// maxTiles is the largest pattern.
const maxTiles = 8

// table is one pattern's table: a row for each order of its tiles, and in it a bit for each shape.
// An entry is the place of a bit in the whole set.
type table struct {
	geometry *geometry
	tiles    []uint8
	shapes   []shape
	words    []uint64   // of the whole set
	start    uint32     // the first entry
	stride   uint32     // from row to row; a multiple of 64
	home     uint32     // the goal's entry
	homes    grid.Cells // each tile's cell in the goal

	// overtaking is what to add to the row when one tile comes to be read after another. The sum
	// wraps round. It is 0 unless both are in the pattern.
	overtaking [MaxCells][MaxCells]uint32
}

func newTable(g *geometry, goal grid.Grid, tiles []uint8, start uint32) *table {
	t := &table{geometry: g, tiles: tiles, shapes: g.shapesOf(len(tiles)), start: start, homes: goal.Homes()}
	t.stride = uint32(len(t.shapes)+63) &^ 63
	for i, tile := range tiles {
		for j, other := range tiles {
			t.overtaking[tile][other] = uint32(overtaking(uint8(i), uint8(j))) * t.stride
		}
	}
	t.home = t.entry(t.place(goal), goal.Blank())
	return t
}

// placement is where a pattern's tiles are.
type placement struct {
	row      uint32 // the first entry of their order
	occupied cellSet
}

func (t *table) place(b grid.Grid) (p placement) {
	o := make(order, 0, maxTiles)
	cells := b.Array()
	for cell, tile := range cells[:b.Cells()] {
		if i := slices.Index(t.tiles, tile); i >= 0 {
			p.occupied |= 1 << cell
			o = append(o, uint8(i))
		}
	}
	p.row = t.start + uint32(o.number())*t.stride
	return p
}

func (t *table) entry(p placement, blank int) uint32 {
	return p.row + t.geometry.regions[p.occupied].shapeNumber(regionBits*uint8(blank))
}

func (t *table) orders() int { return factorials[len(t.tiles)] }

func (t *table) entries() int { return t.orders() * len(t.shapes) }

func (t *table) wordCount() int { return t.orders() * int(t.stride/64) }

func bitAt(words []uint64, entry uint32) uint64 { return words[entry/64] >> (entry % 64) & 1 }
