package daily

import (
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const shareAgainAfter = time.Minute

var shareButton = ui.Button[int64]{Action: "share", Fields: func(day *int64) ui.Fields { return ui.Fields{First: day} }}

func addToWin(r *ui.Request, outcome game.Outcome) (screen.Extra, error) {
	g := outcome.Game
	if g.Mode() != game.Daily || g.Status != store.Won {
		return screen.Extra{}, nil
	}
	streak, err := readStreak(r, g.Day)
	return screen.Extra{Lines: []puzzles.Message{ui.Say("daily.streak").Count(streak)}, Buttons: resultButtons(r, g.Day)}, err
}

func resultButtons(r *ui.Request, day int64) []chat.Button {
	return []chat.Button{
		ui.Styled(chat.Success, shareButton.New(r, ui.Say("button.share"), day)),
		r.CommandButton(ui.Say("button.leaderboard"), "leaderboard", nil),
	}
}

// shareLine tells nothing of the board, not even its shortest length.
func shareLine(r *ui.Request, attempt store.Attempt) (puzzles.Message, error) {
	streak, err := readStreak(r, attempt.Day)
	return ui.Say("daily.share").Text("date", date(attempt.Day)).Part("result", attemptResult(attempt)).Count(streak), err
}

func attemptResult(attempt store.Attempt) puzzles.Message {
	key := "daily.result"
	if attempt.Assisted {
		key = "daily.result_assisted"
	}
	return ui.Say(key).Count(attempt.Moves).Text("time", ui.Stopwatch(attempt.Millis))
}

func pressShare(r *ui.Request, day int64) (*ui.Page, error) {
	r.Place(chat.Public)
	var attempt store.Attempt
	err := r.Commit(func(tx *store.Tx) error {
		switch attempt = tx.Attempt(r.User, day); {
		case !attempt.Solved:
			return ui.ErrUnknownButton
		case r.Now.Sub(time.Unix(attempt.Shared, 0)).Abs() < shareAgainAfter:
			return puzzles.Refuse(ui.Say("daily.just_shared"))
		}
		attempt.Shared = r.Now.Unix()
		return tx.PutAttempt(r.User, attempt)
	})
	if err != nil {
		return nil, err
	}
	line, err := shareLine(r, attempt)
	if err != nil {
		return nil, err
	}
	if r.UserName != "" {
		line = ui.Say("daily.shared_by").Quote("name", r.UserName).Part("line", line)
	}
	p := ui.NewPage(line)
	p.Row(openDailyButton(r))
	return p, nil
}

func openDailyButton(r *ui.Request) chat.Button {
	return r.OpenButton(ui.Say("button.daily"), "daily", nil)
}
