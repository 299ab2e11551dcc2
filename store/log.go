package store

import (
	"strings"
)

// An Entry of a game's log is a turn, a restart, or the undoing of either.
type Entry struct {
	Undo    bool     `json:"undo,omitempty"`
	Restart bool     `json:"restart,omitempty"`
	Count   int      `json:"count,omitempty"` // the game's Moves before the turn
	Moves   []string `json:"moves,omitempty"`
	From    string   `json:"from,omitempty"`  // the position before the turn
	Below   int64    `json:"below,omitempty"` // the game's Top before the turn
}

// Play logs a turn that leads to a position, and updates game. The caller stores that.
func (tx *Tx) Play(user string, game *Game, moves []string, position string) error {
	if err := tx.push(user, game, Entry{Moves: moves}); err != nil {
		return err
	}
	game.Position = position
	game.Moves += len(moves)
	game.Played += len(moves)
	return nil
}

// Restart logs a return to the start, and updates game. The caller stores that.
func (tx *Tx) Restart(user string, game *Game) error {
	if err := tx.push(user, game, Entry{Restart: true}); err != nil {
		return err
	}
	game.Position, game.Moves = game.Start, 0
	return nil
}

// push logs an entry with all that undoing it needs.
func (tx *Tx) push(user string, game *Game, entry Entry) error {
	entry.From, entry.Count, entry.Below = game.Position, game.Moves, game.Top
	game.Top = game.Entries + 1
	return tx.appendEntry(user, game, entry)
}

// Undo logs that the last standing entry is taken back, and updates game. The
// caller stores that. It returns that entry, or [ErrNotFound] if there is none.
func (tx *Tx) Undo(user string, game *Game) (Entry, error) {
	if game.Top == 0 {
		return Entry{}, ErrNotFound
	}
	entry, err := get[Entry](tx, entryPlace(user, game.ID, game.Top))
	if err != nil {
		return Entry{}, ErrDamaged
	}
	game.Position, game.Moves, game.Top = entry.From, entry.Count, entry.Below
	return entry, tx.appendEntry(user, game, Entry{Undo: true})
}

func (tx *Tx) appendEntry(user string, game *Game, entry Entry) error {
	game.Entries++
	return put(tx, entryPlace(user, game.ID, game.Entries), entry)
}

// Log returns a game's whole log, or its sound entries and [ErrDamaged].
func (tx *Tx) Log(user string, game Game) ([]Entry, error) {
	entries := make([]Entry, 0, game.Entries)
	err := tx.visitLog(user, game, func(entry Entry) { entries = append(entries, entry) })
	return entries, err
}

// visitLog visits the sound entries of a log in order, and returns [ErrDamaged] if it has others.
func (tx *Tx) visitLog(user string, game Game, visit func(Entry)) (damage error) {
	for number := int64(1); number <= game.Entries; number++ {
		if entry, err := get[Entry](tx, entryPlace(user, game.ID, number)); err == nil {
			visit(entry)
		} else {
			damage = ErrDamaged
		}
	}
	return damage
}

// Standing returns the moves that lead from a game's start to its position:
// those since the last restart that were not taken back.
func (tx *Tx) Standing(user string, game Game) ([]string, error) {
	entries, err := tx.Log(user, game)
	if err != nil {
		return nil, err
	}
	moves := make([]string, game.Moves)
	for top := game.Top; top > 0 && !entries[top-1].Restart; top = entries[top-1].Below {
		copy(moves[entries[top-1].Count:], entries[top-1].Moves)
	}
	return moves, nil
}

// String returns the entry's moves, "undo" or "restart".
func (e Entry) String() string {
	switch {
	case e.Undo:
		return "undo"
	case e.Restart:
		return "restart"
	default:
		return strings.Join(e.Moves, " ")
	}
}
