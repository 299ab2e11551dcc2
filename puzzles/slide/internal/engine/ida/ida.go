// Package ida finds shortest solutions by IDA* on pattern tables.
package ida

import (
	"context"
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
)

// Solver searches boards of one size. It is safe for concurrent use.
type Solver struct{ set *pattern.Set }

// New makes a solver that uses the filled tables of set.
func New(set *pattern.Set) *Solver { return &Solver{set: set} }

type part struct{ layout, order, value uint16 }

type view struct {
	tables []*pattern.Table
	slot   [pattern.MaxCells]uint8
	edge   [pattern.MaxCells][grid.Directions]uint8
}

type node [2][3]part

type search struct {
	size    grid.Size
	views   []view
	cells   []uint8
	done    <-chan struct{}
	stopped bool
	nodes   uint64
	moves   []uint8
}

// Search gives a shortest solution if one has at most atMost moves. The caller knows that none
// has fewer than atLeast. If ctx ends first, the result's LowerBound is at most atMost.
func (s *Solver) Search(ctx context.Context, b grid.Board, atLeast, atMost, _ int) grid.Result {
	defer runtime.KeepAlive(s)
	run := search{size: b.Size(), cells: slices.Clone(b.Cells), done: ctx.Done()}
	var root node
	estimate := 0
	boards := []grid.Board{b}
	if b.Width == b.Height {
		boards = append(boards, b.Transpose())
	}
	for i, seen := range boards {
		v := view{tables: s.set.Partitions[0], edge: pattern.NumberEdges(run.size)}
		sum := 0
		for slot, t := range v.tables {
			at, value := t.Place(seen), t.Value(seen)
			root[i][slot] = part{at.Layout, at.Order, uint16(value)}
			sum += value
			for _, tile := range t.Tiles {
				if i == 1 {
					tile = run.size.TransposedTile(tile)
				}
				v.slot[tile] = uint8(slot)
			}
		}
		if i == 1 {
			edges := v.edge
			for cell := range run.size.Cells() {
				for d := range grid.Directions {
					v.edge[cell][d] = edges[run.size.Transposed(cell)][d^2]
				}
			}
		}
		run.views = append(run.views, v)
		estimate = max(estimate, sum)
	}
	if estimate == 0 {
		return grid.Shortest([]uint8{}, 0)
	}
	bound := grid.AlignUp(max(estimate, atLeast), estimate)
	for ; bound <= atMost; bound += 2 {
		if run.descend(&root, b.Blank(), -1, 0, bound) {
			return grid.Shortest(run.moves, run.nodes)
		}
		if run.stopped {
			break
		}
	}
	return grid.Result{LowerBound: bound, Nodes: run.nodes}
}

func (s *search) descend(n *node, blank, previous, depth, bound int) bool {
	for d := range grid.Direction(grid.Directions) {
		next, ok := s.size.Neighbour(blank, d)
		if !ok || next == previous {
			continue
		}
		if s.nodes++; s.nodes%4096 == 0 {
			runtime.Gosched()
			select {
			case <-s.done:
				s.stopped = true
			default:
			}
		}
		if s.stopped {
			return false
		}
		tile, child, estimate := s.cells[next], *n, 0
		for i := 0; i < len(s.views) && depth+1+estimate <= bound; i++ {
			v := &s.views[i]
			t, p := v.tables[v.slot[tile]], &child[i][v.slot[tile]]
			link := t.Links[int(p.layout)*pattern.Edges+int(v.edge[blank][d])]
			p.layout, p.order = link.Layout, t.Orders[link.Jump+uint32(p.order)]
			bit := uint16(t.Bits[int(link.Shape)*t.Stride()+int(p.order/64)] >> (p.order % 64) & 1)
			p.value++
			p.value -= (p.value ^ bit<<1) & 2
			estimate = max(estimate, int(child[i][0].value+child[i][1].value+child[i][2].value))
		}
		if depth+1+estimate > bound {
			continue
		}
		if estimate == 0 {
			s.moves = make([]uint8, depth+1)
		}
		s.cells[blank], s.cells[next] = tile, 0
		if estimate == 0 || s.descend(&child, next, blank, depth+1, bound) {
			s.moves[depth] = tile
			return true
		}
		s.cells[blank], s.cells[next] = 0, tile
	}
	return false
}
