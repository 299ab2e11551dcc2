// Package show is Show to channel: it posts a copy of a private page, unless that would spoil an open attempt.
package show

import (
	"embed"
	"encoding/json"
	"errors"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

//go:embed texts
var texts embed.FS

type presenter struct {
	puzzles   game.Puzzles
	directory *feature.Directory
}

// New returns the feature.
func New(all game.Puzzles, directory *feature.Directory) feature.Feature {
	return feature.Feature{Texts: texts, Routes: []ui.Route{screen.CopyButton.Route(presenter{all, directory}.pressCopy)}}
}

// pressCopy posts a page once, so that nobody floods a channel with one button.
func (f presenter) pressCopy(r *ui.Request, id int64) (*ui.Page, error) {
	r.Place(chat.Public)
	var kept screen.Copy
	err := r.Commit(func(tx *store.Tx) error {
		note, err := tx.Note(r.User, id)
		switch {
		case errors.Is(err, store.ErrNotFound), err == nil && json.Unmarshal([]byte(note.Text), &kept) != nil:
			return ui.ErrUnknownButton
		case err != nil:
			return err
		case kept.Shown:
			return puzzles.Refuse(ui.Say("show.already"))
		case f.spoils(r, tx, kept):
			return puzzles.Refuse(ui.Say("show.spoils"))
		}
		encoded, err := json.Marshal(screen.Copy{Shown: true})
		note.Text = string(encoded)
		return errors.Join(err, tx.PutNote(r.User, &note))
	})
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(puzzles.Literal(kept.Text))
	if by := ui.Small(ui.Say("show.by").Quote("name", r.UserName)); r.UserName != "" && r.Fits(p, by) {
		p.Say(by)
	}
	p.Row(kept.Open...)
	return p, nil
}

// spoils reports whether a copy gives away an attempt whose time is not up: the user's own, or one that a feature guards.
func (f presenter) spoils(r *ui.Request, tx *store.Tx, kept screen.Copy) bool {
	contested := f.directory.Contested(r, tx)
	for _, head := range tx.Games(r.User) {
		if !game.ModeOf(head).Ranked || !game.InTime(head, r.Now) {
			continue
		}
		for _, position := range []string{head.Start, head.Position} {
			if s, err := f.puzzles.Restore(head.Puzzle, head.Variant, position); err == nil && !s.At.Solved() {
				contested = append(contested, s)
			}
		}
	}
	return slices.ContainsFunc(kept.Boards, func(code string) bool {
		s, err := f.puzzles.Decode(code)
		return err == nil && s.GivesAway(contested)
	})
}
