package tutor

import (
	"cmp"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// The styles of hint.
const (
	methodStyle   = "method"
	shortestStyle = "shortest"
)

// The rungs of the method's ladder. The shortest style has two: the distance, then the moves.
const (
	aimRung = 1 + iota
	ideaRung
	moveRung

	bestMovesRung = 2
)

func topRung(style string) int {
	if style == shortestStyle {
		return bestMovesRung
	}
	return moveRung
}

func (x *exchange) hint(v values) (*page, error) { return x.climb(x.meantGame(), v["style"], false) }

func (x *exchange) pressHint(p press) (*page, error) {
	if p.text != "" && p.text != methodStyle && p.text != shortestStyle {
		return nil, x.unknownButton()
	}
	return x.climb(p.first, p.text, p.second == 1)
}

// climb goes one rung up, or straight to the top.
func (x *exchange) climb(id int64, style string, toTop bool) (*page, error) {
	g, err := x.change(id, func(tx *store.Tx, g *game) error {
		if err := x.needPlaying(g); err != nil {
			return err
		}
		ladder := &g.Ladder
		if style != "" && !toTop {
			if err := x.changeProfile(tx, func(profile *store.Profile) { profile.HintStyle = style }); err != nil {
				return err
			}
		}
		if chosen := x.chooseStyle(g, style); chosen != ladder.Style {
			ladder.Style, ladder.Rung = chosen, 0
		}
		if top := topRung(ladder.Style); ladder.Rung < top {
			if ladder.Rung++; toTop {
				ladder.Rung = top
			}
			g.Hints++
		}
		return x.markAssisted(tx, &g.Game)
	})
	if err != nil {
		return nil, err
	}
	return x.show(g, scene{asked: true})
}

// chooseStyle keeps to the ladder that is showing. Lessons teach the method, unless it would fail their task.
func (x *exchange) chooseStyle(g *game, asked string) string {
	switch {
	case asked != "":
		return asked
	case g.Ladder.Rung > 0:
		return g.Ladder.Style
	case g.Practice == nil:
		return cmp.Or(x.profile.HintStyle, methodStyle)
	case x.needsShortest(g):
		return shortestStyle
	default:
		return methodStyle
	}
}

func (x *exchange) pressHideHint(p press) (*page, error) {
	g, err := x.change(p.first, func(_ *store.Tx, g *game) error {
		g.Ladder.Rung = 0
		return nil
	})
	if err != nil {
		return nil, err
	}
	return x.show(g, scene{})
}

// followLadder takes the method's hint away when a move has finished its stage.
func followLadder(g *game) puzzles.Message {
	settled := g.at.Settled()
	if len(settled) <= len(g.Ladder.Settled) {
		return puzzles.Message{}
	}
	g.Ladder.Settled = settled
	if g.Ladder.Rung == 0 || g.Ladder.Style != methodStyle {
		return puzzles.Message{}
	}
	g.Ladder.Rung = 0
	return say("hint.stage_done")
}

// A ladderView is what the hint adds to a game's message.
type ladderView struct {
	lines  []puzzles.Message
	marks  puzzles.Marks
	play   []chat.Button // plays the hinted move, once that is shown
	others []chat.Button
}

func (x *exchange) ladder(g *game, asked bool) ladderView {
	if g.Ladder.Rung == 0 || g.Status != store.Playing || g.at.Solved() {
		return ladderView{}
	}
	allowed := asideBudget
	if asked {
		allowed = askedBudget
	}
	var view ladderView
	err := x.noteHelp(g)
	if err == nil && g.Ladder.Style == shortestStyle {
		view, err = x.shortestRungs(g, allowed, asked)
	} else if err == nil {
		view, err = x.methodRungs(g, g.Ladder.Rung, allowed)
	}
	if isRefusal(err) { // a lesson's board may be unsolvable on purpose
		view = ladderView{lines: []puzzles.Message{say("hint.unsolvable")}}
	} else if err != nil {
		view = ladderView{lines: []puzzles.Message{say("hint.not_ready")}}
	}
	view.others = append(view.others, x.gameButton("button.hide", hideAction, g))
	return view
}

func (x *exchange) methodRungs(g *game, rung int, allowed budget) (ladderView, error) {
	hint, err := x.teaching(g.subject, allowed)
	if err != nil {
		return ladderView{}, err
	}
	var view ladderView
	if len(g.at.Settled()) < len(g.Ladder.Settled) {
		view.lines = append(view.lines, say("hint.broken"))
	}
	view.lines = append(view.lines, say("hint.aim").Part("text", hint.Aim))
	if rung >= ideaRung {
		view.lines = append(view.lines, say("hint.idea").Part("text", hint.Idea))
		view.marks.Pieces = hint.Pieces
	}
	if rung >= moveRung {
		view.lines = append(view.lines, say("hint.move").Part("text", hint.Effect))
		x.offerMove(&view, g, hint.Move)
	}
	if hint.Near > 0 && g.Practice == nil {
		view.lines = append(view.lines, say("hint.near").Count(hint.Near))
		view.others = append(view.others, x.button(say("button.short_way"), hintAction, press{g.ID, 1, shortestStyle}))
	}
	if rung >= ideaRung {
		view.lines = append(view.lines, small(say(g.Puzzle+".legend")))
	}
	if rung < moveRung {
		view.lines = append(view.lines, small(say("hint.more")))
	}
	return view, nil
}

func (x *exchange) shortestRungs(g *game, allowed budget, asked bool) (ladderView, error) {
	showMoves := g.Ladder.Rung >= bestMovesRung
	advice, crowded, err := x.advice(g.subject, allowed, asked && showMoves)
	if err != nil {
		return ladderView{}, err
	}
	if crowded && !advice.Proved {
		view, err := x.methodRungs(g, moveRung, allowed)
		view.lines = slices.Insert(view.lines, 0, say("hint.crowded"))
		return view, err
	}
	view := ladderView{
		lines:  []puzzles.Message{say("hint.distance").Count(advice.Distance)},
		others: []chat.Button{x.button(say("button.method"), hintAction, press{first: g.ID, text: methodStyle})},
	}
	if !advice.Proved {
		view.lines[0] = say("hint.distance_found").Count(advice.Distance).Int("least", advice.LowerBound)
	}
	if !showMoves {
		view.lines = append(view.lines, small(say("hint.more")))
		return view, nil
	}
	key := "hint.best_moves"
	if !advice.Proved {
		key = "hint.found_move"
	} else if !advice.Complete {
		key = "hint.some_best_moves"
	}
	view.lines = append(view.lines, say(key).Count(len(advice.Moves)).List("moves", moveChoices(advice.Moves)...))
	x.offerMove(&view, g, advice.Moves[0])
	return view, nil
}

func (x *exchange) offerMove(view *ladderView, g *game, move puzzles.Move) {
	view.marks.Move = move
	label := say("button.play_move").Text("move", string(move))
	view.play = []chat.Button{primary(x.button(label, playAction, press{g.ID, g.Entries, string(move)}))}
}
