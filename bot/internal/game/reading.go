package game

import (
	"slices"

	"puzzletutor/puzzles"
)

// Unreadable is text that is no moves.
type Unreadable struct{ error }

func (e Unreadable) Unwrap() error { return e.error }

// TwoReadings holds moves back that are legal as typed and better read another
// way, in a game where taking the wrong reading back would cost moves.
type TwoReadings struct{ puzzles.Reading }

func (TwoReadings) Error() string { return "the moves have two readings" }

// A readingNote says how unusual input was read.
type readingNote struct{ note puzzles.Message }

func (n readingNote) Message() puzzles.Message { return n.note }

// Move plays moves as they were typed: all of them, or none.
func Move(input string) Step {
	return Step{input, func(c *Change) error {
		reading, err := puzzles.Read(c.Game.At, input)
		if err != nil {
			return c.refuse(Unreadable{err})
		}
		if err := reading.Refusal(); err != nil {
			return c.refuse(err)
		}
		if reading.Other != nil && c.Game.Mode().CountsUndone {
			return c.refuse(TwoReadings{reading})
		}
		if !reading.Note.IsZero() {
			c.Remark(readingNote{reading.Note})
		}
		if reading.Other != nil {
			c.Misread = &reading
		}
		return c.play(reading.Turns)
	}}
}

// Reread takes back the last turns, and plays other moves in their place.
func Reread(turns int, input string) Step {
	return Step{input, func(c *Change) error {
		for range turns {
			if err := c.undo(); err != nil {
				return err
			}
		}
		c.Undone, c.Before = nil, c.Game.At
		return Move(input).apply(c)
	}}
}

// AsTyped returns the documented reading's single moves.
func (t TwoReadings) AsTyped() []puzzles.Move { return slices.Concat(t.Turns...) }
