package engine

import (
	"context"
	"errors"
	"math"
	"time"

	"puzzletutor/puzzles/slide/internal/engine/line"
	"puzzletutor/puzzles/slide/internal/engine/plain"
	"puzzletutor/puzzles/slide/internal/grid"
)

const (
	// Without tables, a proof in whole lines gets so many nodes: about 0.1 ms where tables may
	// follow, and 20 ms where nothing else can prove.
	nearLineNodes = 4_000
	farLineNodes  = 1_000_000
	// glanceTime is what open tables get when the caller cannot wait.
	glanceTime = 5 * time.Millisecond
)

// LineResult is a Result whose LowerBound and Proved speak of whole-line moves.
type LineResult struct {
	Result
	Preparing bool // the tables did not come in time
}

// SolveLines gives the fewest whole-line moves from b to a goal that it can reach. That is proved on up
// to 9 cells, near the goal, and on the sizes with tables if the goal's blank is in a corner.
// If ctx has ended already, it opens no tables and takes a few milliseconds at most.
func (e *Engine) SolveLines(ctx context.Context, b, goal grid.Grid) LineResult {
	if b.Cells() <= plainCells {
		return LineResult{Result: plain.SearchLines(b, goal, math.MaxUint64)}
	}
	frame := grid.CornerFrame(b, goal)
	budget := uint64(nearLineNodes)
	if ctx.Err() == nil && (frame.Detour() > 0 || !hasTables(b.Size)) {
		budget = farLineNodes
	}
	near := plain.SearchLines(b, goal, budget)
	if near.Found {
		return LineResult{Result: near}
	}
	r := e.solveLines(ctx, frame.Board)
	if r.Found {
		r.Moves = frame.Restore(r.Moves)
	}
	// The blank's way from the corner takes two lines at most.
	r.LowerBound, r.Nodes = max(r.LowerBound-min(frame.Detour(), 2), near.LowerBound), r.Nodes+near.Nodes
	r.Proved = r.Found && b.Lines(r.Moves) == r.LowerBound
	return r
}

// solveLines takes an upright board, to the usual goal.
func (e *Engine) solveLines(ctx context.Context, b grid.Grid) (r LineResult) {
	switch {
	case !hasTables(b.Size):
		return LineResult{Result: e.roughly(ctx, b, Result{}, true)}
	case ctx.Err() != nil:
		glance, cancel := context.WithTimeout(context.WithoutCancel(ctx), glanceTime)
		defer cancel()
		e.lineShelf(b.Size).useIfOpen(func(set *line.Set) { r.Result = set.Search(glance, b, line.Limits{Threads: 1}) })
		return r
	}
	patience, cancel := endingEarlier(ctx, fallbackTime)
	defer cancel()
	err := e.lineShelf(b.Size).use(patience, func(set *line.Set) {
		r.Result = set.Search(ctx, b, line.Limits{Threads: e.config.Threads, Grace: graceTime})
	})
	r.Preparing = errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
	if !r.Found {
		r.Result = e.lastResort(ctx, b, r.Result, true)
	}
	return r
}
