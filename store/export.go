package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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

	// Collections is by name, then by key. [Tx.WriteExport] makes each name a field beside those above.
	Collections map[string]map[string]json.RawMessage `json:"collections,omitempty"`
	// Damaged names what could not be read, as in "totals" or "games/1767323049500".
	Damaged []string `json:"damaged,omitempty"`
}

// An ExportedGame is a game with its log, as [Entry.String] writes it.
type ExportedGame struct {
	Game
	Log []string `json:"log"`
}

// Export gathers in memory everything that is kept about a user. Damage does not fail it.
// The games that it reaches after ctx has ended have a nil Log.
func (tx *Tx) Export(ctx context.Context, user string) Export {
	export := tx.exportWithoutLogs(user)
	for i := 0; i < len(export.Games) && ctx.Err() == nil; i++ {
		game := &export.Games[i]
		game.Log = []string{}
		export.visitLog(tx, game.Game, func(entry string) { game.Log = append(game.Log, entry) })
	}
	return export
}

func (e *Export) visitLog(tx *Tx, game Game, visit func(entry string)) {
	if err := tx.visitEntries(e.User, game.ID, 1, game.Entries, func(entry Entry) { visit(entry.String()) }); err != nil {
		e.Damaged = append(e.Damaged, fmt.Sprintf("games/%d/log", game.ID))
	}
}

func (tx *Tx) exportWithoutLogs(user string) Export {
	e := Export{Format: formatVersion, User: user, Games: []ExportedGame{}, Attempts: []Attempt{}, Listings: []Listing{}, Notes: []Note{}}
	e.Profile, _ = exported[Profile](tx, &e, userPlace(user, profileKind), "profile")
	e.Totals, _ = exported[Totals](tx, &e, userPlace(user, totalsKind), "totals")
	e.Totals.makeMaps()
	for _, id := range tx.gameIDs(user) {
		if game, ok := exported[Game](tx, &e, gamePlace(user, id), fmt.Sprint("games/", id)); ok {
			e.Games = append(e.Games, ExportedGame{Game: game})
		}
	}
	exportAll(tx, &e, attemptKind, "daily_attempts", &e.Attempts)
	exportAll(tx, &e, listingKind, "leaderboard_entries", &e.Listings)
	exportAll(tx, &e, noteKind, "button_notes", &e.Notes)
	receipts, _ := exported[string](tx, &e, userPlace(user, receiptsKind), "latest_interactions")
	e.Receipts = strings.Fields(receipts)
	e.addCollections(tx, collectedKind)
	e.addCollections(tx, memberKind)
	return e
}

func (e *Export) addCollections(tx *Tx, k kind) {
	prefix := userPlace(e.User, k)
	for at := range tx.scan(prefix) {
		name, key := splitCollectionKey(at.key[len(prefix.key):])
		record, ok := exported[json.RawMessage](tx, e, at, name+"/"+key)
		if !ok {
			continue
		}
		if e.Collections == nil {
			e.Collections = map[string]map[string]json.RawMessage{}
		}
		if e.Collections[name] == nil {
			e.Collections[name] = map[string]json.RawMessage{}
		}
		e.Collections[name][key] = record
	}
}

func exportAll[R any](tx *Tx, e *Export, k kind, field string, records *[]R) {
	prefix := userPlace(e.User, k)
	for at := range tx.scan(prefix) {
		if record, ok := exported[R](tx, e, at, fmt.Sprint(field, "/", numberAt(at.key, len(prefix.key)))); ok {
			*records = append(*records, record)
		}
	}
}

// exported reads a record, or lists it as damaged under that name.
func exported[R any](tx *Tx, e *Export, at place, name string) (R, bool) {
	record, err := get[R](tx, at)
	if err != nil && !errors.Is(err, ErrNotFound) {
		e.Damaged = append(e.Damaged, name)
	}
	return record, err == nil
}
