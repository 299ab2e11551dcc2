package tutor

import (
	"context"
	"slices"
	"time"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const (
	parBudget   = 4 * time.Second
	waitingPars = 256
	trendLength = 20
)

// A parWorker solves the starts of new games, one at a time, so that no move waits for it.
// What it misses is worked out at the win.
type parWorker struct {
	jobs   chan parJob
	cancel context.CancelFunc
	done   chan struct{}
}

type parJob struct {
	user  string
	game  int64
	start subject
}

func startParWorker(t *Tutor) *parWorker {
	ctx, cancel := context.WithCancel(context.Background())
	w := &parWorker{jobs: make(chan parJob, waitingPars), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(w.done)
		for {
			select {
			case <-ctx.Done():
				return
			case job := <-w.jobs:
				t.workOutPar(ctx, job)
			}
		}
	}()
	return w
}

func (w *parWorker) offer(job parJob) {
	select {
	case w.jobs <- job:
	default:
	}
}

func (w *parWorker) stop() {
	w.cancel()
	<-w.done
}

func (t *Tutor) workOutPar(running context.Context, job parJob) {
	defer func() {
		if cause := recover(); cause != nil {
			t.config.Log.Error("working out a par failed", "panic", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(running, parBudget)
	defer cancel()
	t.timed(ctx, func(ctx context.Context) {
		if best, err := job.start.puzzle.Solve(ctx, job.start.at); err == nil && running.Err() == nil {
			t.savePar(job.user, job.game, best)
		}
	})
}

// savePar keeps a solution's length if it is news. A failure only means working it out again.
func (t *Tutor) savePar(user string, id int64, best puzzles.Solution) {
	_ = t.config.Store.Update(func(tx *store.Tx) error {
		game, err := tx.Game(user, id)
		if err != nil || !improvePar(&game, best) {
			return err
		}
		if err := tx.PutGame(user, game); err != nil || game.Status != store.Won {
			return err
		}
		return changeTotals(tx, user, func(totals *store.Totals) { addToTrend(totals, game) })
	})
}

func improvePar(game *store.Game, best puzzles.Solution) bool {
	if game.ParProved || !best.Proved && game.Par > 0 && game.Par <= len(best.Moves) {
		return false
	}
	game.Par, game.ParProved = len(best.Moves), best.Proved
	return true
}

// addToTrend adds a won game once, if it was the player's own work and its par is proved.
func addToTrend(totals *store.Totals, game store.Game) {
	counted := slices.ContainsFunc(totals.Trend, func(s store.Score) bool { return s.Game == game.ID })
	if counted || !game.ParProved || !setsRecords(game) {
		return
	}
	totals.Trend = append(totals.Trend, store.Score{Game: game.ID, Moves: count(game), Par: game.Par})
	totals.Trend = totals.Trend[max(0, len(totals.Trend)-trendLength):]
}

// ensurePar gives a won game its par. It searches only if the worker has not.
func (x *exchange) ensurePar(g *game) {
	if g.ParProved {
		return
	}
	best, _, err := consult(x, verdictBudget,
		func(ctx context.Context) (puzzles.Solution, error) { return g.puzzle.Solve(ctx, g.start) },
		func(known puzzles.Solution) bool { return known.Proved || g.Par > 0 })
	if err == nil && improvePar(&g.Game, best) {
		x.savePar(x.user, g.ID, best)
	}
}
