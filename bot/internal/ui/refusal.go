package ui

import (
	"errors"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
)

// ErrUnknownButton is for a press that carries what no button of ours does, or what is no longer kept.
var ErrUnknownButton = errors.New("the button is unknown")

// A Refusal is an error that the user can mend, with the page that tells how.
type Refusal struct{ *Page }

func (Refusal) Error() string { return "refused" }

// Refuse returns a [Refusal]. Inside a transaction, which draws no buttons, use [puzzles.Refuse].
func Refuse(reason puzzles.Message, buttons ...chat.Button) error {
	p := NewPage(reason)
	p.Row(buttons...)
	return Refusal{p}
}

// IsRefusal reports whether an error is the user's to mend.
func IsRefusal(err error) bool {
	_, own := errors.AsType[Refusal](err)
	_, puzzle := errors.AsType[*puzzles.Refusal](err)
	return own || puzzle
}
