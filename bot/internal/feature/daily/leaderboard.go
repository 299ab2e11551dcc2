package daily

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/store"
)

const (
	ranksAPage   = 10
	lastRankPage = 999 // pages are found by skipping, so the deepest must stay quick
	streakDay    = 0
)

// A ranksPage is one page of a day's leaderboard.
type ranksPage struct {
	Day, Number int64
	Tag         string // keeps the IDs of Back and Next apart
}

var ranksButton = ui.Button[ranksPage]{Action: "ranks", InPlace: true, Fields: func(p *ranksPage) ui.Fields {
	return ui.Fields{First: &p.Day, Second: &p.Number, Text: &p.Tag}
}}

func leaderboard(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	if r.Server == "" {
		return ownResults(r)
	}
	r.Place(chat.Public)
	return ranks(r, today(r), 0)
}

func pressRanks(r *ui.Request, p ranksPage) (*ui.Page, error) {
	if r.Server == "" || p.Number > lastRankPage {
		return nil, ui.ErrUnknownButton
	}
	return ranks(r, p.Day, int(p.Number))
}

// ranks shows one page of a day's results and of the streaks. Anyone may turn it.
func ranks(r *ui.Request, day int64, number int) (*ui.Page, error) {
	skip, more := number*ranksAPage, false
	list := func(tx *store.Tx, day int64) []store.Listing {
		listings := tx.Ranking(r.Server, day, skip, ranksAPage+1)
		more = more || len(listings) > ranksAPage && number < lastRankPage
		return listings[:min(len(listings), ranksAPage)]
	}
	var results, streaks []store.Listing
	err := r.View(func(tx *store.Tx) error {
		results, streaks = list(tx, day), list(tx, streakDay)
		return nil
	})
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(ui.Say("ranks.title").Text("date", date(day)))
	for i, result := range results {
		p.Say(ui.Say("ranks.result").Int("rank", skip+i+1).Quote("name", result.Name).Count(result.Moves).Text("time", ui.Stopwatch(result.Millis)))
	}
	if len(results) == 0 && number == 0 {
		p.Say(ui.Say("ranks.empty"))
	}
	for i, streak := range streaks {
		if i == 0 {
			p.Paragraph(ui.Say("ranks.streaks"))
		}
		p.Say(ui.Say("ranks.streak").Int("rank", skip+i+1).Quote("name", streak.Name).Count(streak.Streak))
	}
	turn := func(label string, to int) chat.Button {
		return ranksButton.ForAnyone(r, ui.Say("button."+label), ranksPage{day, int64(max(0, to)), label})
	}
	var buttons []chat.Button
	if number > 0 || more {
		buttons = append(buttons, ui.DisabledIf(number == 0, turn("back", number-1)), ui.DisabledIf(!more, turn("next", number+1)))
	}
	p.Row(append(buttons, openDailyButton(r))...)
	return p, nil
}

func ownResults(r *ui.Request) (*ui.Page, error) {
	attempts, err := ui.Read(r, func(tx *store.Tx) []store.Attempt { return tx.Attempts(r.User) })
	if err != nil {
		return nil, err
	}
	attempts = slices.DeleteFunc(attempts, func(a store.Attempt) bool { return !a.Solved })
	p := ui.NewPage(ui.Say("ranks.own"))
	for _, attempt := range slices.Backward(attempts[max(0, len(attempts)-ranksAPage):]) {
		p.Say(ui.Item(ui.Say("ranks.own_result").Text("date", date(attempt.Day)).Part("result", attemptResult(attempt))))
	}
	if len(attempts) == 0 {
		p.Say(ui.Say("ranks.own_empty"))
	} else {
		streak, err := streakSummary(r)
		if err != nil {
			return nil, err
		}
		p.Say(streak.Lines...)
	}
	p.Row(openDailyButton(r))
	return p, nil
}
