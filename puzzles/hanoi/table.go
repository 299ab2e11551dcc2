package hanoi

import (
	"context"
	"math"
	"math/bits"
	"sync"
)

// A table holds the distance to the goal of every position of one variant.
//
// A position's index has one digit for each disk, the smallest disk lowest, and
// the goal peg is the digit 0. Large disks that are home never move again and
// obstruct nothing, so a table begins with the tables of all smaller games.
//
// Nothing obstructs the smallest disk, so positions that differ only in its peg
// are fewer moves apart than there are pegs. They share an entry: the least of
// their distances plus 1, above three bits for what each peg adds to that.
type table []uint32

const (
	surplusBits = 3
	surplusMask = 1<<surplusBits - 1
)

// entries is the length of a table.
func entries(disks, pegs int) int { return power(pegs, disks-1) }

// distance returns math.MaxInt for a position whose largest misplaced disk the table lacks.
func (t table) distance(p Position) int {
	index, pegs := p.index(), int(p.pegs)
	if index/pegs >= len(t) {
		return math.MaxInt
	}
	entry := t[index/pegs]
	return int(entry>>(surplusBits*pegs) - 1 + entry>>(surplusBits*(index%pegs))&surplusMask)
}

// record must be given the distances in rising order.
func (t table) record(index, pegs, distance uint32) {
	entry, shift := &t[index/pegs], surplusBits*pegs
	if *entry == 0 {
		*entry = (distance + 1) << shift
	}
	*entry |= (distance + 1 - *entry>>shift) << (surplusBits * (index % pegs))
}

func (p Position) index() (index int) {
	for disk := int(p.disks); disk > 0; disk-- {
		index = index*int(p.pegs) + p.goal() - p.peg(disk)
	}
	return index
}

func power(base, exponent int) int {
	n := 1
	for range exponent {
		n *= base
	}
	return n
}

func buildTable(disks, pegs int, rule Rule) table {
	distances, _ := searchBack(context.Background(), disks, pegs, rule, 0)
	return distances
}

// searchBack searches breadth-first, backwards from the goal's index, since a
// cyclic move cannot be reversed. Frontiers are sets of bits: they add half
// to the table's memory, and are walked in the order of the table.
func searchBack(ctx context.Context, disks, pegs int, rule Rule, goal int) (table, error) {
	distances := make(table, entries(disks, pegs))
	words := (power(pegs, disks) + 63) / 64
	seen, frontier, reached := make([]uint64, words), make([]uint64, words), make([]uint64, words)
	graph := newGraph(disks, pegs, rule)
	reached[goal/64] = 1 << (goal % 64)
	for depth := uint32(0); advance(seen, frontier, reached); depth++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for at, word := range frontier {
			for ; word != 0; word &= word - 1 {
				index := at*64 + bits.TrailingZeros64(word)
				distances.record(uint32(index), uint32(pegs), depth)
				graph.markPredecessors(int32(index), reached)
			}
		}
	}
	return distances, nil
}

// advance makes the frontier of what was reached for the first time, and reports whether there is any.
func advance(seen, frontier, reached []uint64) bool {
	var fresh uint64
	for at, word := range reached {
		frontier[at] = word &^ seen[at]
		seen[at] |= word
		fresh |= frontier[at]
	}
	return fresh != 0
}

// A graph finds a position's neighbours from its index alone.
type graph struct {
	arcs []arc
	// The index is cut in two, so that each half's top disks can be looked up.
	small, large []weights
}

// An arc is an allowed step, between digits.
type arc struct{ from, to int32 }

// weights holds, for each digit, the place value in the index of that peg's top disk.
type weights [maxPegs]int32

func newGraph(disks, pegs int, rule Rule) *graph {
	g := &graph{small: topWeights(0, disks/2, pegs), large: topWeights(disks/2, disks, pegs)}
	for _, step := range rule.steps(pegs) {
		g.arcs = append(g.arcs, arc{from: int32(pegs - 1 - step.From), to: int32(pegs - 1 - step.To)})
	}
	return g
}

// topWeights lists the weights for every arrangement of the digits from first up to end.
func topWeights(first, end, pegs int) []weights {
	all := make([]weights, power(pegs, end-first))
	for index := range all {
		for digit := range pegs {
			all[index][digit] = math.MaxInt32
		}
		weight, rest := power(pegs, first), index
		for range end - first {
			top := &all[index][rest%pegs]
			*top = min(*top, int32(weight))
			weight, rest = weight*pegs, rest/pegs
		}
	}
	return all
}

// markPredecessors adds every position from which one move leads to this one.
// An arc that cannot have been the last move marks the position itself, which
// is harmless and spares a branch that the processor could not predict.
func (g *graph) markPredecessors(index int32, set []uint64) {
	cut := uint32(len(g.small))
	small, large := &g.small[uint32(index)%cut], &g.large[uint32(index)/cut]
	var tops weights
	for digit := range tops {
		tops[digit] = min(small[digit], large[digit])
	}
	for _, arc := range g.arcs {
		moved := tops[arc.to]
		possible := (moved - tops[arc.from]) >> 31 // all ones if it fits back where it came from
		before := uint32(index + (arc.from-arc.to)*(moved&possible))
		set[before/64] |= 1 << (before % 64)
	}
}

// A slot keeps the largest table that has been asked for in one variant.
type slot struct {
	mu       sync.Mutex
	table    table
	building chan struct{} // closed when the build under way ends; nil if there is none
}

// get returns a table for at least that many disks. A build belongs to no
// caller: one who gives up leaves it running, and one who already has starts none.
func (s *slot) get(ctx context.Context, disks, pegs int, rule Rule) (table, error) {
	if disks <= 1 { // too small to wait for
		return buildTable(1, pegs, rule), nil
	}
	for {
		s.mu.Lock()
		ready := s.table
		enough := len(ready) >= entries(disks, pegs)
		if !enough && s.building == nil && ctx.Err() == nil {
			s.building = make(chan struct{})
			go s.build(disks, pegs, rule)
		}
		building := s.building
		s.mu.Unlock()
		if enough {
			return ready, nil
		}
		select {
		case <-building:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (s *slot) build(disks, pegs int, rule Rule) {
	built := buildTable(disks, pegs, rule)
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.building)
	s.table, s.building = built, nil
}
