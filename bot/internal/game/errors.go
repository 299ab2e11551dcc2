package game

import (
	"errors"
	"fmt"

	"puzzletutor/puzzles"
)

// What the rules refuse.
var (
	ErrNoGame           = errors.New("the player has no current game")
	ErrGone             = errors.New("the game is no longer kept")
	ErrOver             = errors.New("the game is over")
	ErrFull             = errors.New("the game has all the moves that one may have")
	ErrNothingToUndo    = errors.New("no move stands")
	ErrNothingToRestart = errors.New("the game is at its start")
	ErrBadCode          = errors.New("the code names no position")
)

// TooManyMoves refuses one command with more than [MostMovesACommand].
type TooManyMoves struct{ Moves int }

func (e TooManyMoves) Error() string { return fmt.Sprintf("%d moves are too many at once", e.Moves) }

// PastGoal refuses moves that go on after the board is solved.
type PastGoal struct {
	Winning []puzzles.Move // those up to the goal
}

func (e PastGoal) Error() string { return fmt.Sprintf("move %d solves the board", len(e.Winning)) }

// Refused is one of the refusals above, or a puzzle's, with the game that it concerns.
type Refused struct {
	Game  *Game
	Cause error
}

func (e *Refused) Error() string { return e.Cause.Error() }
func (e *Refused) Unwrap() error { return e.Cause }
