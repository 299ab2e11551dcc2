package daily

import (
	"cmp"
	"errors"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func markAttempt(c *game.Change) error {
	if c.Game.Mode() != game.Daily {
		return nil
	}
	attempt := c.Tx.Attempt(c.User, c.Game.Day)
	attempt.Assisted = true
	return c.Tx.PutAttempt(c.User, attempt)
}

// finishAttempt records a result for the day and the server in which the attempt began.
func finishAttempt(c *game.Change) error {
	tx, user, g := c.Tx, c.User, c.Game
	if g.Mode() != game.Daily {
		return nil
	}
	attempt := tx.Attempt(user, g.Day)
	attempt.Solved, attempt.Moves, attempt.Millis = true, g.Count(), g.Millis()
	if err := tx.PutAttempt(user, attempt); err != nil {
		return err
	}
	streak := streakAround(tx, user, g.Day)
	err := ui.ChangeTotals(tx, user, func(totals *store.Totals) {
		totals.LongestStreak = max(totals.LongestStreak, streak)
		streak = totals.LongestStreak
	})
	listings := tx.StreakListings(user)
	if attempt.Server != "" {
		here := store.Listing{Server: attempt.Server, User: user, Name: attempt.Name}
		listings = append(listings, here)
		if !attempt.Assisted && game.InTime(g.Game, c.Now) {
			here.Day, here.Moves, here.Millis = attempt.Day, attempt.Moves, attempt.Millis
			err = errors.Join(err, tx.PutListing(here))
		}
	}
	for _, listing := range listings {
		listing.Streak = streak
		err = errors.Join(err, tx.PutListing(listing))
	}
	return err
}

// streakAround counts the run of solved days that holds this one.
func streakAround(tx *store.Tx, user string, day int64) int {
	if !tx.Attempt(user, day).Solved {
		return 0
	}
	first, last := day, day
	for tx.Attempt(user, first-1).Solved {
		first--
	}
	for tx.Attempt(user, last+1).Solved {
		last++
	}
	return int(last - first + 1)
}

func readStreak(r *ui.Request, day int64) (int, error) {
	return ui.Read(r, func(tx *store.Tx) int { return streakAround(tx, r.User, day) })
}

// streakSummary counts a streak as alive until today is over.
func streakSummary(r *ui.Request) (screen.Extra, error) {
	var current, longest int
	err := r.View(func(tx *store.Tx) error {
		current = cmp.Or(streakAround(tx, r.User, today(r)), streakAround(tx, r.User, today(r)-1))
		longest = tx.Totals(r.User).LongestStreak
		return nil
	})
	return screen.Extra{Lines: []puzzles.Message{ui.Say("stats.streak").Count(current).Int("longest", longest)}}, err
}
