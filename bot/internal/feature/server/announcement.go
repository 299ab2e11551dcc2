package server

import (
	"puzzletutor/bot/internal/days"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const podium = 3

// announcement is a day's post. It shows nothing of the boards: each member's clock starts with their own press.
func (h *herald) announcement(r *ui.Request, server string, today int64) (*ui.Page, error) {
	var full, quick []store.Listing
	var streak int
	err := r.View(func(tx *store.Tx) error {
		full = days.Ranking{Server: server}.Day(tx, today-1, 0, podium)
		quick = days.Ranking{Server: server, Quick: true}.Day(tx, today-1, 0, podium)
		streak = h.calendar.ServerStreak(tx, server, today)
		return nil
	})
	p := ui.NewPage(ui.Say("post.title").Text("date", days.Date(today)), ui.Say("post.invitation"))
	addResults(p, ui.Say("post.yesterday"), full)
	addResults(p, ui.Say("post.yesterday_quick"), quick)
	if streak > 0 {
		p.Paragraph(ui.Say("post.streak").Count(streak))
	} else {
		p.Paragraph(ui.Say("post.no_streak"))
	}
	p.Row(
		ui.Primary(r.OpenButton(ui.Say("post.play"), "daily", nil)),
		r.OpenButton(ui.Say("post.play_quick"), "daily", ui.Values{"quick": "true"}),
	)
	return p, err
}

func addResults(p *ui.Page, heading puzzles.Message, results []store.Listing) {
	if len(results) > 0 {
		p.Paragraph(heading)
	}
	for i, result := range results {
		p.Say(ui.Say("post.result").Int("rank", i+1).Quote("name", result.Name).Count(result.Moves).Text("time", ui.Stopwatch(result.Millis)))
	}
}
