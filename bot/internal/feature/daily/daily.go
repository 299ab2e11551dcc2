// Package daily is the board of the day: /daily, its streaks and /leaderboard.
package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"embed"
	"math/rand/v2"
	"time"

	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
	"puzzletutor/store"
)

//go:embed texts
var texts embed.FS

const (
	slideName  = "slide"
	dailySide  = 4
	dailyLevel = "daily"

	secondsADay = 24 * 60 * 60
)

type host struct {
	games  *game.Rules
	desk   *help.Desk
	screen *screen.Screen
}

// New returns the feature. /daily exists only with the sliding puzzle.
func New(games *game.Rules, desk *help.Desk, shown *screen.Screen) feature.Feature {
	f := &host{games, desk, shown}
	var commands []ui.Command
	if games.Puzzles.Named(slideName) != nil {
		commands = append(commands, ui.Command{Name: "daily", Run: f.daily})
	}
	return feature.Feature{
		Texts:    texts,
		Commands: append(commands, ui.Command{Name: "leaderboard", Run: leaderboard}),
		Routes:   []ui.Route{shareButton.Route(pressShare), ranksButton.Route(pressRanks)},
		Listener: game.Listener{Helped: markAttempt, Won: finishAttempt},
		Looks:    []screen.Look{{Mode: game.Daily, Title: title, Rules: ui.Small(ui.Say("daily.rules"))}},
		Addition: addToWin,
		Summary:  streakSummary,
		Guard:    isTodaysBoard,
	}
}

func today(r *ui.Request) int64 { return r.Now.Unix() / secondsADay }

func date(day int64) string { return time.Unix(day*secondsADay, 0).UTC().Format(time.DateOnly) }

func title(head store.Game) puzzles.Message {
	return ui.Say("daily.title").Text("date", date(head.Day))
}

func (f *host) daily(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	var g *game.Game
	var attempt store.Attempt
	err := r.Commit(func(tx *store.Tx) (err error) {
		if attempt = tx.Attempt(r.User, today(r)); attempt.Game == 0 {
			g, err = f.begin(r, tx, attempt)
			return err
		}
		if g, err = f.games.Load(tx, r.User, attempt.Game); err != nil {
			return nil // the game is gone, but the attempt stays the one that counts
		}
		return game.MakeCurrent(tx, r.User, g)
	})
	switch {
	case err != nil:
		return nil, err
	case g == nil && attempt.Solved:
		line, err := shareLine(r, attempt)
		p := ui.NewPage(line)
		p.Row(resultButtons(r, attempt.Day)...)
		return p, err
	case g == nil:
		return nil, ui.Refuse(ui.Say("daily.gone"))
	case attempt.Game == 0:
		f.desk.FindParLater(r, g)
	}
	return f.screen.Show(r, game.Outcome{Game: g})
}

func (f *host) begin(r *ui.Request, tx *store.Tx, attempt store.Attempt) (*game.Game, error) {
	board, err := dailyBoard(tx, attempt.Day)
	if err != nil {
		return nil, err
	}
	s, err := f.games.Puzzles.Restore(slideName, "", board)
	if err != nil {
		return nil, err
	}
	g := game.New(s, r.Now)
	g.Day, g.Level, g.Assisted = attempt.Day, dailyLevel, attempt.Assisted
	again, err := game.MarkAttempt(tx, r.User, "daily "+date(attempt.Day), time.Unix((attempt.Day+1)*secondsADay, 0))
	if err != nil {
		return nil, err
	}
	g.Assisted = g.Assisted || again || game.KnewBoard(tx, r.User, g)
	if err := f.games.Add(tx, r, g); err != nil {
		return nil, err
	}
	attempt.Game, attempt.Assisted = g.ID, g.Assisted
	if r.Server != "" {
		attempt.Server, attempt.Name = r.Server, r.UserName
	}
	return g, tx.PutAttempt(r.User, attempt)
}

func isTodaysBoard(r *ui.Request, tx *store.Tx, s game.Subject) bool {
	board, err := tx.DailyBoard(today(r))
	return err == nil && board == s.At.String()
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
