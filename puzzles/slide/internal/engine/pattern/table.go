// Package pattern builds and reads additive pattern tables.
//
// A pattern is some of the tiles. Its table knows, for every way to place them and the blank, the
// fewest moves of those tiles that bring them home when all other tiles move for free. The values
// of patterns that share no tile add up to a lower bound for the board.
//
// A move of a pattern's tile changes the value by exactly 1. So a table stores only the value's
// second-lowest bit, which tells a reader who knows the value before the move which way it went.
package pattern

// table is one pattern's table: a row for each order of its tiles, and in it a bit for each shape.
type table struct {
	start    uint32 // of the table in the set, in bits
	stride   uint32 // of a row, in bits; a multiple of 64
	home     uint32 // the goal's entry
	orders   *orders
	geometry *geometry
	tiles    []uint8
	shapes   []shape
	words    []uint64 // of the whole set
}

// placement is where a pattern's tiles are.
type placement struct {
	sequence sequence
	order    uint16 // the sequence's number
	occupied cellSet
}

// row gives the place in the set of the row that has a placement's entries.
func (t *table) row(p placement) uint32 { return t.start + uint32(p.order)*t.stride }

func (t *table) entry(p placement, blank uint8) uint32 {
	return t.row(p) + t.geometry.shapeNumber(p.occupied, blank)
}

func (t *table) entries() int { return len(t.orders.all) * len(t.shapes) }

func (t *table) wordCount() int { return len(t.orders.all) * int(t.stride/64) }

func bitAt(words []uint64, entry uint32) uint8 { return uint8(words[entry/64] >> (entry % 64) & 1) }

// change gives what a move adds to a value, 1 or (modulo 256) -1, from the bit of the new entry.
func change(value, bit uint8) uint8 { return 1 - (value+1^bit<<1)&2 }
