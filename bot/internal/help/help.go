// Package help is the one door to the solver. Whatever shows a hint, a solution,
// a review or a search gets it through [Give], which notes that the player had it.
// What is no help, such as a par or a new deal, comes from the methods of [Desk].
package help

import (
	"context"
	"log/slog"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/work"
)

// An Asker is a player whose request is waiting.
type Asker interface {
	game.Player
	Context() context.Context
}

// A Desk joins the rules and the queue. It must be closed before the store.
type Desk struct {
	games *game.Rules
	queue *work.Queue
	log   *slog.Logger
	pars  *parWorker
}

// NewDesk returns a desk, and starts its work on pars in the background.
func NewDesk(games *game.Rules, queue *work.Queue, log *slog.Logger) *Desk {
	d := &Desk{games: games, queue: queue, log: log}
	d.pars = startParWorker(d.workOutPar)
	return d
}

// Close stops the work in the background.
func (d *Desk) Close() { d.pars.stop() }

func (d *Desk) solver(asker Asker, budget work.Budget) Solver {
	return Solver{queue: d.queue, asker: asker, budget: budget}
}

// A Request says what help is about.
type Request struct {
	Game   *game.Game // it need not be a stored one
	Kind   game.HelpKind
	Budget work.Budget
}

// Give works out help, and notes it before anything can be shown. Help that fails is not noted.
// Where the player must be asked first, it returns [game.AtStake], which the caller passes on.
func Give[A any](d *Desk, asker Asker, request Request, answer func(Solver) (A, error)) (A, error) {
	found, err := answer(d.solver(asker, request.Budget))
	if err != nil {
		return found, err
	}
	if err := d.games.NoteHelp(asker, game.Help{Game: request.Game, Kind: request.Kind}); err != nil {
		var withheld A
		return withheld, err
	}
	return found, nil
}

// Quick is for answers that are no help with a game, and need no search once
// their puzzle's tables are there: a deal, a count, a question, a lesson's figures.
func Quick[A any](d *Desk, asker Asker, ask func(context.Context) (A, error)) (A, error) {
	answer, _, err := Consult(d.solver(asker, work.Asked), "", ask, func(A) bool { return true })
	return answer, err
}

// Chore is for costly work that is no help with a game, such as an export or a replay.
func Chore[A any](d *Desk, asker Asker, job work.Job, do func(context.Context) (A, error)) (A, error) {
	return Run(d.solver(asker, work.Asked), job, do)
}

// Distance returns how far a position is from the goal, without a way there. It
// is for judging a task, and is no help where the player is told nothing else.
func (d *Desk) Distance(asker Asker, s game.Subject, budget work.Budget) (Distance, error) {
	advice, _, err := d.solver(asker, budget).Advice(s, false)
	return Distance{advice.Distance, advice.LowerBound, advice.Proved}, err
}

// A Distance is the length of the best solution known.
type Distance struct {
	Moves, LowerBound int
	Proved            bool
}
