package engine

import (
	"context"

	"puzzletutor/puzzles/slide/internal/engine/beam"
	"puzzletutor/puzzles/slide/internal/grid"
)

const (
	// movesPerCell is about twice what a beam needs on the largest boards. One that is still going is lost.
	movesPerCell = 12
	// beamArea is the last beam's width times its length: about 0.3 s of work.
	beamArea  = 1_300_000
	beamWidth = 20_000
)

// roughly improves on an unfinished search with ever wider beams, until ctx ends.
// Each must beat the best so far, and one that meets the lower bound is proved.
func roughly(ctx context.Context, b grid.Grid, r Result) Result {
	atMost := movesPerCell * b.Cells()
	for _, width := range [...]int{100, 500, beamWidth} {
		if r.Proved || ctx.Err() != nil {
			break
		}
		found := beam.Search(ctx, b, min(width, beamArea/max(atMost, 1)), atMost)
		r.Nodes += found.Nodes
		if found.Found {
			r.Moves, r.Found, r.Proved = found.Moves, true, len(found.Moves) == r.LowerBound
			atMost = len(found.Moves) - 2
		}
	}
	return r
}
