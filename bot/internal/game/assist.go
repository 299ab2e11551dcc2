package game

import (
	"errors"

	"puzzletutor/store"
)

// A HelpKind tells what a player is about to be shown.
type HelpKind uint8

// The kinds of help.
const (
	SolverHelp HelpKind = iota // a solution, a review or a search
	LadderHelp                 // the rungs of its hint that the game's player has climbed
	LessonHelp                 // anything about a board that a lesson set
)

// Help is what a player is about to be shown.
type Help struct {
	Game *Game // it need not be a stored one
	Kind HelpKind
}

// markAssisted notes that a game has had help.
func (c *Change) markAssisted() error {
	c.Game.Assisted = true
	if c.HintAsked {
		c.Game.noteRung()
	} else {
		c.Game.Coaching.Spoiled = true
	}
	return c.announce(helped)
}

// NoteHelp is for package help alone. It marks the unfinished games that start or stand
// where the help does. If the help would cost an attempt its rank, it returns [AtStake] instead.
func (r *Rules) NoteHelp(p Player, help Help) error {
	if help.Kind == LadderHelp && !help.reachesOtherGames() {
		return nil // climbing marked the game, and this runs for every move that shows a hint
	}
	user := p.UserID()
	var helped []int64
	err := r.store.View(func(tx *store.Tx) error {
		heads := tx.Games(user)
		helped = help.concerns(heads)
		if !help.reachesOtherGames() {
			return nil
		}
		return r.askFirst(heads, help, p.Time())
	})
	isTyped := help.Game.ID == 0 && help.Kind == SolverHelp
	if err != nil || len(helped) == 0 && !isTyped {
		return err
	}
	return r.store.Update(func(tx *store.Tx) error {
		if isTyped {
			if err := rememberBoard(tx, user, help.Game.Subject); err != nil {
				return err
			}
		}
		return r.mark(tx, p, helped)
	})
}

// concerns returns the unfinished games that the help is with. A position that
// the player chose may be a copy of any game; a dealt one meets another only by chance.
func (h Help) concerns(heads []store.Game) (ids []int64) {
	g := h.Game
	var shown map[string]bool
	if g.ID == 0 || g.Typed {
		shown = map[string]bool{g.Start: !g.Origin.Solved(), g.Position: !g.At.Solved()}
	}
	for _, head := range heads {
		copied := head.Puzzle == g.Puzzle && head.Variant == g.Variant && (shown[head.Start] || shown[head.Position])
		isNews := h.Kind != LadderHelp || !head.Assisted
		if (head.ID == g.ID || copied) && isNews && head.Status != store.Won {
			ids = append(ids, head.ID)
		}
	}
	return ids
}

// mark passes over games that are gone, or whose results are final.
func (r *Rules) mark(tx *store.Tx, p Player, ids []int64) error {
	for _, id := range ids {
		g, err := r.Load(tx, p.UserID(), id)
		if errors.Is(err, ErrGone) || err == nil && g.Status == store.Won && !CanRank(g.Game, p.Time()) {
			continue
		} else if err != nil {
			return err
		}
		c := r.newChange(tx, p.UserID(), p.Time(), g)
		if err := errors.Join(c.markAssisted(), c.save()); err != nil {
			return err
		}
	}
	return nil
}
