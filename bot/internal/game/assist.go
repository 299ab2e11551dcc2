package game

import (
	"errors"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
	"puzzletutor/store"
)

const (
	mostForeseen = 100
	// nearGoal is the estimate below which unrelated games meet by chance.
	nearGoal = 12
	// longestCheckedDaily bounds the replay of an attempt. A longer one has been everywhere.
	longestCheckedDaily = 5000
	secondsADay         = 24 * 60 * 60
)

// markAssisted notes that an unfinished game has had help.
func (c *Change) markAssisted() error {
	c.Game.Assisted, c.Game.Foreseen = true, nil
	return c.announce(helped)
}

func isUnaided(g store.Game) bool { return g.Status != store.Won && !g.Assisted }

// NoteHelp is for package help alone. The game need not be a stored one. Beside that
// game, it marks those at stake that have been at its start, its position or one of more.
// The other daily attempts remember its start, in case they get there later.
func (r *Rules) NoteHelp(p Player, g *Game, more ...puzzles.Position) error {
	user, today := p.UserID(), p.Time().Unix()/secondsADay
	seen := map[string]bool{}
	for _, at := range append(more, g.Origin, g.At) {
		seen[at.String()] = !at.Solved()
	}
	var helped, mayArrive []int64
	sawTodaysBoard := false
	err := r.store.View(func(tx *store.Tx) error {
		for _, other := range gamesAtStake(tx, user, g) {
			if other.ID == g.ID || r.hasBeenAt(tx, user, other, seen) {
				helped = append(helped, other.ID)
			} else if ModeOf(other).Ranked && isFarFromGoal(g.Origin) && !slices.Contains(other.Foreseen, g.Start) {
				mayArrive = append(mayArrive, other.ID)
			}
		}
		if board, err := tx.DailyBoard(today); err == nil && seen[board] {
			attempt := tx.Attempt(user, today)
			sawTodaysBoard = attempt.Game == 0 && !attempt.Assisted
		}
		return nil
	})
	if err != nil || len(helped)+len(mayArrive) == 0 && !sawTodaysBoard {
		return err
	}
	return r.store.Update(func(tx *store.Tx) (err error) {
		if sawTodaysBoard {
			attempt := tx.Attempt(user, today)
			attempt.Assisted = true
			err = tx.PutAttempt(user, attempt)
		}
		for _, id := range slices.Concat(helped, mayArrive) {
			other, missing := r.Load(tx, user, id)
			if missing != nil || !isUnaided(other.Game) {
				continue
			}
			c := r.newChange(tx, user, p.Time(), other)
			if slices.Contains(helped, id) {
				err = errors.Join(err, c.markAssisted())
			} else {
				other.Foreseen = append(other.Foreseen[max(0, len(other.Foreseen)+1-mostForeseen):], g.Start)
			}
			err = errors.Join(err, c.save())
		}
		return err
	})
}

// gamesAtStake returns the unaided games that help with this one could concern. A
// typed position may be a copy of any; a dealt one meets an older game only by chance.
func gamesAtStake(tx *store.Tx, user string, g *Game) []store.Game {
	own := slices.Compact([]int64{g.ID, tx.Profile(user).Current})
	copied, likeDaily := g.Typed || g.ID == 0, isLikeDaily(g.At)
	var games []store.Game
	if copied || likeDaily {
		games = tx.Games(user)
	} else { // this runs on every move that shows a hint, so it reads no more than it must
		for _, id := range own {
			if other, err := tx.Game(user, id); err == nil {
				games = append(games, other)
			}
		}
	}
	return slices.DeleteFunc(games, func(other store.Game) bool {
		concerned := copied || slices.Contains(own, other.ID)
		if ModeOf(other).Ranked {
			concerned = likeDaily
		}
		return !concerned || !isUnaided(other) || other.Puzzle != g.Puzzle || other.Variant != g.Variant
	})
}

func isLikeDaily(at puzzles.Position) bool {
	board, ok := at.(slide.Board)
	width, height := board.Size()
	return ok && width == 4 && height == 4
}

func isFarFromGoal(at puzzles.Position) bool {
	estimator, ok := at.(puzzles.Estimator)
	return ok && estimator.Estimate() >= nearGoal
}

// hasBeenAt replays a daily's every turn, undone ones too, since one turn may cross several positions.
func (r *Rules) hasBeenAt(tx *store.Tx, user string, g store.Game, seen map[string]bool) bool {
	ranked := ModeOf(g).Ranked
	if seen[g.Start] || seen[g.Position] || ranked && g.Played > longestCheckedDaily {
		return true
	}
	if !ranked {
		return false
	}
	entries, _ := tx.Log(user, g)
	for _, entry := range entries {
		from, err := r.Puzzles.Restore(g.Puzzle, g.Variant, entry.From)
		if err != nil { // an undo has no position
			continue
		}
		line, _ := puzzles.Replay(from.At, asMoves(entry.Moves))
		if slices.ContainsFunc(line, func(at puzzles.Position) bool { return seen[at.String()] }) {
			return true
		}
	}
	return false
}

// noteArrival marks a daily whose moves have reached a position that its player had help with.
func (c *Change) noteArrival(line []puzzles.Position) error {
	foreseen := c.Game.Foreseen
	if len(foreseen) > 0 && slices.ContainsFunc(line, func(at puzzles.Position) bool { return slices.Contains(foreseen, at.String()) }) {
		return c.markAssisted()
	}
	return nil
}
