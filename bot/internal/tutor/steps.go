package tutor

import (
	"slices"

	"puzzletutor/puzzles"
)

// movesAStep is the most that one page of a long stage shows.
const movesAStep = 32

// Tags keep the IDs of Back and Next apart when they lead to the same page.
const (
	backTag = iota
	nextTag
	againTag
)

// pressStep shows one stage of the method. Hints come from the position alone, so no state is kept.
func (x *exchange) pressStep(pressed press) (*page, error) {
	s, err := x.carried(pressed)
	if err != nil {
		return nil, err
	}
	stages, err := x.method(s)
	if err != nil {
		return nil, err
	}
	type part struct{ stage, first int }
	var parts []part
	for i, stage := range stages {
		for first := 0; first < len(stage.Moves); first += movesAStep {
			parts = append(parts, part{i, first})
		}
	}
	if pressed.first >= int64(len(parts)) {
		return nil, x.unknownButton()
	}
	shown := parts[pressed.first]
	stage := stages[shown.stage]
	last := min(shown.first+movesAStep, len(stage.Moves))
	line, err := puzzles.Replay(stage.From, stage.Moves[:last])
	if err != nil {
		return nil, err
	}
	before, after := line[shown.first], line[last]
	gained := slices.DeleteFunc(after.Settled(), func(piece int) bool { return slices.Contains(before.Settled(), piece) })

	p := newPage(say("steps.title").Int("number", int(pressed.first)+1).Int("steps", len(parts)).Part("name", stage.Name), stage.Aim)
	x.draw(p, before, puzzles.Marks{Pieces: gained})
	p.say(say("steps.moves").Count(last-shown.first).Text("moves", joinMoves(stage.Moves[shown.first:last])))
	x.draw(p, after, puzzles.Marks{})
	p.say(notation(after))
	p.row(
		disabledIf(pressed.first == 0, x.button(say("button.back"), stepAction, press{max(0, pressed.first-1), backTag, pressed.text})),
		disabledIf(after.Solved(), primary(x.button(say("button.next"), stepAction, press{pressed.first + 1, nextTag, pressed.text}))),
		x.commandButton(say("button.my_game"), "board", nil),
	)
	return p, x.noteHelp(x.newGame(s))
}
