// Package beam finds short, unproved solutions for boards of any size.
package beam

import (
	"context"
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

type node struct {
	cells           grid.Cells
	estimate        int16
	blank, previous uint8
	parent          int32
}

type step struct {
	parent int32
	tile   uint8
}

// Search keeps the width most promising positions at each depth. It gives up when ctx ends, or
// when it cannot finish within atMost moves.
func Search(ctx context.Context, b grid.Board, width, atMost int) grid.Result {
	size := b.Size()
	estimator := grid.NewEstimator(size.Goal())
	root := node{blank: uint8(b.Blank()), previous: grid.MaxCells}
	copy(root.cells[:], b.Cells)
	root.estimate = int16(estimator.Estimate(&root.cells))
	var result grid.Result
	var trail [][]step
	layer := []node{root}
	for len(layer) > 0 && layer[0].estimate > 0 && ctx.Err() == nil {
		var next []node
		seen := map[grid.Cells]bool{}
		for i, n := range layer {
			for d := range grid.Direction(grid.Directions) {
				to, ok := size.Neighbour(int(n.blank), d)
				if !ok || to == int(n.previous) {
					continue
				}
				child := node{cells: n.cells, blank: uint8(to), previous: n.blank, parent: int32(i)}
				child.estimate = n.estimate + int16(estimator.Slide(&child.cells, to, int(n.blank)))
				result.Nodes++
				if len(trail)+1+int(child.estimate) <= atMost && !seen[child.cells] {
					seen[child.cells] = true
					next = append(next, child)
				}
			}
		}
		slices.SortFunc(next, func(a, b node) int { return int(a.estimate - b.estimate) })
		layer = next[:min(width, len(next))]
		steps := make([]step, len(layer))
		for i, n := range layer {
			steps[i] = step{parent: n.parent, tile: n.cells[n.previous]}
		}
		trail = append(trail, steps)
		runtime.Gosched()
	}
	if result.Found = len(layer) > 0 && layer[0].estimate == 0; result.Found {
		result.Moves = make([]uint8, len(trail))
		at := int32(0)
		for depth, steps := range slices.Backward(trail) {
			result.Moves[depth], at = steps[at].tile, steps[at].parent
		}
	}
	return result
}
