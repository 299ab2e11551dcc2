package pattern

import (
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

const (
	maxViews = 4
	maxSlots = 8 // patterns in all the views
)

// Move is a cell of the blank and the direction that it leaves in.
type Move uint8

// Moves is one more than the highest Move.
const Moves = MaxCells * grid.Directions

// NewMove joins a cell and a direction.
func NewMove(blank uint8, d grid.Direction) Move { return Move(blank*grid.Directions + uint8(d)) }

// Direction is the way that the blank goes.
func (m Move) Direction() grid.Direction { return grid.Direction(m % grid.Directions) }

// view is one estimate of the distance: the sum of a partition's tables, for the board or for its
// reflection in the diagonal, which is as far from the goal.
type view struct {
	byTile    [MaxCells]member
	tables    []*table
	reflected bool
}

// member is what a view needs to move one tile. It repeats a little of the table to save a load.
type member struct {
	orders        *orders
	start, stride uint32
	slot          uint8 // in a Cursor
}

// effect is what a Move does in each view. Only where it is upright can it change the tiles' order.
type effect struct{ all, upright []viewStep }

type viewStep struct {
	step
	byTile *[MaxCells]member
}

func (s *Set) addView(tables []*table, reflected bool) {
	v := &view{tables: tables, reflected: reflected}
	slot := 0
	for _, earlier := range s.views {
		slot += len(earlier.tables)
	}
	for i, t := range tables {
		for _, tile := range t.tiles {
			if reflected {
				tile = s.Size.TransposedTile(tile)
			}
			v.byTile[tile] = member{orders: t.orders, start: t.start, stride: t.stride, slot: uint8(slot + i)}
		}
	}
	for m := range Move(s.Size.Cells() * grid.Directions) {
		to := int(m / grid.Directions)
		from, ok := s.Size.Neighbour(to, m.Direction())
		if !ok {
			continue
		}
		if reflected {
			from, to = s.Size.Transposed(from), s.Size.Transposed(to)
		}
		e, step := &s.effects[m], viewStep{step: s.geometry.steps[from][to], byTile: &v.byTile}
		e.all = append(e.all, step)
		if from/s.Size.Width != to/s.Size.Width {
			e.upright = append(e.upright, step)
		}
	}
	s.views = append(s.views, v)
}

// Cursor follows a board through all the tables of a set, from move to move.
type Cursor struct {
	placements [maxSlots]placement
	values     [maxSlots]uint8
	sums       [maxViews]uint8
}

// Lookup is the entries that a move needs, one for each view.
type Lookup struct {
	entries [maxViews]uint32
	slots   [maxViews]uint8
}

// Locate gives the cursor of a solvable board.
func (s *Set) Locate(b grid.Board) (c Cursor) {
	defer runtime.KeepAlive(s)
	reflection := b.Transpose()
	slot := 0
	for i, v := range s.views {
		seen := b
		if v.reflected {
			seen = reflection
		}
		for _, t := range v.tables {
			c.placements[slot], c.values[slot] = t.locate(seen)
			c.sums[i] += c.values[slot]
			slot++
		}
	}
	return c
}

// Estimate is a lower bound on the distance. A move changes it by exactly 1, and it is 0 only at the goal.
func (c *Cursor) Estimate() uint8 {
	return slices.Max(c.sums[:])
}

// Slide is the first half of a move: it moves the tile, and sends for the entries. Those are
// seldom in the cache, so a caller should slide other cursors before it settles this one.
func (s *Set) Slide(c *Cursor, m Move, tile uint8, l *Lookup) {
	e, g := &s.effects[m%Moves], s.geometry
	tile %= MaxCells
	for i := range e.upright {
		step := &e.upright[i]
		t := &step.byTile[tile]
		p := &c.placements[t.slot%maxSlots]
		after := step.jump(p.occupied).apply(p.sequence)
		p.sequence, p.order = after, t.orders.number(after)
	}
	for i := range e.all {
		step := &e.all[i]
		t := &step.byTile[tile]
		p := &c.placements[t.slot%maxSlots]
		occupied := p.occupied ^ step.both
		entry := t.start + uint32(p.order)*t.stride + g.shapeNumber(occupied, step.from)
		p.occupied, l.slots[i%maxViews], l.entries[i%maxViews] = occupied, t.slot, entry
	}
	prefetch(&s.block.Words[0], &l.entries)
}

// Settle is the second half of a move: it reads the entries, and gives the new Estimate.
func (s *Set) Settle(c *Cursor, l *Lookup) uint8 {
	words := s.block.Words
	estimate := uint(0) // on bytes, max would compile to a branch
	for i := range min(len(s.views), maxViews) {
		value := &c.values[l.slots[i]%maxSlots]
		by := change(*value, bitAt(words, l.entries[i]))
		sum := c.sums[i] + by
		*value, c.sums[i] = *value+by, sum
		estimate = max(estimate, uint(sum))
	}
	return uint8(estimate)
}
