package tutor

import (
	"context"
	"errors"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func playCommand(puzzle puzzles.Puzzle) command {
	c := command{
		name: "play " + puzzle.Name(),
		key:  puzzle.Name() + ".play",
		run:  func(x *exchange, settings values) (*page, error) { return x.play(puzzle, settings) },
	}
	for _, o := range puzzle.Options() {
		key := puzzle.Name() + ".option." + o.Name
		made := option{name: o.Name, key: key, min: o.Min, max: o.Max, choices: choices(key, o.Choices...), open: true}
		if o.Max > 0 {
			made.kind = chat.Integer
		}
		c.options = append(c.options, made)
	}
	return c
}

// positionOption is the name of the option that takes a typed position, or "".
func positionOption(puzzle puzzles.Puzzle) string {
	options := puzzle.Options()
	if i := slices.IndexFunc(options, func(o puzzles.Option) bool { return o.Position }); i >= 0 {
		return options[i].Name
	}
	return ""
}

func (x *exchange) play(puzzle puzzles.Puzzle, settings values) (*page, error) {
	x.placeBoard(store.Game{})
	start, err := soon(x, askedBudget, func(ctx context.Context) (puzzles.Start, error) {
		return puzzle.Start(ctx, puzzles.Settings(settings), x.config.Random())
	})
	if err != nil {
		return nil, x.offerPosition(puzzle, err)
	}
	g := x.newGame(subject{puzzle, start.Position})
	g.Level, g.Limit, g.Typed = start.Level, start.Limit, settings[positionOption(puzzle)] != ""
	if !g.Typed {
		g.Settings = settings
	}
	return x.begin(g)
}

// offerPosition gives a refusal the button that plays the position which it offers.
func (x *exchange) offerPosition(puzzle puzzles.Puzzle, err error) error {
	refused, ok := errors.AsType[*puzzles.Refusal](err)
	if !ok || refused.Position == nil || positionOption(puzzle) == "" {
		return err
	}
	return refuse(refused.Reason, x.playButton("button.repaired", subject{puzzle, refused.Position}))
}

func (x *exchange) playButton(label string, s subject) chat.Button {
	return primary(x.commandButton(say(label), "play "+s.puzzle.Name(), values{positionOption(s.puzzle): s.at.String()}))
}
