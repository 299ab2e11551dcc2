package tutor

import (
	"errors"
	"slices"
	"strconv"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A scene is what led to a game being shown.
type scene struct {
	news   puzzles.Message
	before puzzles.Position // if a step was just taken
	asked  bool             // the user asked for the hint, and will wait for it
}

const mostOtherGames = 3

func (x *exchange) board(values) (*page, error) {
	g, err := x.game(currentGame)
	if err != nil {
		if others := x.otherGames(0); len(others) > 0 {
			p := newPage()
			if errors.Is(err, store.ErrDamaged) {
				p.say(say("notice.damaged"))
			}
			p.say(say("board.pick"))
			p.row(others...)
			return p, nil
		}
		return nil, err
	}
	x.placeBoard(g.Game)
	p, err := x.show(g, scene{})
	if err != nil {
		return nil, err
	}
	others := x.otherGames(g.ID)
	switch {
	case len(others) == 0:
	case len(p.rows) < chat.MaxRows:
		p.say(small(say("board.others")))
		p.row(others...)
	default: // the keypad leaves one row, so the list takes the place of its last button
		list := newPage(say("board.pick"))
		list.row(others...)
		controls := p.rows[chat.MaxRows-1]
		p.rows[chat.MaxRows-1] = append(controls[:min(len(controls), chat.MaxRowLength-1)], x.shelve(say("button.others"), list))
	}
	return p, nil
}

// otherGames returns buttons for the latest unfinished games but one.
func (x *exchange) otherGames(but int64) []chat.Button {
	games := read(x, func(tx *store.Tx) []store.Game { return tx.Games(x.user) })
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b store.Game) int { return b.Touched.Compare(a.Touched) })
	var buttons []chat.Button
	for _, record := range games {
		if record.ID == but || record.Status != store.Playing || record.Practice != nil || len(buttons) == mostOtherGames {
			continue
		}
		if s, err := x.restore(record.Puzzle, record.Variant, record.Position); err == nil {
			label := say("button.other_game").Part("title", title(record, s.at)).Count(count(record))
			button := x.button(label, showAction, press{first: record.ID})
			if slices.ContainsFunc(buttons, func(other chat.Button) bool { return other.Label == button.Label }) {
				button = x.button(wrap("", label, " #"+strconv.Itoa(len(buttons)+1)), showAction, press{first: record.ID})
			}
			buttons = append(buttons, button)
		}
	}
	return buttons
}

func (x *exchange) pressShow(p press) (*page, error) {
	g, err := x.change(p.first, func(*store.Tx, *game) error { return nil })
	if err != nil {
		return nil, err
	}
	return x.show(g, scene{})
}

// show makes a game's message. A search that fails costs a line of it, never the board.
func (x *exchange) show(g *game, happened scene) (*page, error) {
	if g.Practice != nil {
		return x.showPractice(g, happened)
	}
	p := newPage(x.heading(g))
	if g.Entries == 0 && g.Ladder.Rung == 0 && g.Status == store.Playing {
		p.say(say(g.Puzzle + ".rules"))
		if g.Day != 0 {
			p.say(small(say("daily.rules")))
		}
	}
	help := x.ladder(g, happened.asked)
	x.drawGame(p, g, help.marks)
	switch g.Status {
	case store.Won:
		x.showWin(p, g, happened.news)
	case store.GivenUp:
		p.say(say("game.given_up"))
		p.row(x.againButton(g), x.gameButton("button.solve", solveAction, g),
			x.gameButton("button.review", reviewAction, g), x.gameButton("button.resume", resumeAction, g))
	default:
		warning := x.limitWarning(g)
		p.say(happened.news, warning)
		p.say(help.lines...)
		x.keypad(p, g, help.marks)
		x.controls(p, g, help, !warning.IsZero())
	}
	p.say(notation(g.at))
	return p, nil
}

func title(g store.Game, at puzzles.Position) puzzles.Message {
	if g.Day != 0 {
		return say("daily.title").Text("date", date(g.Day))
	}
	return at.Title()
}

func (x *exchange) heading(g *game) puzzles.Message {
	if g.Day != 0 {
		return bold(title(g.Game, g.at))
	}
	return x.withLevel(bold(g.at.Title()), g.Puzzle, g.Level)
}

func (x *exchange) withLevel(title puzzles.Message, puzzle, level string) puzzles.Message {
	for _, key := range []string{puzzle + ".level." + level, "level." + level} {
		if x.catalog.Has(key) {
			return say("board.level").Part("title", title).Part("level", say(key))
		}
	}
	return title
}

func (x *exchange) drawGame(p *page, g *game, marks puzzles.Marks) {
	p.board = strconv.FormatInt(g.ID, 10)
	x.draw(p, g.at, marks)
	if g.Limit > 0 {
		p.say(say("board.moves_of").Int("moves", count(g.Game)).Int("limit", g.Limit))
	} else {
		p.say(say("board.moves").Int("moves", count(g.Game)))
	}
}

// limitWarning speaks as soon as it is proved that the goal is out of reach.
func (x *exchange) limitWarning(g *game) puzzles.Message {
	if g.Limit == 0 {
		return puzzles.Message{}
	}
	advice, _, err := x.advice(g.subject, verdictBudget, false)
	if err != nil || g.Moves+advice.LowerBound <= g.Limit {
		return puzzles.Message{}
	}
	return say("board.out_of_reach").Count(advice.LowerBound).Int("left", max(0, g.Limit-g.Moves))
}

func (x *exchange) keypad(p *page, g *game, marks puzzles.Marks) {
	for r, keys := range g.at.Keypad() {
		buttons := make([]chat.Button, len(keys))
		for c, key := range keys {
			if key.Input == "" {
				buttons[c] = disabledIf(true, x.button(puzzles.Literal(key.Label), fillerAction, press{first: int64(r), second: int64(c)}))
				continue
			}
			buttons[c] = x.button(puzzles.Literal(key.Label), tapAction, press{g.ID, g.Entries, key.Input})
			buttons[c].Move = key.Input
			if key.Input == string(marks.Move) {
				buttons[c].Style = chat.Primary
			} else if key.Settled {
				buttons[c].Style = chat.Success
			}
		}
		p.row(buttons...)
	}
}

// controls begin with Hint and Undo. Where the keypad leaves one row, a hint's buttons displace the rest.
func (x *exchange) controls(p *page, g *game, help ladderView, urgeUndo bool) {
	undo := x.undoButton(g)
	if urgeUndo {
		undo.Style = chat.Danger
	}
	first := []chat.Button{x.hintButton(g), undo}
	rest := []chat.Button{
		x.gameButton("button.solve", solveAction, g),
		disabledIf(g.Moves == 0, x.gameButton("button.restart", restartAction, g)),
		x.gameButton("button.give_up", giveUpAction, g),
	}
	if g.Ladder.Rung == 0 {
		p.row(append(first, rest...)...)
		return
	}
	p.row(slices.Concat(first, help.play, help.others)...)
	if len(p.rows) < chat.MaxRows {
		p.row(rest...)
	}
}

func (x *exchange) hintButton(g *game) chat.Button {
	return x.button(say("button.hint"), hintAction, press{first: g.ID})
}

// undoButton is never disabled: it may be pressed before the redraw of a first move arrives.
func (x *exchange) undoButton(g *game) chat.Button { return x.gameButton("button.undo", undoAction, g) }
