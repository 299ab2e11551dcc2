package tutor

import (
	"puzzletutor/puzzles/slide"
)

const slideName = "slide"

// slideCommands are about the sliding puzzle alone, and exist only with it.
func (t *Tutor) slideCommands() []command {
	if t.puzzle(slideName) == nil {
		return nil
	}
	return []command{
		{name: "solvable", run: (*exchange).solvable, options: []option{{name: "board"}, {name: "goal"}}},
		{name: "daily", run: (*exchange).daily},
	}
}

func (x *exchange) solvable(v values) (*page, error) {
	board, err := x.boardToCheck(v["board"])
	if err != nil {
		return nil, err
	}
	var goal slide.Board
	if v["goal"] != "" {
		if goal, err = slide.Parse(v["goal"]); err != nil {
			return nil, inOption("goal", err)
		}
	}
	verdict, err := slide.Check(board, goal)
	if err != nil {
		return nil, err
	}
	p := newPage(verdict.Explain())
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
		p.say(small(say("solvable.other_goal")))
	case !offered.Solved():
		p.row(x.playButton(label, subject{x.puzzle(slideName), offered}))
	}
	return p, nil
}

func (x *exchange) boardToCheck(typed string) (slide.Board, error) {
	if typed != "" {
		return slide.Parse(typed)
	}
	if g, err := x.game(currentGame); err == nil {
		if board, ok := g.at.(slide.Board); ok {
			return board, nil
		}
	}
	const example = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
	return slide.Board{}, refuse(say("solvable.needs_board").Text("example", example),
		x.commandButton(say("button.example"), "solvable", values{"board": example}))
}
