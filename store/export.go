package store

import (
	"bytes"
	"context"
	"errors"
	"strings"
)

// An Export is everything that is kept about a user.
type Export struct {
	Format   int            `json:"format"`
	User     string         `json:"user"`
	Profile  Profile        `json:"profile"`
	Totals   Totals         `json:"totals"`
	Games    []ExportedGame `json:"games"`
	Attempts []Attempt      `json:"daily_attempts"`
	Listings []Listing      `json:"leaderboard_entries"`
	Notes    []Note         `json:"button_notes"`
	Receipts []string       `json:"latest_interactions"`
}

// An ExportedGame is a game with its log, as [Entry.String] writes it.
type ExportedGame struct {
	Game
	Log []string `json:"log"`
}

// Export gathers everything that is kept about a user and can still be read.
// The games that it reaches after ctx has ended have a nil Log.
func (tx *Tx) Export(ctx context.Context, user string) Export {
	export := Export{
		Format: formatVersion, User: user, Profile: tx.Profile(user), Totals: tx.Totals(user),
		Games:    []ExportedGame{},
		Attempts: tx.Attempts(user),
		Listings: all[Listing](tx, userKey(user, listingKind)),
		Notes:    all[Note](tx, userKey(user, noteKind)),
		Receipts: strings.Fields(getOrZero[string](tx, userKey(user, receiptsKind))),
	}
	for _, game := range tx.Games(user) {
		var log []string
		if ctx.Err() == nil {
			entries, _ := tx.Log(user, game)
			log = make([]string, len(entries))
			for i, entry := range entries {
				log[i] = entry.String()
			}
		}
		export.Games = append(export.Games, ExportedGame{game, log})
	}
	return export
}

// erasedAtOnce bounds the records that one update deletes, since everyone's moves wait for it.
const erasedAtOnce = 2000

// Erase deletes everything that is kept about a user, beginning with what others can
// see. If it fails, or ctx ends between two of its updates, calling it again deletes the rest.
func (s *Store) Erase(ctx context.Context, user string) error {
	for {
		var keys [][]byte
		err := s.Update(func(tx *Tx) error {
			for key := range scan(tx.users, userPrefix(user)) {
				if keys = append(keys, bytes.Clone(key)); len(keys) == erasedAtOnce {
					break
				}
			}
			return errors.Join(tx.unrankAll(user), tx.deleteKeys(keys))
		})
		if err != nil || len(keys) < erasedAtOnce {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
}
