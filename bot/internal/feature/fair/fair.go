// Package fair carries out what the rule of game/fair.go leaves to the conversation:
// going on after the question, and deleting the marks of contests that have ended.
package fair

import (
	"context"
	"embed"
	"encoding/json"
	"time"

	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
)

//go:embed texts
var texts embed.FS

const sweepEvery = time.Minute

// New returns the feature.
func New(games *game.Rules, directory *feature.Directory) feature.Feature {
	return feature.Feature{
		Texts: texts,
		Routes: []ui.Route{screen.ConsentButton.Route(func(r *ui.Request, encoded string) (*ui.Page, error) {
			return goOn(r, games, directory, encoded)
		})},
		Run: func(ctx context.Context, unasked feature.Unasked) {
			feature.Every(ctx, sweepEvery, unasked, "deleting the marks of ended attempts failed",
				func(r *ui.Request) error { return games.DropEndedMarks(r.Now) })
		},
	}
}

// goOn marks the attempts that the player was asked about, and answers the request that was held back.
func goOn(r *ui.Request, games *game.Rules, directory *feature.Directory, encoded string) (*ui.Page, error) {
	var held screen.Consent
	if json.Unmarshal([]byte(encoded), &held) != nil {
		return nil, ui.ErrUnknownButton
	}
	if err := games.Forfeit(r, held.Attempts); err != nil {
		return nil, err
	}
	if held.Button == "" && held.Command == "" {
		return ui.NewPage(ui.Say("fair.ask_again")), nil
	}
	r.Button, r.Command, r.Options, r.Board, r.Input = held.Button, held.Command, held.Options, held.Board, held.Input
	r.Submitted = held.Button != "" && held.Input != ""
	return directory.Answer(r)
}
