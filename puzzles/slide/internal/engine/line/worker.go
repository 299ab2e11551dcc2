package line

import (
	"math/bits"
	"runtime"

	"puzzletutor/puzzles/slide/internal/engine/offheap"
	"puzzletutor/puzzles/slide/internal/grid"
)

const (
	// A round starts narrow, which takes the best nodes to the goal with little waste.
	minBatch     = 24
	turnsToWiden = 4
	maxBatch     = 64
	maxChildren  = maxBatch * grid.MaxSide
	// batchesPerTurn is about 0.2 ms, after which other goroutines get a turn.
	batchesPerTurn = 16
	// fetchedTogether is how many entries are worked out before they are sent for.
	fetchedTogether = 8
)

// worker expands a batch of nodes at a time: most look-ups miss the cache, and a batch's misses overlap.
type worker struct {
	*search
	generated uint64
	stack     []node // what the pool had no room for
	batch     [maxBatch]node
	children  [maxChildren]child
	kept      [maxChildren]node
	passed    [maxChildren]child
	entries   [maxViews][maxChildren]uint64
}

// child is a step to try.
type child struct {
	tiles  packed
	parent uint8 // in the batch
	line   uint8
	left   uint8
	tight  uint8 // a bit for each table that is yet to be asked, and whose distance must go down
}

// run works until the round is over.
func (w *worker) run() {
	w.stack = w.stack[:0]
	var batch, found []node
	for turn := 1; !w.stopped(); turn++ {
		batch = w.nextBatch(found, min(minBatch+turn/turnsToWiden, maxBatch), len(batch) > 0)
		if len(batch) == 0 && !w.awaitWork() {
			return
		}
		found = w.settle(w.screen(w.branch(batch)))
		if turn%batchesPerTurn == 0 {
			runtime.Gosched()
		}
	}
}

// nextBatch trades with the pool. If that is full, the worker searches on from what it found by
// itself, depth first, which takes little memory.
func (w *worker) nextBatch(found []node, width int, busy bool) []node {
	if len(w.stack) == 0 && (len(found) == 0 || !w.pool.full()) {
		return w.pool.trade(found, w.batch[:0:width], busy)
	}
	w.stack = append(w.stack, found...)
	rest := max(len(w.stack)-width, 0)
	batch := append(w.batch[:0], w.stack[rest:]...)
	w.stack = w.stack[:rest]
	return batch
}

// awaitWork reports false if the round ends first.
func (w *worker) awaitWork() bool {
	for w.pool.size.Load() == 0 {
		if w.pool.drained.Load() || w.stopped() {
			return false
		}
		runtime.Gosched()
	}
	return true
}

// branch lists the batch's children.
func (w *worker) branch(batch []node) []child {
	v, count := w.views, 0
	var tiles [grid.MaxSide]packed
	for i := range batch {
		n := &batch[i]
		c := child{parent: uint8(i), left: n.left - 1, tight: n.estimates.tight(n.left)}
		for place, next := range v.neighbours(n.left, class{n.tiles, n.line}, &tiles) {
			c.tiles, c.line = next, uint8(place)
			w.children[count] = c
			count += oneIf(c.line != n.place)
		}
	}
	w.generated += uint64(count)
	return w.children[:count]
}

// screen drops the children that are too far from the goal. Only a tight table can say so, and it
// does more often than not, so these are asked one at a time and before the others.
func (w *worker) screen(children []child) []child {
	v, passed := w.views, 0
	for {
		doubtful := 0
		for _, c := range children {
			w.passed[passed], children[doubtful] = c, c
			passed += oneIf(c.tight == 0)
			doubtful += oneIf(c.tight != 0)
		}
		if doubtful == 0 {
			return w.passed[:passed]
		}
		children = children[:doubtful]
		for start := 0; start < doubtful; start += fetchedTogether {
			end := min(start+fetchedTogether, doubtful)
			for i := start; i < end; i++ {
				c := &children[i]
				w.entries[0][i] = v.tables[bits.TrailingZeros8(c.tight)].entry(c.left, class{c.tiles, c.line})
			}
			offheap.Prefetch(&v.words[0], w.entries[0][start:end])
		}
		nearer := 0
		for i, c := range children {
			c.tight &= c.tight - 1
			children[nearer] = c
			nearer += oneIf(uint8(bitAt(v.words, w.entries[0][i])) == c.left>>1&1)
		}
		children = children[:nearer]
	}
}

// settle asks all the tables, and makes nodes of the children.
func (w *worker) settle(children []child) []node {
	v := w.views
	for view, t := range v.tables {
		entries := w.entries[view][:len(children)]
		for start := 0; start < len(children); start += fetchedTogether {
			end := min(start+fetchedTogether, len(children))
			for i := start; i < end; i++ {
				c := &children[i]
				entries[i] = t.entry(c.left, class{c.tiles, c.line})
			}
			offheap.Prefetch(&v.words[0], entries[start:end])
		}
	}
	count := 0
	for i := range children {
		c, tableBits := &children[i], uint64(0)
		for view := range v.tables {
			tableBits |= bitAt(v.words, w.entries[view][i]) << (8 * view & 63)
		}
		parent, n := &w.batch[c.parent%maxBatch], &w.kept[count]
		n.tiles, n.line, n.place, n.left, n.reflected = c.tiles, c.line, parent.line, parent.left-1, parent.reflected
		n.estimates = parent.estimates.step(v.ones, estimates(tableBits))
		n.path = parent.path.push(c.line, v.placeBits(parent.left))
		if n.estimates == 0 && (class{n.tiles, n.line}) == v.goal {
			goal := *n
			w.solution.CompareAndSwap(nil, &goal)
		}
		count += oneIf(n.left > 0)
	}
	return w.kept[:count]
}

// oneIf compiles to no branch, which matters where the outcome is a coin toss.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
