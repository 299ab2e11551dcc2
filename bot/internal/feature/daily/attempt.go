package daily

import (
	"errors"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func markAttempt(change *game.Change) error {
	if change.Game.Mode() != game.Daily {
		return nil
	}
	c := contestOf(change.Game.Game)
	attempt := c.attempt(change.Tx, change.User)
	attempt.Assisted = true
	return c.putAttempt(change.Tx, change.User, attempt)
}

// finishAttempt records a result for the day on which the attempt began.
func (f *host) finishAttempt(change *game.Change) error {
	tx, user, g := change.Tx, change.User, change.Game
	if g.Mode() != game.Daily {
		return nil
	}
	c := contestOf(g.Game)
	attempt := c.attempt(tx, user)
	attempt.Solved, attempt.Moves, attempt.Millis = true, g.Count(), g.Millis()
	if err := c.putAttempt(tx, user, attempt); err != nil {
		return err
	}
	streak := f.streak(tx, user, c.day)
	err := ui.ChangeTotals(tx, user, func(totals *store.Totals) { totals.LongestStreak = max(totals.LongestStreak, streak) })
	for _, listing := range tx.StreakListings(user) {
		listing.Streak = tx.Totals(user).LongestStreak
		err = errors.Join(err, tx.PutListing(listing))
	}
	for server, name := range visitedServers(tx, user, attempt) {
		err = errors.Join(err, list(tx, c, attempt, store.Listing{Server: server, User: user, Name: name}))
	}
	return err
}

// isRanked reports whether an attempt has earned a place.
func isRanked(attempt store.Attempt) bool {
	return attempt.Solved && !attempt.Assisted && attempt.Millis <= game.RanksFor.Milliseconds()
}

// streak counts the run of days, up to or around this one, on which the user solved either board.
func (f *host) streak(tx *store.Tx, user string, day int64) int {
	return f.calendar.Streak(day, func(day int64) bool {
		return contest{day, false}.attempt(tx, user).Solved || contest{day, true}.attempt(tx, user).Solved
	})
}

func (f *host) streakSummary(r *ui.Request) (screen.Extra, error) {
	var current, longest int
	err := r.View(func(tx *store.Tx) error {
		current, longest = f.streak(tx, r.User, f.today(r)), tx.Totals(r.User).LongestStreak
		return nil
	})
	return screen.Extra{Lines: []puzzles.Message{ui.Say("stats.streak").Count(current).Int("longest", longest)}}, err
}
