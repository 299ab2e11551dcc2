package screen

import (
	"errors"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// ChoiceOptions are the options "position" and "puzzle", which Choose reads.
func (s *Screen) ChoiceOptions() []ui.Option {
	puzzle := ui.Option{Name: "puzzle", Key: "option.puzzle"}
	for _, p := range s.games.Puzzles {
		puzzle.Choices = append(puzzle.Choices, ui.Choice{Value: p.Name(), Key: p.Name() + ".name"})
	}
	return []ui.Option{{Name: "position", Key: "option.position"}, puzzle}
}

// Choose reads a typed position as a game that is not stored, or falls back on the current one.
func (s *Screen) Choose(r *ui.Request, v ui.Values) (*game.Game, error) {
	named := s.games.Puzzles.Named(v["puzzle"])
	if v["position"] == "" {
		return s.chooseCurrent(r, named)
	}
	candidates := s.games.Puzzles
	if named != nil {
		candidates = game.Puzzles{named}
	}
	var read []game.Subject
	var names []puzzles.Message
	faults := map[string]error{}
	for _, puzzle := range candidates {
		if at, err := puzzle.Parse("", v["position"]); err == nil {
			read, names = append(read, game.Subject{Kind: puzzle, At: at}), append(names, ui.Code("puzzle:"+puzzle.Name()))
		} else {
			faults[puzzle.Name()] = err
		}
	}
	switch {
	case len(read) == 1:
		return game.New(read[0], r.Now), nil
	case len(read) > 1:
		return nil, ui.Refuse(ui.Say("solve.ambiguous").List("options", names...))
	case named != nil:
		return nil, faults[named.Name()]
	default:
		return nil, s.unreadable(faults)
	}
}

func (s *Screen) chooseCurrent(r *ui.Request, named puzzles.Puzzle) (*game.Game, error) {
	g, err := s.games.Get(r, game.Current)
	switch {
	case named != nil && (errors.Is(err, game.ErrNoGame) || err == nil && g.Puzzle != named.Name()):
		return nil, ui.Refuse(ui.Say("solve.needs_position").Part("puzzle", ui.Say(named.Name()+".name")))
	case err == nil && g.Status == store.Won:
		return nil, g.NeedPlaying()
	default:
		return g, err
	}
}

// unreadable gives the reason of each puzzle that players type positions for.
func (s *Screen) unreadable(faults map[string]error) error {
	lines := []puzzles.Message{ui.Say("solve.unreadable")}
	for _, puzzle := range s.games.Puzzles {
		if refused, ok := errors.AsType[*puzzles.Refusal](faults[puzzle.Name()]); ok && game.PositionOption(puzzle) != "" {
			lines = append(lines, ui.Item(ui.Say("solve.read_as").Part("puzzle", ui.Say(puzzle.Name()+".name")).Part("reason", refused.Reason)))
		}
	}
	return ui.Refuse(puzzles.Lines(lines...))
}
