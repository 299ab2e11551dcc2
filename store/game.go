package store

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// How many games a user keeps. Finished ones go first, then the longest untouched.
const (
	keptGames    = 200
	keptPractice = 20
)

// A Game is the head of a game: all that a move needs, however long the log is.
type Game struct {
	ID       int64             `json:"id"`
	Puzzle   string            `json:"puzzle"`
	Variant  string            `json:"variant,omitempty"`
	Start    string            `json:"start"`
	Position string            `json:"position"`
	Settings map[string]string `json:"settings,omitempty"` // the options that deal another game like it
	Level    string            `json:"level,omitempty"`
	Limit    int               `json:"limit,omitempty"`
	Typed    bool              `json:"typed,omitempty"` // its start was chosen, or seen before
	Day      int64             `json:"day,omitempty"`   // of a daily puzzle, counted from 1970
	Practice *Practice         `json:"practice,omitempty"`

	Status  Status    `json:"status,omitempty"`
	Started time.Time `json:"started"`
	Touched time.Time `json:"touched"`
	Ended   time.Time `json:"ended,omitzero"`

	Moves   int   `json:"moves,omitempty"`   // single moves that stand
	Played  int   `json:"played,omitempty"`  // single moves, with those taken back
	Entries int64 `json:"entries,omitempty"` // length of the log, and so the board's revision
	Top     int64 `json:"top,omitempty"`     // the entry that an undo takes back; 0 for none
	Taps    Taps  `json:"taps,omitzero"`

	Assisted  bool   `json:"assisted,omitempty"`
	Hints     int    `json:"hints,omitempty"`
	Ladder    Ladder `json:"ladder,omitzero"`
	Par       int    `json:"par,omitempty"` // length of the best solution known; 0 until worked out
	ParProved bool   `json:"par_proved,omitempty"`
}

// A Status tells whether a game is over.
type Status string

// The statuses.
const (
	Playing Status = ""
	Won     Status = "won"
	GivenUp Status = "given up"
)

// Practice marks a board that belongs to a lesson or to a retry from a review.
type Practice struct {
	Lesson  string `json:"lesson,omitempty"` // empty for a retry
	Page    int    `json:"page,omitempty"`
	Settled int    `json:"settled,omitempty"` // it ends when this many pieces are finished; 0 for the whole puzzle
}

// Ladder is the hint that a game's message shows.
type Ladder struct {
	Style   string `json:"style,omitempty"`
	Rung    int    `json:"rung,omitempty"`
	Settled []int  `json:"settled,omitempty"` // the pieces that were finished when its stage began
}

// Taps remembers the latest presses, to tell quick play from a click on an older board.
type Taps struct {
	Message string `json:"message,omitempty"`
	Recent  []Tap  `json:"recent,omitempty"`
}

// A Tap is one press that changed the board.
type Tap struct {
	Revision int64  `json:"revision"` // of the board that was pressed
	Input    string `json:"input"`
	At       int64  `json:"at"` // Unix milliseconds
}

// An Entry of a game's log is a turn, or the undoing of one.
type Entry struct {
	Undo  bool     `json:"undo,omitempty"`
	Moves []string `json:"moves,omitempty"`
	From  string   `json:"from,omitempty"`  // the position before the turn
	Below int64    `json:"below,omitempty"` // the game's Top before the turn
}

// AddGame gives the game its ID, stores it and drops the games beyond the limit.
func (tx *Tx) AddGame(user string, game *Game) error {
	keys := tx.keys(userKey(user, gameKind))
	game.ID = nextID(keys, game.Started)
	if err := tx.makeRoom(user, keys, game.Practice != nil); err != nil {
		return err
	}
	return tx.PutGame(user, *game)
}

func (tx *Tx) makeRoom(user string, keys [][]byte, practice bool) error {
	kept := keptGames
	if practice {
		kept = keptPractice
	}
	if len(keys) < kept {
		return nil
	}
	var games []Game
	for _, key := range keys {
		game, err := get[Game](tx, tx.users, key)
		if err != nil {
			game = Game{ID: lastNumber(key), Status: GivenUp} // damaged: the first to go
		}
		if (game.Practice != nil) == practice {
			games = append(games, game)
		}
	}
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(keepRank(a), keepRank(b)), a.Touched.Compare(b.Touched), cmp.Compare(a.ID, b.ID))
	})
	for _, game := range games[:max(0, len(games)+1-kept)] {
		err := errors.Join(tx.deleteAll(userKey(user, logKind, game.ID)), tx.deleteAll(userKey(user, gameKind, game.ID)))
		if err != nil {
			return err
		}
	}
	return nil
}

func keepRank(game Game) int {
	if game.Status == Playing {
		return 1
	}
	return 0
}

// Game returns one of a user's games, or [ErrNotFound] or [ErrDamaged].
func (tx *Tx) Game(user string, id int64) (Game, error) {
	return get[Game](tx, tx.users, userKey(user, gameKind, id))
}

// Games returns a user's sound games, oldest first.
func (tx *Tx) Games(user string) []Game { return all[Game](tx, userKey(user, gameKind)) }

// PutGame stores the head of a game.
func (tx *Tx) PutGame(user string, game Game) error {
	return put(tx, tx.users, userKey(user, gameKind, game.ID), game)
}

// Play logs a turn that leads to a position, and updates game. The caller stores that.
func (tx *Tx) Play(user string, game *Game, moves []string, position string) error {
	if err := tx.appendEntry(user, game, Entry{Moves: moves, From: game.Position, Below: game.Top}); err != nil {
		return err
	}
	game.Top, game.Position = game.Entries, position
	game.Moves += len(moves)
	game.Played += len(moves)
	return nil
}

// Undo logs that the last standing turn is taken back, and updates game. The
// caller stores that. It returns the turn's moves, or [ErrNotFound] at the start.
func (tx *Tx) Undo(user string, game *Game) ([]string, error) {
	if game.Top == 0 {
		return nil, ErrNotFound
	}
	turn, err := get[Entry](tx, tx.users, userKey(user, logKind, game.ID, game.Top))
	if err != nil {
		return nil, ErrDamaged
	}
	if err := tx.appendEntry(user, game, Entry{Undo: true}); err != nil {
		return nil, err
	}
	game.Top, game.Position = turn.Below, turn.From
	game.Moves -= len(turn.Moves)
	return turn.Moves, nil
}

func (tx *Tx) appendEntry(user string, game *Game, entry Entry) error {
	game.Entries++
	return put(tx, tx.users, userKey(user, logKind, game.ID, game.Entries), entry)
}

// Log returns a game's whole log, or its sound entries and [ErrDamaged].
func (tx *Tx) Log(user string, game Game) ([]Entry, error) {
	entries := all[Entry](tx, userKey(user, logKind, game.ID))
	if int64(len(entries)) < game.Entries {
		return entries, ErrDamaged
	}
	return entries[:game.Entries], nil // the log may have grown since game was read
}
