package game

import (
	"fmt"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A Subject is a position together with its puzzle.
type Subject struct {
	Kind puzzles.Puzzle
	At   puzzles.Position
}

// Code is the one line in which a button carries a subject. It never changes between releases.
func (s Subject) Code() string { return s.Kind.Name() + ";" + s.At.Variant() + ";" + s.At.String() }

// Puzzles are those that can be played, in the order in which they are offered.
type Puzzles []puzzles.Puzzle

// Named returns the puzzle with that name, or nil.
func (all Puzzles) Named(name string) puzzles.Puzzle {
	if i := slices.IndexFunc(all, func(p puzzles.Puzzle) bool { return p.Name() == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Restore reads a position that the tutor itself wrote down, so any fault is damage.
func (all Puzzles) Restore(name, variant, position string) (Subject, error) {
	puzzle := all.Named(name)
	if puzzle == nil {
		return Subject{}, fmt.Errorf("%w: no puzzle is called %q", store.ErrDamaged, name)
	}
	at, err := puzzle.Parse(variant, position)
	if err != nil {
		return Subject{}, fmt.Errorf("%w: a %s position cannot be read", store.ErrDamaged, name)
	}
	return Subject{puzzle, at}, nil
}

// Decode reads what [Subject.Code] wrote, or returns [ErrBadCode].
func (all Puzzles) Decode(code string) (Subject, error) {
	if fields := strings.SplitN(code, ";", 3); len(fields) == 3 {
		if s, err := all.Restore(fields[0], fields[1], fields[2]); err == nil {
			return s, nil
		}
	}
	return Subject{}, ErrBadCode
}

// PositionOption is the name of a puzzle's option that takes a typed position, or "".
func PositionOption(puzzle puzzles.Puzzle) string {
	options := puzzle.Options()
	if i := slices.IndexFunc(options, func(o puzzles.Option) bool { return o.Position }); i >= 0 {
		return options[i].Name
	}
	return ""
}
