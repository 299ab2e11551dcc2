package learn

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// contentsButton carries a track, or nothing for the list of tracks.
var contentsButton = ui.Button[string]{Action: "contents", InPlace: true, Fields: func(track *string) ui.Fields {
	return ui.Fields{Text: track}
}}

func toContents(r *ui.Request) chat.Button {
	return contentsButton.New(r, ui.Say("button.contents"), "")
}

func (s syllabus) contents(r *ui.Request, totals store.Totals) *ui.Page {
	p := ui.NewPage(ui.Say("learn.title"))
	var tracks []string
	var buttons []chat.Button
	for _, lesson := range s {
		if slices.Contains(tracks, lesson.Track) {
			continue
		}
		tracks = append(tracks, lesson.Track)
		name, lessons := ui.Say("track."+lesson.Track), s.track(lesson.Track)
		p.Say(ui.Item(ui.Say("learn.track").Part("name", name).Int("done", countDone(totals, lessons)).Int("lessons", len(lessons))))
		buttons = append(buttons, contentsButton.New(r, name, lesson.Track))
	}
	if next := s.nextLesson(totals, 0); next != nil {
		label := ui.Say("button.start_lesson").Part("title", ui.Say(next.Title.Key))
		p.Row(ui.Primary(pageButton.New(r, label, turn{Lesson: next.ID})))
	}
	p.Row(buttons...)
	return p
}

func (s syllabus) pressContents(r *ui.Request, track string) (*ui.Page, error) {
	totals, err := r.Totals()
	if err != nil {
		return nil, err
	}
	lessons := s.track(track)
	if len(lessons) == 0 {
		return s.contents(r, totals), nil
	}
	p := ui.NewPage(ui.Bold(ui.Say("track." + track)))
	buttons := make([]chat.Button, len(lessons))
	for i, lesson := range lessons {
		key := "learn.entry"
		buttons[i] = pageButton.New(r, puzzles.Number(i+1), turn{Lesson: lesson.ID})
		if isDone(totals, lesson) {
			key, buttons[i].Style = "learn.entry_done", chat.Success
		}
		p.Say(ui.Say(key).Int("number", i+1).Part("title", ui.Say(lesson.Title.Key)))
	}
	p.Row(append(buttons, toContents(r))...)
	return p, nil
}
