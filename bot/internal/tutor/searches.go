package tutor

import (
	"context"
	"errors"
	"time"

	"puzzletutor/puzzles"
)

// A budget bounds a search's wait in the queue, and that wait and the search together.
type budget struct{ wait, total time.Duration }

// moveWait is all that the reply to a move waits for other people's searches.
const moveWait = 50 * time.Millisecond

var (
	askedBudget   = budget{6 * time.Second, 6 * time.Second}  // the user asked for it, and will wait
	verdictBudget = budget{moveWait, 4 * time.Second}         // it judges a move, and is worth deferring for
	asideBudget   = budget{moveWait, 1200 * time.Millisecond} // it adds to a board, which should not be deferred
)

// withoutSearch asks a puzzle for what it knows already.
func withoutSearch() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

// consult gets an answer from a puzzle. It uses the pool only if what is known
// is not enough. When no search can be had, it gives what is known, and crowded.
func consult[A any](x *exchange, allowed budget, ask func(context.Context) (A, error), enough func(A) bool) (answer A, crowded bool, err error) {
	answer, err = ask(withoutSearch())
	if _, refused := errors.AsType[*puzzles.Refusal](err); refused || err == nil && enough(answer) {
		return answer, false, err
	}
	crowded = !x.search(allowed, func(ctx context.Context) { answer, err = ask(ctx) })
	return answer, crowded, err
}

// search runs work in the pool, and reports whether its turn came.
func (x *exchange) search(allowed budget, work func(context.Context)) bool {
	ctx, cancel := context.WithTimeout(x.ctx, allowed.total)
	defer cancel()
	waiting, stopWaiting := context.WithTimeout(ctx, allowed.wait)
	defer stopWaiting()
	return x.searches.Run(waiting, x.user, func() { x.timed(ctx, work) }) == nil
}

func (t *Tutor) timed(ctx context.Context, work func(context.Context)) {
	began := time.Now()
	work(ctx)
	if t.config.OnSearch != nil {
		t.config.OnSearch(time.Since(began))
	}
}

func (x *exchange) solution(s subject, allowed budget) (puzzles.Solution, bool, error) {
	return consult(x, allowed,
		func(ctx context.Context) (puzzles.Solution, error) { return s.puzzle.Solve(ctx, s.at) },
		func(solution puzzles.Solution) bool { return solution.Proved })
}

// advice settles for one best move unless it is asked for all of them.
func (x *exchange) advice(s subject, allowed budget, all bool) (puzzles.Advice, bool, error) {
	return consult(x, allowed,
		func(ctx context.Context) (puzzles.Advice, error) { return s.puzzle.Advise(ctx, s.at) },
		func(advice puzzles.Advice) bool { return advice.Proved && (advice.Complete || !all) })
}

// soon is for answers that need no search once their puzzle's tables are there.
func soon[A any](x *exchange, allowed budget, ask func(context.Context) (A, error)) (A, error) {
	answer, _, err := consult(x, allowed, ask, func(A) bool { return true })
	return answer, err
}

func (x *exchange) teaching(s subject, allowed budget) (puzzles.Hint, error) {
	return soon(x, allowed, func(ctx context.Context) (puzzles.Hint, error) { return s.puzzle.Teach(ctx, s.at) })
}

func (x *exchange) method(s subject) ([]puzzles.Stage, error) {
	return soon(x, askedBudget, func(ctx context.Context) ([]puzzles.Stage, error) { return puzzles.Method(ctx, s.puzzle, s.at) })
}
