package tutor

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
	"puzzletutor/store"
)

const (
	dailySide  = 4
	dailyLevel = "daily"

	shareAgainAfter = time.Minute
)

const secondsADay = 24 * 60 * 60

func (x *exchange) today() int64 { return x.now.Unix() / secondsADay }

func date(day int64) string { return time.Unix(day*secondsADay, 0).UTC().Format(time.DateOnly) }

func (x *exchange) daily(values) (*page, error) {
	var g *game
	var attempt store.Attempt
	err := x.commit(func(tx *store.Tx) (err error) {
		if attempt = tx.Attempt(x.user, x.today()); attempt.Game == 0 {
			g, err = x.beginDaily(tx, attempt)
			return err
		}
		if g, err = x.load(tx, attempt.Game); err != nil {
			return nil // the game is gone, but the attempt stays the one that counts
		}
		return x.makeCurrent(tx, g)
	})
	switch {
	case err != nil:
		return nil, err
	case g == nil && attempt.Solved:
		p := newPage(x.shareLine(attempt))
		p.row(x.dailyButtons(attempt.Day)...)
		return p, nil
	case g == nil:
		return nil, refuse(say("daily.gone"))
	case attempt.Game == 0:
		x.pars.offer(parJob{x.user, g.ID, g.subject})
	}
	return x.show(g, scene{})
}

func isLikeDaily(at puzzles.Position) bool {
	board, ok := at.(slide.Board)
	width, height := board.Size()
	return ok && width == dailySide && height == dailySide
}

func (x *exchange) beginDaily(tx *store.Tx, attempt store.Attempt) (*game, error) {
	board, err := dailyBoard(tx, attempt.Day)
	if err != nil {
		return nil, err
	}
	s, err := x.restore(slideName, "", board)
	if err != nil {
		return nil, err
	}
	g := x.newGame(s)
	g.Day, g.Level, g.Assisted = attempt.Day, dailyLevel, attempt.Assisted || x.triedBoard(tx, board)
	if err := x.add(tx, g); err != nil {
		return nil, err
	}
	attempt.Game, attempt.Assisted = g.ID, g.Assisted
	if x.request.Server != "" {
		attempt.Server, attempt.Name = x.request.Server, x.request.UserName
	}
	return g, tx.PutAttempt(x.user, attempt)
}

// triedBoard reports whether the user has had help in a game of their own on this board.
func (x *exchange) triedBoard(tx *store.Tx, board string) bool {
	return slices.ContainsFunc(tx.Games(x.user), func(g store.Game) bool { return g.Start == board && g.Assisted })
}

// dailyBoard draws a day's board from the database's secret, and stores it, since generators change.
func dailyBoard(tx *store.Tx, day int64) (string, error) {
	if board, err := tx.DailyBoard(day); err == nil {
		return board, nil
	}
	mac := hmac.New(sha256.New, tx.Secret())
	mac.Write([]byte(date(day)))
	board, err := slide.Random(dailySide, dailySide, rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil)))))
	if err != nil {
		return "", err
	}
	return board.String(), tx.PutDailyBoard(day, board.String())
}

// finishDaily records a result for the day and the server in which the attempt began.
func (x *exchange) finishDaily(tx *store.Tx, g *game) error {
	attempt := tx.Attempt(x.user, g.Day)
	attempt.Solved, attempt.Moves, attempt.Millis = true, count(g.Game), g.millis()
	if err := tx.PutAttempt(x.user, attempt); err != nil {
		return err
	}
	streak := x.streakAround(tx, g.Day)
	err := changeTotals(tx, x.user, func(totals *store.Totals) {
		totals.LongestStreak = max(totals.LongestStreak, streak)
		streak = totals.LongestStreak
	})
	listings := tx.StreakListings(x.user)
	if attempt.Server != "" {
		here := store.Listing{Server: attempt.Server, User: x.user, Name: attempt.Name}
		listings = append(listings, here)
		if !attempt.Assisted {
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
func (x *exchange) streakAround(tx *store.Tx, day int64) int {
	if !tx.Attempt(x.user, day).Solved {
		return 0
	}
	first, last := day, day
	for tx.Attempt(x.user, first-1).Solved {
		first--
	}
	for tx.Attempt(x.user, last+1).Solved {
		last++
	}
	return int(last - first + 1)
}

// currentStreak stays alive until today is over.
func (x *exchange) currentStreak() int {
	return read(x, func(tx *store.Tx) int {
		if streak := x.streakAround(tx, x.today()); streak > 0 {
			return streak
		}
		return x.streakAround(tx, x.today()-1)
	})
}

func (x *exchange) dailyButtons(day int64) []chat.Button {
	return []chat.Button{
		styled(chat.Success, x.button(say("button.share"), shareAction, press{first: day})),
		x.commandButton(say("button.leaderboard"), "leaderboard", nil),
	}
}

// shareLine tells nothing of the board, not even its shortest length.
func (x *exchange) shareLine(attempt store.Attempt) puzzles.Message {
	streak := read(x, func(tx *store.Tx) int { return x.streakAround(tx, attempt.Day) })
	return say("daily.share").Text("date", date(attempt.Day)).Part("result", attemptResult(attempt)).Count(streak)
}

func attemptResult(attempt store.Attempt) puzzles.Message {
	key := "daily.result"
	if attempt.Assisted {
		key = "daily.result_assisted"
	}
	return say(key).Count(attempt.Moves).Text("time", stopwatch(attempt.Millis))
}

func (x *exchange) pressShare(pressed press) (*page, error) {
	x.place(chat.Public)
	var attempt store.Attempt
	err := x.commit(func(tx *store.Tx) error {
		switch attempt = tx.Attempt(x.user, pressed.first); {
		case !attempt.Solved:
			return x.unknownButton()
		case x.now.Sub(time.Unix(attempt.Shared, 0)).Abs() < shareAgainAfter:
			return refuse(say("daily.just_shared"))
		}
		attempt.Shared = x.now.Unix()
		return tx.PutAttempt(x.user, attempt)
	})
	if err != nil {
		return nil, err
	}
	line := x.shareLine(attempt)
	if x.request.UserName != "" {
		line = say("daily.shared_by").Quote("name", x.request.UserName).Part("line", line)
	}
	p := newPage(line)
	p.row(x.openDailyButton())
	return p, nil
}

// openDailyButton is for anyone who sees it.
func (x *exchange) openDailyButton() chat.Button {
	return chat.Button{ID: buttonID(runAction, "", commandPress("daily", nil)), Label: x.render(say("button.daily"))}
}
