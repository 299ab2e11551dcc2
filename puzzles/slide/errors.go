package slide

import (
	"errors"
	"strings"

	"puzzletutor/puzzles"
)

// ErrUnsolvable is found by [errors.Is] in the error for a board that cannot reach its goal.
var ErrUnsolvable = errors.New("slide: the board cannot be solved")

// A refusalError is a [*puzzles.Refusal] that prints as one line of English.
type refusalError struct {
	refusal    *puzzles.Refusal
	unsolvable bool
}

func refuse(reason puzzles.Message) error {
	return refusalError{refusal: &puzzles.Refusal{Reason: reason}}
}

var oneLine = strings.NewReplacer("\n", " ", "**", "")

func (e refusalError) Error() string {
	if e.unsolvable {
		return ErrUnsolvable.Error()
	}
	return "slide: " + oneLine.Replace(Words(e.refusal.Reason, "en"))
}

func (e refusalError) Is(target error) bool { return e.unsolvable && target == ErrUnsolvable }

func (e refusalError) Unwrap() error { return e.refusal }
