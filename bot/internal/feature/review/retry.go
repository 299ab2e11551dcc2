package review

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

var retryButton = ui.Button[screen.Subject]{Action: "retry", Fields: screen.SubjectFields}

// pressRetry starts practice from a moment of a review.
func (f *reviewer) pressRetry(r *ui.Request, pressed screen.Subject) (*ui.Page, error) {
	s, err := f.games.Puzzles.Decode(pressed.Code)
	if err != nil {
		return nil, err
	}
	g := game.New(s, r.Now)
	best, err := help.Give(f.desk, r, help.Request{Game: g, Budget: work.Asked}, func(solver help.Solver) (puzzles.Solution, error) {
		best, _, err := solver.Solution(s)
		if err == nil && !best.Proved {
			err = work.ErrBusy
		}
		return best, err
	})
	if err != nil {
		return nil, err
	}
	g.Practice, g.Par, g.ParProved = &store.Practice{}, len(best.Moves), true
	return f.screen.Begin(r, g)
}

func (f *reviewer) showRetry(r *ui.Request, outcome game.Outcome) (*ui.Page, error) {
	g := outcome.Game
	p := ui.NewPage(ui.Say("retry.title").Part("title", g.At.Title()))
	view := f.screen.Hint(r, outcome)
	screen.DrawGame(r, p, g, view.Marks)
	p.Say(screen.News(outcome), f.retryVerdict(r, g))
	back := r.CommandButton(ui.Say("button.my_game"), "board", nil)
	if g.Status == store.Playing {
		p.Say(view.Lines...)
		screen.Keypad(r, p, g, view.Marks)
		hint, undo := screen.HintAndUndo(r, g)
		p.Row(slices.Concat([]chat.Button{hint, undo}, view.Play, []chat.Button{back})...)
	} else {
		p.Row(retryButton.New(r, ui.Say("button.try_again"), screen.Subject{Code: g.FromOrigin().Code()}), back)
	}
	p.Say(ui.Notation(g.At))
	return p, nil
}

// retryVerdict goes by distance, not by one line, so it accepts every equally good move.
func (f *reviewer) retryVerdict(r *ui.Request, g *game.Game) puzzles.Message {
	if g.Moves == 0 {
		return ui.Say("retry.start").Count(g.Par)
	}
	advice, err := help.Give(f.desk, r, help.Request{Game: g, Budget: work.Verdict}, func(solver help.Solver) (puzzles.Advice, error) {
		advice, _, err := solver.Advice(g.Subject, false)
		return advice, err
	})
	lost := g.Moves + advice.Distance - g.Par
	switch {
	case err != nil || !advice.Proved:
		return ui.Say("retry.unknown")
	case g.At.Solved():
		return ui.Say("retry.solved").Count(g.Moves).Int("par", g.Par)
	case lost == 0:
		return ui.Say("retry.right").Count(advice.Distance)
	default:
		return ui.Say("retry.wrong").Count(lost)
	}
}
