package game

import (
	"errors"
	"time"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// These stand for a game in place of its ID.
const (
	// Current is the player's own game that was started or touched last.
	Current = 0
	// Open is what typed moves act on: the current game, or if that is not being played, a later practice board.
	Open = -1
)

// A Player is whoever a request comes from.
type Player interface {
	UserID() string
	// Time is the moment of the request.
	Time() time.Time
	// Commit runs an update, unless an earlier delivery of the same request did.
	Commit(func(*store.Tx) error) error
}

// Rules reads and changes games. It is safe for concurrent use once every listener and referee is added.
type Rules struct {
	Puzzles Puzzles

	store     *store.Store
	listeners []Listener
	referees  map[Mode]Referee
}

// NewRules returns rules that nobody listens to yet.
func NewRules(db *store.Store, all Puzzles) *Rules {
	return &Rules{Puzzles: all, store: db, referees: map[Mode]Referee{}}
}

// Listen adds a listener.
func (r *Rules) Listen(listener Listener) { r.listeners = append(r.listeners, listener) }

// Appoint sets the referee of a mode.
func (r *Rules) Appoint(referee Referee) { r.referees[referee.Mode] = referee }

// Load reads one of a user's games, or the [Current] or [Open] one.
func (r *Rules) Load(tx *store.Tx, user string, id int64) (*Game, error) {
	if id == Open {
		return r.loadOpen(tx, user)
	}
	missing := ErrGone
	if id == Current {
		id, missing = tx.Profile(user).Current, ErrNoGame
	}
	head, err := tx.Game(user, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, missing
	} else if err != nil {
		return nil, err
	}
	return r.open(head)
}

func (r *Rules) loadOpen(tx *store.Tx, user string) (*Game, error) {
	own, err := r.Load(tx, user, Current)
	if err == nil && own.Status == store.Playing || err != nil && !errors.Is(err, ErrNoGame) {
		return own, err
	}
	if board, missing := tx.Game(user, tx.Profile(user).Exercise); missing == nil {
		if own == nil || board.Status == store.Playing || board.Touched.After(own.Touched) {
			return r.open(board)
		}
	}
	return own, err
}

func (r *Rules) open(head store.Game) (*Game, error) {
	now, err := r.Puzzles.Restore(head.Puzzle, head.Variant, head.Position)
	if err != nil {
		return nil, err
	}
	start, err := r.Puzzles.Restore(head.Puzzle, head.Variant, head.Start)
	if err != nil {
		return nil, err
	}
	return &Game{head, now, start.At}, nil
}

// Get is Load in a transaction of its own.
func (r *Rules) Get(p Player, id int64) (g *Game, err error) {
	err = r.store.View(func(tx *store.Tx) error {
		g, err = r.Load(tx, p.UserID(), id)
		return err
	})
	return g, err
}

// Standing returns the moves from a game's start to its position.
func (r *Rules) Standing(p Player, g *Game) (moves []puzzles.Move, err error) {
	err = r.store.View(func(tx *store.Tx) error {
		words, err := tx.Standing(p.UserID(), g.Game)
		moves = AsMoves(words)
		return err
	})
	return moves, err
}

// Add stores a new game within a transaction, and makes it the current one.
func (r *Rules) Add(tx *store.Tx, p Player, g *Game) error {
	if err := tx.AddGame(p.UserID(), &g.Game); err != nil {
		return err
	}
	c := r.newChange(tx, p.UserID(), p.Time(), g)
	if err := c.announce(started); err != nil {
		return err
	}
	if err := c.save(); err != nil {
		return err
	}
	return MakeCurrent(tx, p.UserID(), g)
}

// Begin is Add in a transaction of its own.
func (r *Rules) Begin(p Player, g *Game) error {
	return p.Commit(func(tx *store.Tx) error { return r.Add(tx, p, g) })
}

// MakeCurrent lets typed commands act on a game. A practice board never takes the place of the player's own.
func MakeCurrent(tx *store.Tx, user string, g *Game) error {
	profile := tx.Profile(user)
	latest := &profile.Current
	if g.Mode().Practice {
		latest = &profile.Exercise
	}
	if *latest == g.ID {
		return nil
	}
	*latest = g.ID
	return tx.PutProfile(user, profile)
}

// Change applies a change to a game in one transaction, and makes it the current one.
func (r *Rules) Change(p Player, id int64, apply func(*Change) error) (Outcome, error) {
	var outcome Outcome
	err := p.Commit(func(tx *store.Tx) error {
		g, err := r.Load(tx, p.UserID(), id)
		if err != nil {
			return err
		}
		c := r.newChange(tx, p.UserID(), p.Time(), g)
		if err := apply(c); err != nil {
			return err
		}
		g.Touched, outcome = c.Now, c.Outcome
		if err := c.save(); err != nil || id == Current || id == Open {
			return err
		}
		return MakeCurrent(tx, c.User, g)
	})
	return outcome, err
}

// Select makes a game the current one.
func (r *Rules) Select(p Player, id int64) (Outcome, error) {
	return r.Change(p, id, func(*Change) error { return nil })
}

// Resume takes up a game that was given up.
func (r *Rules) Resume(p Player, id int64) (Outcome, error) {
	return r.Change(p, id, func(c *Change) error {
		if c.Game.Status == store.GivenUp {
			c.Game.Status = store.Playing
		}
		return nil
	})
}

func (r *Rules) newChange(tx *store.Tx, user string, now time.Time, g *Game) *Change {
	return &Change{Tx: tx, User: user, Now: now, Outcome: Outcome{Game: g}, rules: r}
}

func (c *Change) save() error { return c.Tx.PutGame(c.User, c.Game.Game) }

// refuse names the game in a refusal, so that its wording can offer a way on.
func (c *Change) refuse(cause error) error { return &Refused{c.Game, cause} }
