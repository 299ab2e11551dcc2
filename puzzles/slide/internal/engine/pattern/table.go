package pattern

import (
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

// Table holds the second-lowest bit of every placement's value.
type Table struct {
	*Space
	Tiles []uint8  // ascending
	Bits  []uint64 // at shape*Stride() + order/64
}

// Placement is where a pattern's tiles and the blank are.
type Placement struct{ Layout, Shape, Order uint16 }

// Place finds the pattern on a board.
func (t *Table) Place(b grid.Board) Placement {
	var occupied cellSet
	sequence := make([]uint8, 0, maxTiles)
	for cell, tile := range b.Cells {
		if slices.Contains(t.Tiles, tile) {
			occupied |= 1 << cell
			sequence = append(sequence, tile)
		}
	}
	layout, _ := slices.BinarySearch(t.layouts, occupied)
	return Placement{Layout: uint16(layout), Shape: t.shapeOf(uint16(layout), b.Blank()), Order: uint16(rank(sequence))}
}

// Value gives the pattern's value on a solvable board. The table tells only which moves lead
// downhill, so this walks all the way down and counts the steps.
func (t *Table) Value(b grid.Board) int {
	at, home := t.Place(b), t.Place(t.size.Goal())
	// Every move takes one tile one cell, so the value has the parity of the Manhattan distance.
	odd := uint64(0)
	for cell, tile := range b.Cells {
		if slices.Contains(t.Tiles, tile) {
			odd ^= uint64(t.size.Steps(cell, int(tile)-1) & 1)
		}
	}
	value := 0
	for ; at != home; value++ {
		// Counting down keeps the second bit from an odd number, and flips it from an even one.
		at = t.neighbourWith(at, t.bit(at)^odd^1)
		odd ^= 1
	}
	return value
}

func (t *Table) neighbourWith(at Placement, bit uint64) Placement {
	for link := range t.exits(at.Shape) {
		next := Placement{Layout: link.Layout, Shape: link.Shape, Order: t.Orders[link.Jump+uint32(at.Order)]}
		if t.bit(next) == bit {
			return next
		}
	}
	panic("pattern: no way downhill; the board is not solvable")
}

func (t *Table) bit(at Placement) uint64 {
	return t.Bits[int(at.Shape)*t.words+int(at.Order/64)] >> (at.Order % 64) & 1
}
