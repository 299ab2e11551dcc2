package days

import (
	"cmp"
	"slices"

	"puzzletutor/store"
)

const (
	// Week is the number of days that are added up.
	Week = 7
	// weekDepth bounds the work of a week's ranking: only so many of each day's best count.
	weekDepth = 1000
)

// A Ranking is one server's results on one of the two puzzles of each day.
type Ranking struct {
	Server string
	Quick  bool // the 3x3, not the 4x4
}

// Name is what a store.Listing of this ranking has for its server.
func (r Ranking) Name() string {
	if r.Quick {
		return r.Server + "/3x3"
	}
	return r.Server
}

// Day returns up to count of a day's results, best first, after skipping some.
func (r Ranking) Day(tx *store.Tx, day int64, skip, count int) []store.Listing {
	return tx.Ranking(r.Name(), day, skip, count)
}

// A Total is one player's results of a week, added up.
type Total struct {
	User, Name  string
	Days, Moves int
	Millis      int64
}

// Week ranks the seven days up to last: by days solved, then by moves, then by time.
func (r Ranking) Week(tx *store.Tx, last int64) []Total {
	var totals []Total
	places := map[string]int{}
	for day := last; day > max(last-Week, 0); day-- { // the latest name is met first
		for _, result := range r.Day(tx, day, 0, weekDepth) {
			if _, known := places[result.User]; !known {
				places[result.User], totals = len(totals), append(totals, Total{User: result.User, Name: result.Name})
			}
			total := &totals[places[result.User]]
			total.Days, total.Moves, total.Millis = total.Days+1, total.Moves+result.Moves, total.Millis+result.Millis
		}
	}
	slices.SortStableFunc(totals, func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Days, a.Days), cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.Millis, b.Millis))
	})
	return totals
}

// ServerStreak counts the days in a row on which someone is in one of a server's rankings.
func (c *Calendar) ServerStreak(tx *store.Tx, server string, today int64) int {
	return c.Streak(today, func(day int64) bool {
		return len(Ranking{server, false}.Day(tx, day, 0, 1)) > 0 || len(Ranking{server, true}.Day(tx, day, 0, 1)) > 0
	})
}
