// Package analyse answers questions about positions: /solve, /solvable and /count.
package analyse

import (
	"embed"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles/hanoi"
)

//go:embed texts
var texts embed.FS

type analyst struct {
	games  *game.Rules
	desk   *help.Desk
	screen *screen.Screen
}

// New returns the feature. /solvable exists only with the sliding puzzle, and /count with the Tower of Hanoi.
func New(games *game.Rules, desk *help.Desk, shown *screen.Screen) feature.Feature {
	f := &analyst{games, desk, shown}
	file := ui.Option{Name: "file", Key: "option.file", Kind: chat.Upload}
	commands := []ui.Command{
		{Name: "solve", Run: f.solve, Options: append(shown.ChoiceOptions(),
			ui.Option{Name: "metric", Choices: ui.Choices("solve.metric", singleMetric, lineMetric)}, ui.Option{Name: "all", Kind: chat.Boolean}, file)},
		{Name: "Solve this puzzle", Key: "command.solve_message", Run: f.solveMessage, OnMessage: true},
	}
	if games.Puzzles.Named(slideName) != nil {
		commands = append(commands, ui.Command{Name: "solvable", Run: f.solvable, Options: []ui.Option{{Name: "board"}, {Name: "goal", Key: "option.goal"}, file}})
	}
	if tower, ok := games.Puzzles.Named("hanoi").(*hanoi.Puzzle); ok {
		commands = append(commands, countCommand(desk, tower))
	}
	return feature.Feature{
		Texts: texts, Commands: commands,
		Routes: []ui.Route{screen.SolveButton.Route(f.pressSolve), firstStepButton.Route(f.pressStep), stepButton.Route(f.pressStep)},
	}
}
