package screen

import (
	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
)

// rules tells a new player what to do.
func rules(s game.Subject) puzzles.Message {
	if at, ok := s.At.(puzzles.Retargeter); ok {
		return at.Rules()
	}
	return ui.Say(s.Kind.Name() + ".rules")
}

// settingsFor returns the options of /play that start a game at a position, with its goal.
func settingsFor(s game.Subject) ui.Values {
	settings := ui.Values{game.PositionOption(s.Kind): s.At.String()}
	if _, ok := s.At.(puzzles.Retargeter); ok && s.At.Variant() != "" {
		settings["goal"] = s.At.Variant()
	}
	return settings
}

// playOtherGoal returns the button, if there is a position, that plays it to the goal that it can reach.
func playOtherGoal(r *ui.Request, puzzle puzzles.Puzzle, at puzzles.Position) []chat.Button {
	aimed, ok := at.(puzzles.Retargeter)
	if !ok {
		return nil
	}
	label := ui.Say(puzzle.Name()+".goal.offer").Part("goal", aimed.GoalName())
	return []chat.Button{r.CommandButton(label, "play "+puzzle.Name(), settingsFor(game.Subject{Kind: puzzle, At: at}))}
}
