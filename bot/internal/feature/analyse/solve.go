package analyse

import (
	"slices"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func (f *analyst) solve(r *ui.Request, v ui.Values) (*ui.Page, error) {
	g, err := f.screen.Choose(r, v)
	if err != nil {
		return nil, err
	}
	return f.showSolution(r, g)
}

// pressSolve solves a won game from its start.
func (f *analyst) pressSolve(r *ui.Request, shown screen.Shown) (*ui.Page, error) {
	g, err := f.games.Get(r, shown.Game)
	if err != nil {
		return nil, err
	}
	if g.Status == store.Won {
		g = game.New(g.FromOrigin(), r.Now)
	}
	return f.showSolution(r, g)
}

func (f *analyst) showSolution(r *ui.Request, g *game.Game) (*ui.Page, error) {
	s := g.Subject
	p := ui.NewPage(ui.Say("solve.title").Part("title", s.At.Title()))
	r.Draw(p, s.At, puzzles.Marks{})
	p.Say(ui.Notation(s.At))
	if s.At.Solved() {
		p.Say(ui.Say("solve.solved"))
		p.Row(r.Starters()...)
		return p, nil
	}
	found, err := help.Give(f.desk, r, help.Request{Game: g, Budget: work.Asked},
		func(solver help.Solver) (help.Solutions, error) { return solver.Solutions(s) })
	if err != nil {
		return nil, screen.OfferPosition(r, s.Kind, err)
	}
	if found.Crowded {
		p.Say(ui.Say("solve.crowded"))
	}
	addSolution(r, p, s, found.Best, found.Stages)
	buttons := []chat.Button{ui.Primary(firstStepButton.New(r, ui.Say("button.steps"), step{Code: s.Code()}))}
	if r.CanAttach {
		buttons = append(buttons, screen.AnimateButton.New(r, ui.Say("button.animate"), screen.Subject{Code: s.Code()}))
	}
	p.Row(buttons...)
	return p, nil
}

// addSolution gives the best line, then the method's stages. What does not fit goes into a file.
func addSolution(r *ui.Request, p *ui.Page, s game.Subject, best puzzles.Solution, stages []puzzles.Stage) {
	summary := ui.Say("solve.shortest").Count(len(best.Moves))
	if !best.Proved {
		summary = ui.Say("solve.found").Count(len(best.Moves)).Int("least", best.LowerBound)
	}
	p.Say(summary)
	if counter, ok := s.At.(puzzles.LineCounter); ok {
		p.Say(ui.Say("win.line_moves").Int("lines", counter.LineMoves(best.Moves)))
	}
	whole := len(best.Moves) <= ui.MostShownMoves
	if whole || !r.CanAttach {
		p.Say(ui.Spoiler(ui.FirstMoves(best.Moves, ui.MostShownMoves)))
	}
	staged := stageLines(stages, best.Moves)
	if r.Fits(p, append(staged, ui.Say("solve.cannot_attach"))...) {
		p.Say(staged...)
	} else {
		whole = false
	}
	switch {
	case whole:
	case r.CanAttach:
		p.Say(ui.Say("solve.attached"))
		p.Files = append(p.Files, chat.File{Name: "solution.txt", Spoiler: true, Data: solutionFile(r, s, summary, best, stages)})
	default:
		p.Say(ui.Say("solve.cannot_attach"))
	}
}

// stageLines repeats no moves when the method's line is the one already shown.
func stageLines(stages []puzzles.Stage, shown []puzzles.Move) []puzzles.Message {
	moves := help.MethodMoves(stages)
	same := slices.Equal(moves, shown)
	lines := []puzzles.Message{puzzles.Literal(""), ui.Say("solve.method").Count(len(moves))}
	if same {
		lines[1] = ui.Say("solve.stages")
	}
	for _, stage := range stages {
		line := ui.Say("solve.stage").Part("name", stage.Name).Count(len(stage.Moves))
		if !same {
			line = ui.Wrap("", line, " ").Part("", ui.Spoiler(ui.JoinMoves(stage.Moves)))
		}
		lines = append(lines, ui.Item(line))
	}
	return lines
}

func solutionFile(r *ui.Request, s game.Subject, summary puzzles.Message, best puzzles.Solution, stages []puzzles.Stage) []byte {
	const movesALine = 20
	lines := []puzzles.Message{s.At.Title(), puzzles.Literal(s.At.String())}
	section := func(heading puzzles.Message, moves []puzzles.Move) {
		lines = append(lines, puzzles.Literal(""), heading)
		for chunk := range slices.Chunk(moves, movesALine) {
			lines = append(lines, puzzles.Literal(ui.JoinMoves(chunk)))
		}
	}
	if moves := help.MethodMoves(stages); slices.Equal(moves, best.Moves) {
		section(summary, nil)
	} else {
		section(summary, best.Moves)
		section(ui.Say("solve.method").Count(len(moves)), nil)
	}
	for _, stage := range stages {
		section(ui.Say("solve.stage").Part("name", stage.Name).Count(len(stage.Moves)), stage.Moves)
	}
	return []byte(strings.ReplaceAll(r.Render(puzzles.Lines(lines...)), "**", "") + "\n")
}
