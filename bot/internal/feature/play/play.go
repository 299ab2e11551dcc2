// Package play is playing a game: /play, /move, /undo, /board, /hint and the buttons of a board.
package play

import (
	"context"
	"embed"

	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

//go:embed texts
var texts embed.FS

type player struct {
	games  *game.Rules
	desk   *help.Desk
	screen *screen.Screen
}

// New returns the feature.
func New(games *game.Rules, desk *help.Desk, shown *screen.Screen) feature.Feature {
	f := &player{games, desk, shown}
	var commands []ui.Command
	for _, puzzle := range games.Puzzles {
		commands = append(commands, ui.Command{
			Name: "play " + puzzle.Name(), Key: puzzle.Name() + ".play", Options: ui.PuzzleOptions(puzzle),
			Run: func(r *ui.Request, settings ui.Values) (*ui.Page, error) { return f.start(r, puzzle, settings) },
		})
	}
	return feature.Feature{
		Texts: texts,
		Commands: append(commands,
			ui.Command{Name: "move", Run: f.move, Options: []ui.Option{{Name: "moves", Required: true, Paste: true}}},
			ui.Command{Name: "undo", Run: f.undo},
			ui.Command{Name: "board", Run: f.board},
			ui.Command{Name: "hint", Run: f.hint, Options: []ui.Option{{Name: "style", Choices: ui.Choices("style", game.MethodStyle, game.ShortestStyle)}}},
		),
		Routes: []ui.Route{
			screen.TapButton.Route(f.pressMove),
			screen.PlayButton.Route(f.pressMove),
			rereadButton.Route(f.pressReread),
			screen.UndoButton.Route(f.pressStep(game.Undo)),
			screen.RestartButton.Route(f.pressStep(game.Restart)),
			screen.GiveUpButton.Route(f.pressStep(game.GiveUp)),
			screen.ResumeButton.Route(f.pressChange(games.Resume)),
			screen.ShowButton.Route(f.pressChange(games.Select)),
			screen.HideButton.Route(f.pressChange(games.HideHint)),
			screen.HintButton.Route(f.pressHint),
		},
	}
}

func (f *player) start(r *ui.Request, puzzle puzzles.Puzzle, settings ui.Values) (*ui.Page, error) {
	screen.Place(r, store.Game{})
	start, err := help.Quick(f.desk, r, func(ctx context.Context) (puzzles.Start, error) {
		return puzzle.Start(ctx, puzzles.Settings(settings), r.Random())
	})
	if err != nil {
		return nil, offerPaste(r, puzzle, settings, screen.OfferPosition(r, puzzle, err))
	}
	g := game.New(game.Subject{Kind: puzzle, At: start.Position}, r.Now)
	g.Level, g.Limit, g.Typed = start.Level, start.Limit, settings[game.PositionOption(puzzle)] != ""
	if !g.Typed {
		g.Settings = settings
	}
	return f.screen.Begin(r, g)
}

// pressChange answers a button whose change holds whichever board it was on.
func (f *player) pressChange(change func(game.Player, int64) (game.Outcome, error)) func(*ui.Request, screen.Shown) (*ui.Page, error) {
	return func(r *ui.Request, shown screen.Shown) (*ui.Page, error) {
		return f.screen.Change(r, shown.Game, func() (game.Outcome, error) { return change(r, shown.Game) })
	}
}
