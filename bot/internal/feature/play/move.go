package play

import (
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
)

func (f *player) undo(r *ui.Request, _ ui.Values) (*ui.Page, error) { return f.typed(r, game.Undo) }

func (f *player) typed(r *ui.Request, step game.Step) (*ui.Page, error) {
	id := screen.MeantGame(r)
	return f.screen.Change(r, id, func() (game.Outcome, error) { return f.games.Type(r, id, step) })
}

func (f *player) pressMove(r *ui.Request, moves screen.Moves) (*ui.Page, error) {
	return f.pressStep(game.Move(moves.Input))(r, moves.Shown)
}

func (f *player) pressStep(step game.Step) func(*ui.Request, screen.Shown) (*ui.Page, error) {
	return func(r *ui.Request, shown screen.Shown) (*ui.Page, error) {
		press := game.Press{Game: shown.Game, Revision: shown.Revision, Message: r.Message}
		return f.screen.Change(r, shown.Game, func() (game.Outcome, error) { return f.games.Tap(r, press, step) })
	}
}
