package pattern

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"puzzletutor/puzzles/slide/internal/engine/offheap"
)

// shapesPerTurn keeps a worker's turn to about a millisecond.
const shapesPerTurn = 16

// builder is a breadth-first search from the goal, on two bits an entry:
//
//	settled  table bit
//	   0         0      not reached
//	   0         1      in the frontier
//	   1         b      done, and b is its bit
//
// The values in one shape all have one parity. So a step only reads the frontier's shapes and only
// writes the others, and workers that write different shapes need no locks.
type builder struct {
	*Table
	threads  int
	settled  []uint64
	frontier []int // entries in each shape
	unseen   []int // entries in each shape
}

// Build fills the table. After each depth it tells progress how many of the
// table's Entries it has reached.
func (t *Table) Build(ctx context.Context, threads int, progress func(reached int)) error {
	scratch, err := offheap.New(len(t.Bits))
	if err != nil {
		return err
	}
	defer scratch.Free()
	b := builder{Table: t, threads: threads, settled: scratch.Words}
	b.start()
	reached := 0
	for depth := 0; ctx.Err() == nil; depth++ {
		sources, targets, entries := b.survey()
		if entries == 0 {
			return nil
		}
		b.each(ctx, targets, b.reach)
		b.each(ctx, sources, func(id uint16) { b.settle(id, depth) })
		reached += entries
		progress(reached)
	}
	return ctx.Err()
}

// Entries is the number of placements in a table.
func (s *Space) Entries() int { return len(s.shapes) * factorial(s.tiles) }

func (b *builder) start() {
	clear(b.Bits)
	b.frontier = make([]int, len(b.shapes))
	b.unseen = slices.Repeat([]int{factorial(b.tiles)}, len(b.shapes))
	home := b.Place(b.size.Goal())
	b.part(b.Bits, home.Shape)[home.Order/64] = 1 << (home.Order % 64)
	b.frontier[home.Shape]++
	b.unseen[home.Shape]--
}

func (b *builder) part(table []uint64, id uint16) []uint64 {
	return table[int(id)*b.words:][:b.words]
}

// survey lists the shapes that the frontier is in and those that it can spread to, and counts it.
func (b *builder) survey() (sources, targets []uint16, entries int) {
	listed := make([]bool, len(b.shapes))
	for id, n := range b.frontier {
		if n == 0 {
			continue
		}
		sources = append(sources, uint16(id))
		entries += n
		for link := range b.exits(uint16(id)) {
			if !listed[link.Shape] && b.unseen[link.Shape] > 0 {
				listed[link.Shape] = true
				targets = append(targets, link.Shape)
			}
		}
	}
	return sources, targets, entries
}

func (b *builder) each(ctx context.Context, shapes []uint16, visit func(uint16)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range b.threads {
		workers.Go(func() {
			for ctx.Err() == nil {
				start := int(taken.Add(shapesPerTurn)) - shapesPerTurn
				if start >= len(shapes) {
					return
				}
				for _, id := range shapes[start:min(start+shapesPerTurn, len(shapes))] {
					visit(id)
				}
				runtime.Gosched()
			}
		})
	}
	workers.Wait()
}

// reach puts every new entry of a shape that is one move from the frontier into the next frontier.
func (b *builder) reach(id uint16) {
	var buffer [maxWords]uint64
	near := buffer[:b.words]
	target := b.shapes[id]
	for m := range b.moves(b.layouts[target.layout], target.region) {
		out := b.Links[int(target.layout)*Edges+m.edge]
		if b.frontier[out.Shape] > 0 {
			b.spread(out.Shape, b.Links[int(out.Layout)*Edges+m.edge].Jump, &buffer)
		}
	}
	table, settled := b.part(b.Bits, id), b.part(b.settled, id)
	count := 0
	for i, word := range near {
		word &^= settled[i]
		table[i] |= word
		count += bits.OnesCount64(word)
	}
	b.frontier[id] = count
	b.unseen[id] -= count
}

// maxWords has a bit for any 16-bit order.
const maxWords = 1 << 16 / 64

// spread marks the orders that a shape's frontier has after a jump.
func (b *builder) spread(id uint16, jump uint32, near *[maxWords]uint64) {
	table, settled := b.part(b.Bits, id), b.part(b.settled, id)
	if jump == 0 {
		for i, word := range table {
			near[i] |= word &^ settled[i]
		}
		return
	}
	orders := b.Orders[jump:]
	for i, word := range table {
		for word &^= settled[i]; word != 0; word &= word - 1 {
			order := orders[i*64+bits.TrailingZeros64(word)]
			near[order/64] |= 1 << (order % 64)
		}
	}
}

// settle gives a shape's frontier, which lies at depth, its final bit.
func (b *builder) settle(id uint16, depth int) {
	table, settled := b.part(b.Bits, id), b.part(b.settled, id)
	for i, word := range table {
		frontier := word &^ settled[i]
		settled[i] |= frontier
		if depth&2 == 0 {
			table[i] &^= frontier
		}
	}
	b.frontier[id] = 0
}
