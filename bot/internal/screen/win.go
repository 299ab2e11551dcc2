package screen

import (
	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
)

// showWin adds the lines of a won game, and returns its buttons.
func (s *Screen) showWin(r *ui.Request, p *ui.Page, outcome game.Outcome) []chat.Button {
	g := outcome.Game
	s.desk.EnsurePar(r, g)
	p.Say(ui.Say("win.solved").Count(g.Count()).Part("par", parVerdict(g)))
	p.Say(s.lineMoves(r, g))
	p.Say(ui.Say("win.time").Text("time", ui.Stopwatch(g.Millis())).Int("hints", g.Hints))
	p.Say(remarks(outcome)...)
	if g.Limit > 0 && g.Moves > g.Limit {
		p.Say(ui.Say("win.over_limit").Int("limit", g.Limit))
	}
	if g.Assisted {
		p.Say(ui.Small(ui.Say("win.assisted")))
	}
	buttons := []chat.Button{Again(r, g), ReviewOf(r, g)}
	if g.Count() > g.Par {
		buttons = append(buttons, GameButton(r, "button.solution", SolveButton, g))
	}
	if r.CanAttach {
		buttons = append(buttons, GameButton(r, "button.replay", ReplayButton, g))
	}
	return buttons
}

// parVerdict sets a win beside the best known, and says whether that is proved.
func parVerdict(g *game.Game) puzzles.Message {
	switch {
	case g.Par == 0:
		return ui.Say("win.par_unknown")
	case g.ParProved && g.Count() == g.Par:
		return ui.Say("win.perfect")
	case g.ParProved:
		return ui.Say("win.par").Int("par", g.Par)
	default:
		return ui.Say("win.par_found").Int("par", min(g.Par, g.Moves))
	}
}

// lineMoves counts a win by whole lines, beside the fewest if that is known without a search.
func (s *Screen) lineMoves(r *ui.Request, g *game.Game) puzzles.Message {
	counter, ok := g.Origin.(puzzles.LineCounter)
	if !ok {
		return puzzles.Message{}
	}
	moves, err := s.games.Standing(r, g)
	if err != nil {
		return puzzles.Message{}
	}
	lines := counter.LineMoves(moves)
	if solver, ok := g.Kind.(puzzles.LineSolver); ok {
		if fewest, err := solver.SolveLines(help.WithoutSearch(), g.Origin); err == nil && fewest.Proved {
			return ui.Say("win.line_moves_of").Int("lines", lines).Int("fewest", fewest.Lines)
		}
	}
	return ui.Say("win.line_moves").Int("lines", lines)
}
