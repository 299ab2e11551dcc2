package pattern

import (
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

// locate finds the pattern on a solvable board, and its value. The table tells only which moves lead
// downhill, so this walks all the way down and counts the steps.
func (t *table) locate(b grid.Board) (start placement, value uint8) {
	start, manhattan := t.place(b)
	at, blank := start, uint8(b.Blank())
	// Every move takes one tile one cell, so the value has the parity of the Manhattan distance.
	// With the table's bit, that gives it modulo 4, which is enough to tell up from down.
	lowBits := bitAt(t.words, t.entry(at, blank))<<1 | manhattan&1
	for ; t.entry(at, blank) != t.home; value++ {
		at, blank = t.downhill(at, blank, lowBits-value)
	}
	return start, value
}

// place finds the pattern on a board, and sums the Manhattan distances of its tiles.
func (t *table) place(b grid.Board) (p placement, manhattan uint8) {
	for cell, tile := range slices.Backward(b.Cells) {
		if i := slices.Index(t.tiles, tile); i >= 0 {
			p.occupied |= 1 << cell
			p.sequence = p.sequence<<tileBits | sequence(i)
			manhattan += t.geometry.distance[cell][tile-1]
		}
	}
	p.order = t.orders.number(p.sequence)
	return p, manhattan
}

// downhill makes a move that lowers the value. Each try may miss the cache, so it first tries the
// moves that take a tile towards its home.
func (t *table) downhill(at placement, blank, value uint8) (placement, uint8) {
	g := t.geometry
	here := t.shapes[g.shapeNumber(at.occupied, blank)]
	for _, homeward := range [...]bool{true, false} {
		for from, to := range g.exits(here) {
			place := (at.occupied & (1<<from - 1)).count()
			home := &g.distance[t.tiles[at.sequence>>(tileBits*place)&(maxTiles-1)]-1]
			if home[to] < home[from] != homeward {
				continue
			}
			s := &g.steps[from][to]
			order := s.jump(at.occupied).apply(at.sequence)
			next := placement{order, t.orders.number(order), at.occupied ^ s.both}
			if change(value, bitAt(t.words, t.entry(next, s.from))) != 1 {
				return next, uint8(from)
			}
		}
	}
	panic("pattern: no way downhill; the board is not solvable")
}
