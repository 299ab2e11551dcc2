package tutor

import (
	"errors"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const (
	mostForeseen = 100
	// nearGoal is the estimate below which unrelated games meet by chance.
	nearGoal = 12
	// longestCheckedDaily bounds the replay of an attempt. A longer one has been everywhere.
	longestCheckedDaily = 5000
)

// markAssisted notes that an unfinished game has had help. The caller stores the game.
func (x *exchange) markAssisted(tx *store.Tx, g *store.Game) error {
	g.Assisted, g.Foreseen = true, nil
	if g.Day == 0 {
		return nil
	}
	return x.assistAttempt(tx, g.Day)
}

func (x *exchange) assistAttempt(tx *store.Tx, day int64) error {
	attempt := tx.Attempt(x.user, day)
	attempt.Assisted = true
	return tx.PutAttempt(x.user, attempt)
}

func isUnaided(g store.Game) bool { return g.Status != store.Won && !g.Assisted }

// noteHelp must come between working out any help and showing it. The game need
// not be a stored one. Beside that game, it marks those at stake
// that have been at its start, its position or one of more.
// The other daily attempts remember its start, in case they get there later.
func (x *exchange) noteHelp(g *game, more ...puzzles.Position) error {
	seen := map[string]bool{}
	for _, at := range append(more, g.start, g.at) {
		seen[at.String()] = !at.Solved()
	}
	var helped, warned []int64
	peeked := false // at today's board, before beginning it
	err := x.config.Store.View(func(tx *store.Tx) error {
		for _, other := range x.gamesAtStake(tx, g) {
			if other.ID == g.ID || x.hasBeenAt(tx, other, seen) {
				helped = append(helped, other.ID)
			} else if other.Day != 0 && isFar(g.start) && !slices.Contains(other.Foreseen, g.Start) {
				warned = append(warned, other.ID)
			}
		}
		if board, err := tx.DailyBoard(x.today()); err == nil && seen[board] {
			attempt := tx.Attempt(x.user, x.today())
			peeked = attempt.Game == 0 && !attempt.Assisted
		}
		return nil
	})
	if err != nil || len(helped)+len(warned) == 0 && !peeked {
		return err
	}
	return x.config.Store.Update(func(tx *store.Tx) (err error) {
		if peeked {
			err = x.assistAttempt(tx, x.today())
		}
		for _, id := range slices.Concat(helped, warned) {
			other, missing := tx.Game(x.user, id)
			if missing != nil || !isUnaided(other) {
				continue
			}
			if slices.Contains(helped, id) {
				err = errors.Join(err, x.markAssisted(tx, &other))
			} else {
				other.Foreseen = append(other.Foreseen[max(0, len(other.Foreseen)+1-mostForeseen):], g.Start)
			}
			err = errors.Join(err, tx.PutGame(x.user, other))
		}
		return err
	})
}

// gamesAtStake returns the unaided games that help with this one could concern. A
// typed position may be a copy of any; a dealt one meets an older game only by chance.
func (x *exchange) gamesAtStake(tx *store.Tx, g *game) []store.Game {
	own := slices.Compact([]int64{g.ID, tx.Profile(x.user).Current})
	copied, likeDaily := g.Typed || g.ID == 0, isLikeDaily(g.at)
	var games []store.Game
	if copied || likeDaily {
		games = tx.Games(x.user)
	} else { // this runs on every move that shows a hint, so it reads no more than it must
		for _, id := range own {
			if other, err := tx.Game(x.user, id); err == nil {
				games = append(games, other)
			}
		}
	}
	return slices.DeleteFunc(games, func(other store.Game) bool {
		concerned := copied || slices.Contains(own, other.ID)
		if other.Day != 0 {
			concerned = likeDaily
		}
		return !concerned || !isUnaided(other) || other.Puzzle != g.Puzzle
	})
}

func isFar(at puzzles.Position) bool {
	estimator, ok := at.(puzzles.Estimator)
	return ok && estimator.Estimate() >= nearGoal
}

// hasBeenAt replays a daily's every turn, undone ones too, since one turn may cross several positions.
func (x *exchange) hasBeenAt(tx *store.Tx, g store.Game, seen map[string]bool) bool {
	if seen[g.Start] || seen[g.Position] || g.Day != 0 && g.Played > longestCheckedDaily {
		return true
	}
	if g.Day == 0 {
		return false
	}
	entries, _ := tx.Log(x.user, g)
	for _, entry := range entries {
		from, err := x.restore(g.Puzzle, g.Variant, entry.From)
		if err != nil { // an undo has no position
			continue
		}
		line, _ := puzzles.Replay(from.at, asMoves(entry.Moves))
		if slices.ContainsFunc(line, func(at puzzles.Position) bool { return seen[at.String()] }) {
			return true
		}
	}
	return false
}

// noteArrival marks a daily whose moves have reached a position that its player had help with.
func (x *exchange) noteArrival(tx *store.Tx, g *game, line []puzzles.Position) error {
	if len(g.Foreseen) > 0 && slices.ContainsFunc(line, func(at puzzles.Position) bool { return slices.Contains(g.Foreseen, at.String()) }) {
		return x.markAssisted(tx, &g.Game)
	}
	return nil
}
