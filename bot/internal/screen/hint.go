package screen

import (
	"errors"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A HintView is what the hint adds to a game's message.
type HintView struct {
	Lines  []puzzles.Message
	Marks  puzzles.Marks
	Play   []chat.Button // plays the hinted move, once that is shown
	Others []chat.Button
}

// Hint works out the rungs that a game's player has climbed, for the board as it is now.
func (s *Screen) Hint(r *ui.Request, outcome game.Outcome) HintView {
	g := outcome.Game
	if g.Ladder.Rung == 0 || g.Status != store.Playing || g.At.Solved() {
		return HintView{}
	}
	request := help.Request{Game: g, Kind: game.LadderHelp, Budget: work.Aside}
	if outcome.HintAsked {
		request.Budget = work.Asked
	}
	view, err := help.Give(s.desk, r, request, func(solver help.Solver) (HintView, error) {
		if g.Ladder.Style == game.ShortestStyle {
			return shortestRungs(r, solver, g, outcome.HintAsked)
		}
		return methodRungs(r, solver, g, g.Ladder.Rung)
	})
	if ui.IsRefusal(err) { // a lesson's board may be unsolvable on purpose
		view = HintView{Lines: []puzzles.Message{ui.Say("hint.unsolvable")}}
	} else if _, withheld := errors.AsType[game.AtStake](err); withheld { // it was open before the attempt began
		view = HintView{Lines: []puzzles.Message{ui.Say("hint.withheld")}}
	} else if err != nil {
		view = HintView{Lines: []puzzles.Message{ui.Say("hint.not_ready")}}
	}
	view.Others = append(view.Others, GameButton(r, "button.hide", HideButton, g))
	return view
}

func methodRungs(r *ui.Request, solver help.Solver, g *game.Game, rung int) (HintView, error) {
	hint, err := solver.Hint(g.Subject)
	if err != nil {
		return HintView{}, err
	}
	var view HintView
	if len(g.At.Settled()) < len(g.Ladder.Settled) {
		view.say(ui.Say("hint.broken"))
	}
	view.say(ui.Say("hint.aim").Part("text", hint.Aim))
	if rung >= game.IdeaRung {
		view.say(ui.Say("hint.idea").Part("text", hint.Idea))
		view.Marks.Pieces = hint.Pieces
	}
	if rung >= game.MoveRung {
		view.say(ui.Say("hint.move").Part("text", hint.Effect))
		view.offerMove(r, g, hint.Move)
	}
	if hint.Near > 0 && !g.Mode().Practice {
		view.say(ui.Say("hint.near").Count(hint.Near))
		view.Others = append(view.Others, HintButton.New(r, ui.Say("button.short_way"), Hint{Game: g.ID, Reach: TopRung, Style: game.ShortestStyle}))
	}
	if rung >= game.IdeaRung {
		view.say(ui.Small(ui.Say(g.Puzzle + ".legend")))
	}
	if rung < game.MoveRung {
		view.say(ui.Small(ui.Say("hint.more")))
	}
	return view, nil
}

func shortestRungs(r *ui.Request, solver help.Solver, g *game.Game, asked bool) (HintView, error) {
	showMoves := g.Ladder.Rung >= game.BestMovesRung
	advice, crowded, err := solver.Advice(g.Subject, asked && showMoves)
	if err != nil {
		return HintView{}, err
	}
	if crowded && !advice.Proved {
		view, err := methodRungs(r, solver, g, game.MoveRung)
		view.Lines = slices.Insert(view.Lines, 0, ui.Say("hint.crowded"))
		return view, err
	}
	view := HintView{Others: []chat.Button{HintButton.New(r, ui.Say("button.method"), Hint{Game: g.ID, Style: game.MethodStyle})}}
	if advice.Proved {
		view.say(ui.Say("hint.distance").Count(advice.Distance))
	} else {
		view.say(ui.Say("hint.distance_found").Count(advice.Distance).Int("least", advice.LowerBound))
	}
	if !showMoves {
		view.say(ui.Small(ui.Say("hint.more")))
		return view, nil
	}
	key := "hint.best_moves"
	if !advice.Proved {
		key = "hint.found_move"
	} else if !advice.Complete {
		key = "hint.some_best_moves"
	}
	view.say(ui.Say(key).Count(len(advice.Moves)).List("moves", ui.MoveChoices(advice.Moves)...))
	view.offerMove(r, g, advice.Moves[0])
	return view, nil
}

func (view *HintView) say(line puzzles.Message) { view.Lines = append(view.Lines, line) }

func (view *HintView) offerMove(r *ui.Request, g *game.Game, move puzzles.Move) {
	view.Marks.Move = move
	label := ui.Say("button.play_move").Text("move", string(move))
	view.Play = []chat.Button{ui.Primary(PlayButton.New(r, label, Moves{AsShown(g), string(move)}))}
}
