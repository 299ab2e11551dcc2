package engine

import (
	"context"
	"math"
	"time"

	"puzzletutor/puzzles/slide/internal/engine/beam"
	"puzzletutor/puzzles/slide/internal/engine/plain"
)

const (
	unbounded = math.MaxInt16
	// plainCells is the largest board that needs no tables from any position.
	plainCells = 9
	// nearMoves is as far as a search without tables is sure to be instant.
	nearMoves = 14
)

// Solve gives a shortest solution on 4x4 and on boards of up to 12 cells. On larger ones it gives
// the best that it finds in about 0.7 s, which is proved only near the goal. When ctx ends, it
// gives the best solution that it has, if any, and the lower bound that it reached.
func (e *Engine) Solve(ctx context.Context, b Board) Result {
	if len(b.Cells) <= plainCells {
		return SolveTo(ctx, b, b.Size().Goal())
	}
	if hasTables(b.Size()) {
		r, err := e.Within(ctx, b, 0, unbounded)
		if err == nil {
			return r
		}
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Millisecond)
		defer cancel()
		s := beam.Search(grace, b, 100, 1000)
		s.LowerBound = r.LowerBound
		return s
	}
	quick, cancel := context.WithTimeout(ctx, 20*time.Millisecond)
	defer cancel()
	r := SolveTo(quick, b, b.Size().Goal())
	if r.Found {
		return r
	}
	s := beam.Search(ctx, b, 1000, 1000)
	s.LowerBound = r.LowerBound
	return s
}

// Within gives a shortest solution if one has at most atMost moves, and otherwise a LowerBound
// above atMost. The caller knows that none has fewer than atLeast. It fails if ctx ends first.
func (e *Engine) Within(ctx context.Context, b Board, atLeast, atMost int) (Result, error) {
	atMost = min(atMost, unbounded)
	var r Result
	if atMost <= nearMoves || !hasTables(b.Size()) {
		r = plain.Search(ctx, b, b.Size().Goal(), atLeast, atMost)
	} else {
		solver, err := e.solver(ctx, upright(b.Size()))
		if err != nil {
			return Result{LowerBound: atLeast}, err
		}
		if b.Width <= b.Height {
			r = solver.Search(ctx, b, atMost, e.config.Threads)
		} else {
			turned := b.Transpose()
			r = solver.Search(ctx, turned, atMost, e.config.Threads)
			for i, tile := range r.Moves {
				r.Moves[i] = turned.Size().TransposedTile(tile)
			}
		}
	}
	if !r.Found && r.LowerBound <= atMost {
		return r, ctx.Err()
	}
	return r, nil
}

// Near gives a shortest solution if one has at most atMost moves. It needs no tables, and takes
// microseconds while atMost is 14 or less.
func Near(b Board, atMost int) (moves []uint8, ok bool) {
	r := plain.Search(context.Background(), b, b.Size().Goal(), 0, atMost)
	return r.Moves, r.Found
}

// SolveTo gives a shortest way from b to any goal of the same size, unless ctx ends first or there
// is none. It needs no tables, and takes milliseconds at most on up to 9 cells.
func SolveTo(ctx context.Context, b, goal Board) Result {
	if !b.Reaches(goal) {
		return Result{}
	}
	return plain.Search(ctx, b, goal, 0, unbounded)
}
