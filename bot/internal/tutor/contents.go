package tutor

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func isDone(totals store.Totals, lesson *course.Lesson) bool {
	return lesson.Open(totals.Passed[lesson.ID]) < 0
}

func countDone(totals store.Totals, lessons []*course.Lesson) int {
	done := 0
	for _, lesson := range lessons {
		if isDone(totals, lesson) {
			done++
		}
	}
	return done
}

// nextLesson returns the first lesson from an index on, going round, that is not done; or nil.
func (t *Tutor) nextLesson(totals store.Totals, from int) *course.Lesson {
	for _, lesson := range slices.Concat(t.lessons[from:], t.lessons[:from]) {
		if !isDone(totals, lesson) {
			return lesson
		}
	}
	return nil
}

func (t *Tutor) courseProgress(totals store.Totals) puzzles.Message {
	return say("learn.progress").Int("done", countDone(totals, t.lessons)).Int("lessons", len(t.lessons))
}

func (t *Tutor) track(name string) []*course.Lesson {
	return slices.DeleteFunc(slices.Clone(t.lessons), func(l *course.Lesson) bool { return l.Track != name })
}

func (x *exchange) contentsButton() chat.Button {
	return x.button(say("button.contents"), contentsAction, press{})
}

func (x *exchange) contents(totals store.Totals) *page {
	p := newPage(say("learn.title"))
	var tracks []string
	var buttons []chat.Button
	for _, lesson := range x.lessons {
		if slices.Contains(tracks, lesson.Track) {
			continue
		}
		tracks = append(tracks, lesson.Track)
		name, lessons := say("track."+lesson.Track), x.track(lesson.Track)
		p.say(item(say("learn.track").Part("name", name).Int("done", countDone(totals, lessons)).Int("lessons", len(lessons))))
		buttons = append(buttons, x.button(name, contentsAction, press{text: lesson.Track}))
	}
	if next := x.nextLesson(totals, 0); next != nil {
		label := say("button.start_lesson").Part("title", say(next.Title.Key))
		p.row(primary(x.button(label, lessonAction, press{text: next.ID})))
	}
	p.row(buttons...)
	return p
}

func (x *exchange) pressContents(pressed press) (*page, error) {
	totals, lessons := x.totals(), x.track(pressed.text)
	if len(lessons) == 0 {
		return x.contents(totals), nil
	}
	p := newPage(bold(say("track." + pressed.text)))
	buttons := make([]chat.Button, len(lessons))
	for i, lesson := range lessons {
		key := "learn.entry"
		buttons[i] = x.button(puzzles.Number(i+1), lessonAction, press{text: lesson.ID})
		if isDone(totals, lesson) {
			key, buttons[i].Style = "learn.entry_done", chat.Success
		}
		p.say(say(key).Int("number", i+1).Part("title", say(lesson.Title.Key)))
	}
	p.row(append(buttons, x.contentsButton())...)
	return p, nil
}
