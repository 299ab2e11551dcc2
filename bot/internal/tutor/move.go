package tutor

import (
	"errors"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const (
	mostMovesACommand = 2000
	mostMovesAGame    = 100_000
)

// A step changes a game that is being played, and returns what to say about it.
type step func(*store.Tx, *game) (puzzles.Message, error)

func (x *exchange) move(v values) (*page, error) {
	return x.typed(x.meantGame(), x.playing(v["moves"]))
}

func (x *exchange) undo(values) (*page, error) { return x.typed(x.meantGame(), x.undoing) }

func (x *exchange) pressMove(p press) (*page, error) { return x.tapped(p, p.text, x.playing(p.text)) }

func (x *exchange) pressUndo(p press) (*page, error) {
	return x.tapped(p, string(undoAction), x.undoing)
}

func (x *exchange) pressRestart(p press) (*page, error) {
	return x.tapped(p, string(restartAction), x.restarting)
}

func (x *exchange) pressGiveUp(p press) (*page, error) {
	return x.tapped(p, string(giveUpAction), func(_ *store.Tx, g *game) (puzzles.Message, error) {
		g.Status, g.Ladder.Rung = store.GivenUp, 0
		return puzzles.Message{}, nil
	})
}

func (x *exchange) pressResume(p press) (*page, error) {
	g, err := x.change(p.first, func(_ *store.Tx, g *game) error {
		if g.Status == store.GivenUp {
			g.Status = store.Playing
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return x.show(g, scene{})
}

// typed takes a step for a command.
func (x *exchange) typed(id int64, do step) (*page, error) {
	var happened scene
	g, err := x.change(id, func(tx *store.Tx, g *game) (err error) {
		if err := x.needPlaying(g); err != nil {
			return err
		}
		g.Taps, happened.before = store.Taps{}, g.at
		happened.news, err = do(tx, g)
		return err
	})
	if err != nil {
		return nil, x.offerMoves(g, err)
	}
	return x.show(g, happened)
}

// offerMoves gives a refusal the button that plays the moves which it offers.
func (x *exchange) offerMoves(g *game, err error) error {
	refused, ok := errors.AsType[*puzzles.Refusal](err)
	if !ok || refused.Moves == "" {
		return err
	}
	return refuse(refused.Reason, primary(x.button(say("button.offered"), playAction, press{g.ID, g.Entries, refused.Moves})))
}

func (x *exchange) playing(input string) step {
	return func(tx *store.Tx, g *game) (puzzles.Message, error) {
		turns, err := g.at.ReadMoves(input)
		if err != nil {
			return puzzles.Message{}, err
		}
		moves := slices.Concat(turns...)
		if len(moves) > mostMovesACommand {
			return puzzles.Message{}, refuse(say("move.too_many").Int("moves", len(moves)).Int("most", mostMovesACommand))
		}
		if g.Played+len(moves) > mostMovesAGame {
			return puzzles.Message{}, x.gameFull(g)
		}
		line, err := puzzles.Replay(g.at, moves)
		if err != nil {
			return puzzles.Message{}, err
		}
		if win := 1 + slices.IndexFunc(line[1:], puzzles.Position.Solved); win > 0 && win < len(moves) && g.Practice == nil {
			return puzzles.Message{}, &puzzles.Refusal{Reason: say("move.past_goal").Int("number", win), Moves: joinMoves(moves[:win])}
		}
		if err := x.noteArrival(tx, g, line); err != nil {
			return puzzles.Message{}, err
		}
		for _, turn := range turns {
			line = line[len(turn):]
			g.at = line[0]
			if err := tx.Play(x.user, &g.Game, moveStrings(turn), g.at.String()); err != nil {
				return puzzles.Message{}, err
			}
		}
		news := followLadder(g)
		if g.Practice != nil {
			return news, x.judgePractice(tx, g)
		}
		if g.at.Solved() {
			return x.win(tx, g)
		}
		return news, nil
	}
}

func (x *exchange) gameFull(g *game) error {
	return refuse(say("move.game_full").Int("most", mostMovesAGame), x.againButton(g))
}

func (x *exchange) undoing(tx *store.Tx, g *game) (puzzles.Message, error) {
	entry, err := tx.Undo(x.user, &g.Game)
	if errors.Is(err, store.ErrNotFound) {
		return puzzles.Message{}, refuse(say("undo.nothing"))
	} else if err != nil {
		return puzzles.Message{}, err
	}
	back, err := x.restore(g.Puzzle, g.Variant, g.Position)
	if err != nil {
		return puzzles.Message{}, err
	}
	g.goBackTo(back.at)
	switch {
	case entry.Restart:
		return say("undo.restart"), nil
	case g.Day != 0:
		return say("undo.daily").Text("moves", entry.String()), nil
	default:
		return say("undo.done").Text("moves", entry.String()), nil
	}
}

func (x *exchange) restarting(tx *store.Tx, g *game) (puzzles.Message, error) {
	if g.Moves == 0 {
		return puzzles.Message{}, refuse(say("restart.nothing"))
	}
	if g.Entries >= 2*mostMovesAGame { // restarts add no moves, but they do fill the log
		return puzzles.Message{}, x.gameFull(g)
	}
	g.goBackTo(g.start)
	return say("restart.done"), tx.Restart(x.user, &g.Game)
}

// goBackTo also forgets finished pieces: going back is no mistake that broke them.
func (g *game) goBackTo(at puzzles.Position) { g.at, g.Ladder.Settled = at, at.Settled() }
