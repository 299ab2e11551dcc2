package analyse

import (
	"errors"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles/slide"
)

const slideName = "slide"

func (f *analyst) solvable(r *ui.Request, v ui.Values) (*ui.Page, error) {
	board, err := f.boardToCheck(r, v["board"])
	if err != nil {
		return nil, err
	}
	var goal slide.Board
	if v["goal"] != "" {
		if goal, err = slide.Parse(v["goal"]); err != nil {
			return nil, ui.InOption("goal", err)
		}
	}
	verdict, err := slide.Check(board, goal)
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(verdict.Explain())
	label, offered := "button.play_board", board
	if !verdict.Solvable {
		label, offered = "button.repaired", verdict.Repaired
	} else if v["board"] == "" {
		return p, nil
	}
	// Games run to the usual goal, for which another goal's verdict may not hold.
	usual, err := slide.Check(offered, slide.Board{})
	if err != nil {
		return nil, err
	}
	switch {
	case !usual.Solvable:
		p.Say(ui.Small(ui.Say("solvable.other_goal")))
	case !offered.Solved():
		p.Row(screen.PlayFrom(r, label, game.Subject{Kind: f.games.Puzzles.Named(slideName), At: offered}))
	}
	return p, nil
}

func (f *analyst) boardToCheck(r *ui.Request, typed string) (slide.Board, error) {
	if typed != "" {
		return slide.Parse(typed)
	}
	if g, err := f.games.Get(r, game.Current); err == nil {
		if board, ok := g.At.(slide.Board); ok {
			return board, nil
		}
	} else if !errors.Is(err, game.ErrNoGame) {
		return slide.Board{}, err
	}
	const example = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
	return slide.Board{}, ui.Refuse(ui.Say("solvable.needs_board").Text("example", example),
		r.CommandButton(ui.Say("button.example"), "solvable", ui.Values{"board": example}))
}
