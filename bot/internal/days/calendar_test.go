package days

import (
	"path/filepath"
	"testing"
	"time"
	_ "time/tzdata"

	"puzzletutor/store"
)

func openStore(t *testing.T) *store.Store {
	db, err := store.Open(filepath.Join(t.TempDir(), "tutor.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func open(t *testing.T, db *store.Store, name string, now time.Time) *Calendar {
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	c, err := Open(db, zone, now)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Santiago and Havana change their clocks at midnight.
func TestADayIsTheLocalDateAndEndsWhenTheNextBegins(t *testing.T) {
	start := time.Date(2026, 1, 1, 2, 0, 0, 0, time.UTC)
	for _, name := range []string{"UTC", "Asia/Tokyo", "America/Los_Angeles", "America/Santiago", "America/Havana", "Asia/Kathmandu"} {
		c := open(t, openStore(t), name, start)
		for now := start; now.Year() == 2026; now = now.Add(7 * time.Hour) {
			day := c.Day(now)
			end := c.End(day)
			if Date(day) != now.In(c.zone).Format(time.DateOnly) || c.Day(end) != day+1 || c.Day(end.Add(-time.Second)) != day {
				t.Fatalf("%s at %v: the day is %s, and ends at %v", name, now, Date(day), end)
			}
		}
	}
}

// One player plays at each hour of the day, every 24 hours, while the zone changes.
func TestAChangeOfZoneBreaksNoStreakAndRepeatsNoDay(t *testing.T) {
	start := time.Date(2026, 1, 1, 0, 30, 0, 0, time.UTC)
	for _, zones := range [][2]string{
		{"UTC", "Asia/Tokyo"}, {"Asia/Tokyo", "UTC"}, {"Pacific/Pago_Pago", "Pacific/Kiritimati"}, {"Pacific/Kiritimati", "Pacific/Pago_Pago"},
	} {
		for changeAt := 48; changeAt < 72; changeAt += 5 {
			db := openStore(t)
			c := open(t, db, zones[0], start.AddDate(0, -1, 0))
			played := map[int]map[int64]bool{}
			var today int64
			for hour := range 6 * 24 {
				now := start.Add(time.Duration(hour) * time.Hour)
				if hour == changeAt || hour == changeAt+1 { // the second is a plain restart
					c = open(t, db, zones[1], now)
				}
				if c.Day(now) < today {
					t.Fatalf("%v at hour %d: the day went back", zones, changeAt)
				}
				if c.Day(now) > today {
					today = c.Day(now)
					if err := db.Update(func(tx *store.Tx) error { return tx.PutDailyBoard(today, "board") }); err != nil {
						t.Fatal(err)
					}
				}
				if hour < 24 {
					played[hour] = map[int64]bool{}
				}
				own := played[hour%24]
				own[today] = true
				if streak := c.Streak(today, func(day int64) bool { return own[day] }); streak != len(own) {
					t.Fatalf("%v at hour %d: a streak of %d after playing on %v", zones, changeAt, streak, own)
				}
			}
			if streak := c.Streak(today+2, func(day int64) bool { return played[0][day] }); streak != 0 {
				t.Errorf("%v: a missed day leaves a streak of %d", zones, streak)
			}
		}
	}
}
