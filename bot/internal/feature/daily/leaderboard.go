package daily

import (
	"errors"
	"slices"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/store"
)

const (
	ranksAPage   = 10
	lastRankPage = 999 // pages are found by skipping, so the deepest must stay quick
)

// A view is one page of a leaderboard.
type view struct {
	contest
	week   bool // the seven days up to the contest's, added up
	number int
}

// A ranksPress is a view as a button carries it.
type ranksPress struct {
	Day, Number int64
	// Words holds the button's name, which keeps IDs apart, and then any of "week" and "quick".
	Words string
}

var ranksButton = ui.Button[ranksPress]{Action: "ranks", InPlace: true, Fields: func(p *ranksPress) ui.Fields {
	return ui.Fields{First: &p.Day, Second: &p.Number, Text: &p.Words}
}}

// button is for anyone who sees the leaderboard.
func (v view) button(r *ui.Request, name string) chat.Button {
	press := ranksPress{v.day, int64(v.number), name}
	if v.week {
		press.Words += " week"
	}
	if v.quick {
		press.Words += " quick"
	}
	return ranksButton.ForAnyone(r, ui.Say("button."+name), press)
}

func (f *host) pressRanks(r *ui.Request, press ranksPress) (*ui.Page, error) {
	if r.Server == "" || press.Number > lastRankPage || press.Day == 0 {
		return nil, ui.ErrUnknownButton
	}
	words := strings.Split(press.Words, " ")
	v := view{contest{press.Day, slices.Contains(words, "quick")}, slices.Contains(words, "week"), int(press.Number)}
	switch words[0] { // these mean what they say on a message of any age
	case "ranks_today", "ranks_week":
		v.day = f.today(r)
	case "ranks_yesterday":
		v.day = f.today(r) - 1
	}
	return f.ranks(r, v)
}

func (f *host) leaderboard(r *ui.Request, values ui.Values) (*ui.Page, error) {
	if r.Server == "" {
		return f.ownResults(r)
	}
	r.Place(chat.Public)
	return f.ranks(r, view{contest: contest{f.today(r), values["quick"] == "true"}})
}

func (f *host) ranks(r *ui.Request, v view) (*ui.Page, error) {
	today := f.today(r)
	isNew, err := ui.Read(r, func(tx *store.Tx) bool { return isNewVisit(tx, r, today) })
	if isNew {
		err = r.Commit(func(tx *store.Tx) error { return noteVisit(tx, r, today) })
	}
	if err != nil && !errors.Is(err, store.ErrNotSaved) { // a full disk does not keep anyone from reading
		return nil, err
	}
	shown, err := ui.Read(r, func(tx *store.Tx) standings { return readStandings(tx, r.Server, v, v.day == today) })
	if err != nil {
		return nil, err
	}
	p := ui.NewPage()
	shown.write(p, v)
	if v.number > 0 || shown.more {
		back, next := v, v
		back.number, next.number = max(0, v.number-1), v.number+1
		p.Row(ui.DisabledIf(v.number == 0, back.button(r, "back")), ui.DisabledIf(!shown.more, next.button(r, "next")))
	}
	p.Row(otherViews(r, v, today)...)
	p.Row(ui.Primary(v.playButton(r)))
	return p, nil
}

func otherViews(r *ui.Request, shown view, today int64) (buttons []chat.Button) {
	shown.number = 0
	offer := func(name string, v view) {
		if v != shown {
			buttons = append(buttons, v.button(r, name))
		}
	}
	offer("ranks_today", view{contest: contest{today, shown.quick}})
	offer("ranks_yesterday", view{contest: contest{today - 1, shown.quick}})
	offer("ranks_week", view{contest: contest{today, shown.quick}, week: true})
	offer("ranks_full", view{contest: contest{shown.day, false}, week: shown.week})
	offer("ranks_quick", view{contest: contest{shown.day, true}, week: shown.week})
	return buttons
}

// ownResults stands in for the leaderboard outside a server.
func (f *host) ownResults(r *ui.Request) (*ui.Page, error) {
	type result struct {
		contest
		attempt store.Attempt
	}
	var results []result
	err := r.View(func(tx *store.Tx) error {
		for _, attempt := range tx.Attempts(r.User) {
			results = append(results, result{contest{attempt.Day, false}, attempt})
		}
		for _, attempt := range quickAttempts.Of(tx, r.User).Scan("") {
			results = append(results, result{contest{attempt.Day, true}, attempt})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	results = slices.DeleteFunc(results, func(own result) bool { return !own.attempt.Solved })
	slices.SortStableFunc(results, func(a, b result) int { return int(b.day - a.day) })
	p := ui.NewPage(ui.Say("ranks.own"))
	for _, own := range results[:min(len(results), ranksAPage)] {
		key := "ranks.own_result"
		if own.quick {
			key = "ranks.own_quick_result"
		}
		p.Say(ui.Item(ui.Say(key).Text("date", own.date()).Part("result", attemptResult(own.attempt))))
	}
	if len(results) == 0 {
		p.Say(ui.Say("ranks.own_empty"))
	} else {
		streak, err := f.streakSummary(r)
		if err != nil {
			return nil, err
		}
		p.Say(streak.Lines...)
	}
	p.Row(ui.Primary(contest{}.playButton(r)), contest{quick: true}.playButton(r))
	return p, nil
}
