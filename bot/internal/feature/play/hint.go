package play

import (
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
)

func (f *player) hint(r *ui.Request, v ui.Values) (*ui.Page, error) {
	return f.climb(r, game.Climb{Game: screen.MeantGame(r), Style: v["style"]})
}

func (f *player) pressHint(r *ui.Request, hint screen.Hint) (*ui.Page, error) {
	if hint.Style != "" && hint.Style != game.MethodStyle && hint.Style != game.ShortestStyle {
		return nil, ui.ErrUnknownButton
	}
	return f.climb(r, game.Climb{Game: hint.Game, Style: hint.Style, ToTop: hint.Reach == screen.TopRung})
}

func (f *player) climb(r *ui.Request, climb game.Climb) (*ui.Page, error) {
	return f.screen.Change(r, climb.Game, func() (game.Outcome, error) { return f.games.Climb(r, climb) })
}
