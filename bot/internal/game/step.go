package game

import (
	"errors"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// The most single moves that are taken.
const (
	MostMovesACommand = 2000
	MostMovesAGame    = 100_000
)

// A Step is something that a player does to a game that is being played.
type Step struct {
	input string // tells a double tap from two taps; it is stored
	apply func(*Change) error
}

// The steps but [Move].
var (
	Undo    = Step{"undo", (*Change).undo}
	Restart = Step{"restart", (*Change).restart}
	GiveUp  = Step{"giveup", (*Change).giveUp}
)

// Type takes a step for a command.
func (r *Rules) Type(p Player, id int64, step Step) (Outcome, error) {
	return r.Change(p, id, func(c *Change) error {
		if err := c.Game.NeedPlaying(); err != nil {
			return err
		}
		c.Game.Taps, c.Before = store.Taps{}, c.Game.At
		return step.apply(c)
	})
}

func (c *Change) play(turns []puzzles.Turn) error {
	g, moves := c.Game, slices.Concat(turns...)
	if len(moves) > MostMovesACommand {
		return c.refuse(TooManyMoves{len(moves)})
	}
	if g.Played+len(moves) > MostMovesAGame {
		return c.refuse(ErrFull)
	}
	line, err := puzzles.Replay(g.At, moves)
	if err != nil {
		return c.refuse(err)
	}
	if win := 1 + slices.IndexFunc(line[1:], puzzles.Position.Solved); win > 0 && win < len(moves) && !g.Mode().Practice {
		return c.refuse(PastGoal{moves[:win]})
	}
	played := 0
	for _, turn := range turns {
		played += len(turn)
		g.At = line[played]
		if err := c.Tx.Play(c.User, &g.Game, Words(turn), g.At.String()); err != nil {
			return err
		}
	}
	if err := c.followStages(moves, line); err != nil {
		return err
	}
	c.followLadder()
	if err := c.announce(moved(line)); err != nil || !c.rules.isDone(g) {
		return err
	}
	return c.win()
}

// followLadder takes the method's hint away with its stage.
func (c *Change) followLadder() {
	ladder, settled := &c.Game.Ladder, c.Game.At.Settled()
	if len(settled) <= len(ladder.Settled) {
		return
	}
	ladder.Settled = settled
	if ladder.Rung > 0 && ladder.Style == MethodStyle {
		ladder.Rung, c.HintEnded = 0, true
	}
}

func (c *Change) win() error {
	g := c.Game
	g.Status, g.Ended, g.Ladder = store.Won, c.Now, store.Ladder{}
	g.Coaching.From, g.Coaching.Trail = "", ""
	return c.announce(won)
}

func (c *Change) undo() error {
	g := c.Game
	entry, err := c.Tx.Undo(c.User, &g.Game)
	if errors.Is(err, store.ErrNotFound) {
		return c.refuse(ErrNothingToUndo)
	} else if err != nil {
		return err
	}
	back, err := c.rules.Puzzles.Restore(g.Puzzle, g.Variant, g.Position)
	if err != nil {
		return err
	}
	c.Undone = &entry
	c.goBackTo(back.At)
	return nil
}

func (c *Change) restart() error {
	g := c.Game
	if g.Moves == 0 {
		return c.refuse(ErrNothingToRestart)
	}
	if g.Entries >= 2*MostMovesAGame { // restarts add no moves, but they do fill the log
		return c.refuse(ErrFull)
	}
	if err := c.Tx.Restart(c.User, &g.Game); err != nil {
		return err
	}
	c.Restarted = true
	c.goBackTo(g.Origin)
	return nil
}

// goBackTo also forgets finished pieces: going back is no mistake that broke them.
func (c *Change) goBackTo(at puzzles.Position) {
	c.Game.At, c.Game.Ladder.Settled = at, at.Settled()
	c.shortenTrail()
}

func (c *Change) giveUp() error {
	c.Game.Status, c.Game.Ladder.Rung = store.GivenUp, 0
	return c.reportStage()
}
