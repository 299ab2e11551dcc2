package engine

import (
	"context"
	"math"
	"time"

	"puzzletutor/puzzles/slide/internal/engine/plain"
)

const (
	unbounded = math.MaxInt16
	// plainCells is the largest board that needs no tables from any position.
	plainCells = 9
	// nearMoves is as far as a search without tables is sure to be instant.
	nearMoves = 14

	// graceTime is spent after the deadline, on a solution for a board whose proof ran out of time.
	graceTime = 20 * time.Millisecond
	// A board that is too big for tables gets proofTime for a proof, then roughTime for any solution.
	proofTime = 20 * time.Millisecond
	roughTime = 700 * time.Millisecond
)

// Solve gives a shortest solution on 4x4 and on boards of up to 12 cells. On larger ones it gives
// the best that it finds within about 0.7 s, which is proved only near the goal. When ctx ends, it
// gives the best solution that it has, if any, and the lower bound that it reached.
func (e *Engine) Solve(ctx context.Context, b Board) Result {
	goal := b.Size().Goal()
	if len(b.Cells) <= plainCells || !b.Reaches(goal) {
		return SolveTo(ctx, b, goal)
	}
	if hasTables(b.Size()) {
		r, err := e.Within(ctx, b, 0, unbounded)
		if err == nil {
			return r
		}
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
		defer cancel()
		return roughly(grace, b, r)
	}
	proof, cancel := context.WithTimeout(ctx, proofTime)
	defer cancel()
	r := SolveTo(proof, b, goal)
	rest, cancel := context.WithTimeout(ctx, roughTime)
	defer cancel()
	return roughly(rest, b, r)
}

// Within gives a shortest solution if one has at most atMost moves, and otherwise a LowerBound
// above atMost. The caller knows that none has fewer than atLeast. It fails if ctx ends first.
func (e *Engine) Within(ctx context.Context, b Board, atLeast, atMost int) (Result, error) {
	atMost = min(atMost, unbounded)
	goal := b.Size().Goal()
	if !b.Reaches(goal) {
		return Result{LowerBound: atMost + 1}, nil
	}
	plainMost := atMost
	if hasTables(b.Size()) {
		plainMost = min(atMost, nearMoves)
	}
	r := plain.Search(ctx, b, goal, atLeast, plainMost)
	if !r.Found && plainMost < r.LowerBound && r.LowerBound <= atMost {
		far, err := e.searchWithTables(ctx, b, atMost)
		if err != nil {
			return r, err
		}
		far.LowerBound, far.Nodes = max(far.LowerBound, r.LowerBound), far.Nodes+r.Nodes
		r = far
	}
	if !r.Found && r.LowerBound <= atMost {
		return r, ctx.Err()
	}
	return r, nil
}

func (e *Engine) searchWithTables(ctx context.Context, b Board, atMost int) (Result, error) {
	solver, err := e.solver(ctx, upright(b.Size()))
	if err != nil {
		return Result{}, err
	}
	if b.Width <= b.Height {
		return solver.Search(ctx, b, atMost, e.config.Threads), nil
	}
	turned := b.Transpose()
	r := solver.Search(ctx, turned, atMost, e.config.Threads)
	for i, tile := range r.Moves {
		r.Moves[i] = turned.Size().TransposedTile(tile)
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
