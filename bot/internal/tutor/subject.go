package tutor

import (
	"errors"
	"fmt"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A subject is a position together with its puzzle.
type subject struct {
	puzzle puzzles.Puzzle
	at     puzzles.Position
}

// String is the form in which a button carries it.
func (s subject) String() string {
	return fmt.Sprintf("%s;%s;%s", s.puzzle.Name(), s.at.Variant(), s.at)
}

func (x *exchange) carried(p press) (subject, error) {
	fields := strings.SplitN(p.text, ";", 3)
	if len(fields) < 3 {
		return subject{}, x.unknownButton()
	}
	s, err := x.restore(fields[0], fields[1], fields[2])
	if err != nil {
		return subject{}, x.unknownButton()
	}
	return s, nil
}

// restore reads a position that the tutor itself wrote down.
func (t *Tutor) restore(name, variant, position string) (subject, error) {
	puzzle := t.puzzle(name)
	if puzzle == nil {
		return subject{}, fmt.Errorf("%w: no puzzle is called %q", store.ErrDamaged, name)
	}
	at, err := puzzle.Parse(variant, position)
	if err != nil {
		return subject{}, fmt.Errorf("%w: a %s position cannot be read", store.ErrDamaged, name)
	}
	return subject{puzzle, at}, nil
}

// chooseGame reads the options "position" and "puzzle" as a game that is not stored, or falls back on the current one.
func (x *exchange) chooseGame(v values) (*game, error) {
	named := x.puzzle(v["puzzle"])
	if v["position"] == "" {
		g, err := x.game(currentGame)
		if named != nil && (g == nil || g.Puzzle != named.Name()) {
			return nil, refuse(say("solve.needs_position").Part("puzzle", say(named.Name()+".name")))
		} else if err == nil && g.Status == store.Won {
			err = x.needPlaying(g)
		}
		return g, err
	}
	candidates := x.config.Puzzles
	if named != nil {
		candidates = []puzzles.Puzzle{named}
	}
	var read []subject
	var names []puzzles.Message
	faults := map[string]error{}
	for _, puzzle := range candidates {
		if at, err := puzzle.Parse("", v["position"]); err == nil {
			read, names = append(read, subject{puzzle, at}), append(names, code("puzzle:"+puzzle.Name()))
		} else {
			faults[puzzle.Name()] = err
		}
	}
	switch {
	case len(read) == 1:
		return x.newGame(read[0]), nil
	case len(read) > 1:
		return nil, refuse(say("solve.ambiguous").List("options", names...))
	case named != nil:
		return nil, faults[named.Name()]
	default:
		return nil, x.unreadable(faults)
	}
}

// unreadable gives the reason of each puzzle that players type positions for.
func (x *exchange) unreadable(faults map[string]error) error {
	lines := []puzzles.Message{say("solve.unreadable")}
	for _, puzzle := range x.config.Puzzles {
		if refused, ok := errors.AsType[*puzzles.Refusal](faults[puzzle.Name()]); ok && positionOption(puzzle) != "" {
			lines = append(lines, item(say("solve.read_as").Part("puzzle", say(puzzle.Name()+".name")).Part("reason", refused.Reason)))
		}
	}
	return refuse(puzzles.Lines(lines...))
}
