package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"math/rand/v2"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/days"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
	"puzzletutor/store"
)

// The 3x3's records, by date. The 4x4's have places of their own in the store.
var (
	quickBoards   = store.NewSharedCollection[string]("quick_boards")
	quickAttempts = store.NewUserCollection[store.Attempt]("quick_attempts")
)

// A contest is one of the two boards of a day.
type contest struct {
	day   int64
	quick bool
}

func contestOf(head store.Game) contest { return contest{head.Day, head.Quick} }

func contestsOf(day int64) [2]contest { return [2]contest{{day, false}, {day, true}} }

func (c contest) other() contest { return contest{c.day, !c.quick} }

func (c contest) date() string { return days.Date(c.day) }

func (c contest) name() string {
	if c.quick {
		return "quick " + c.date()
	}
	return "daily " + c.date()
}

// kind names the board without its date.
func (c contest) kind() puzzles.Message {
	if c.quick {
		return ui.Say("daily.quick")
	}
	return ui.Say("daily.full")
}

func (c contest) title() puzzles.Message {
	return ui.Say("daily.title").Part("kind", c.kind()).Text("date", c.date())
}

// playButton opens today's board of this size, for whoever sees it.
func (c contest) playButton(r *ui.Request) chat.Button {
	if c.quick {
		return r.OpenButton(ui.Say("button.daily_quick"), "daily", c.options())
	}
	return r.OpenButton(ui.Say("button.daily"), "daily", c.options())
}

// options chooses this size in a command.
func (c contest) options() ui.Values {
	if c.quick {
		return ui.Values{"quick": "true"}
	}
	return nil
}

// attempt is empty, but for its day, if the user has made none.
func (c contest) attempt(tx *store.Tx, user string) store.Attempt {
	if !c.quick {
		return tx.Attempt(user, c.day)
	}
	attempt, _ := quickAttempts.Of(tx, user).Get(c.date())
	attempt.Day = c.day
	return attempt
}

func (c contest) putAttempt(tx *store.Tx, user string, attempt store.Attempt) error {
	if c.quick {
		return quickAttempts.Of(tx, user).Put(c.date(), attempt)
	}
	return tx.PutAttempt(user, attempt)
}

func (c contest) board(tx *store.Tx) (board string, drawn bool) {
	if c.quick {
		return quickBoards.In(tx).Get(c.date())
	}
	board, err := tx.DailyBoard(c.day)
	return board, err == nil
}

// drawBoards draws a day's boards from the database's secret, and stores them, since generators change.
func drawBoards(tx *store.Tx, day int64) error {
	for _, c := range contestsOf(day) {
		if _, drawn := c.board(tx); drawn {
			continue
		}
		if err := c.draw(tx); err != nil {
			return err
		}
	}
	return nil
}

func (c contest) draw(tx *store.Tx) error {
	side, seed := 4, c.date()
	if c.quick {
		side, seed = 3, c.name()
	}
	mac := hmac.New(sha256.New, tx.Secret())
	mac.Write([]byte(seed))
	board, err := slide.Random(side, side, rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil)))))
	switch {
	case err != nil:
		return err
	case c.quick:
		return quickBoards.In(tx).Put(c.date(), board.String())
	}
	return tx.PutDailyBoard(c.day, board.String())
}
