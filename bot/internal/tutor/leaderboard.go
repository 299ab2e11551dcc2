package tutor

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/store"
)

const (
	ranksAPage   = 10
	lastRankPage = 999 // pages are found by skipping, so the deepest must stay quick
	streakDay    = 0
)

func (x *exchange) leaderboard(values) (*page, error) {
	if x.request.Server == "" {
		return x.ownResults(), nil
	}
	x.place(chat.Public)
	return x.ranks(x.today(), 0), nil
}

func (x *exchange) pressRanks(p press) (*page, error) {
	if x.request.Server == "" || p.second > lastRankPage {
		return nil, x.unknownButton()
	}
	return x.ranks(p.first, int(p.second)), nil
}

// ranks shows one page of a day's results and of the streaks. Anyone may turn it.
func (x *exchange) ranks(day int64, number int) *page {
	skip, more := number*ranksAPage, false
	list := func(day int64) []store.Listing {
		listings := read(x, func(tx *store.Tx) []store.Listing { return tx.Ranking(x.request.Server, day, skip, ranksAPage+1) })
		more = more || len(listings) > ranksAPage && number < lastRankPage
		return listings[:min(len(listings), ranksAPage)]
	}
	p := newPage(say("ranks.title").Text("date", date(day)))
	results := list(day)
	for i, result := range results {
		p.say(say("ranks.result").Int("rank", skip+i+1).Quote("name", result.Name).Count(result.Moves).Text("time", stopwatch(result.Millis)))
	}
	if len(results) == 0 && number == 0 {
		p.say(say("ranks.empty"))
	}
	for i, streak := range list(streakDay) {
		if i == 0 {
			p.paragraph(say("ranks.streaks"))
		}
		p.say(say("ranks.streak").Int("rank", skip+i+1).Quote("name", streak.Name).Count(streak.Streak))
	}
	turn := func(label string, to int) chat.Button {
		return chat.Button{ID: buttonID(ranksAction, "", press{day, int64(max(0, to)), label}), Label: x.render(say("button." + label))}
	}
	var buttons []chat.Button
	if number > 0 || more {
		buttons = append(buttons, disabledIf(number == 0, turn("back", number-1)), disabledIf(!more, turn("next", number+1)))
	}
	p.row(append(buttons, x.openDailyButton())...)
	return p
}

func (x *exchange) ownResults() *page {
	attempts := read(x, func(tx *store.Tx) []store.Attempt { return tx.Attempts(x.user) })
	attempts = slices.DeleteFunc(attempts, func(a store.Attempt) bool { return !a.Solved })
	p := newPage(say("ranks.own"))
	for _, attempt := range slices.Backward(attempts[max(0, len(attempts)-ranksAPage):]) {
		p.say(item(say("ranks.own_result").Text("date", date(attempt.Day)).Part("result", attemptResult(attempt))))
	}
	if len(attempts) == 0 {
		p.say(say("ranks.own_empty"))
	} else {
		p.say(x.streakLine(x.totals()))
	}
	p.row(x.openDailyButton())
	return p
}
