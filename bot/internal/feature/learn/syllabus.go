package learn

import (
	"slices"

	"puzzletutor/bot/internal/course"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A syllabus is the lessons in the order of the course.
type syllabus []*course.Lesson

// A place is one page of a lesson. The number after its last page stands for its end.
type place struct {
	lesson *course.Lesson
	number int
}

func (at place) page() *course.Page { return at.lesson.Pages[at.number] }

func (at place) heading() puzzles.Message {
	return ui.Say("learn.heading").Part("title", ui.Say(at.lesson.Title.Key)).Int("number", at.number+1).Int("pages", len(at.lesson.Pages))
}

func (s syllabus) named(id string) *course.Lesson {
	if i := slices.IndexFunc(s, func(l *course.Lesson) bool { return l.ID == id }); i >= 0 {
		return s[i]
	}
	return nil
}

func (s syllabus) findPage(id string, number int64) (place, bool) {
	lesson := s.named(id)
	return place{lesson, int(number)}, lesson != nil && number < int64(len(lesson.Pages))
}

func (s syllabus) offered() []ui.Choice {
	made := make([]ui.Choice, len(s))
	for i, lesson := range s {
		made[i] = ui.Choice{Value: lesson.ID, Key: lesson.Title.Key}
	}
	return made
}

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
func (s syllabus) nextLesson(totals store.Totals, from int) *course.Lesson {
	for _, lesson := range slices.Concat(s[from:], s[:from]) {
		if !isDone(totals, lesson) {
			return lesson
		}
	}
	return nil
}

func (s syllabus) courseProgress(totals store.Totals) puzzles.Message {
	return ui.Say("learn.progress").Int("done", countDone(totals, s)).Int("lessons", len(s))
}

func (s syllabus) track(name string) []*course.Lesson {
	return slices.DeleteFunc(slices.Clone(s), func(l *course.Lesson) bool { return l.Track != name })
}

// bookmark stores where /learn goes on. A nil lesson stands for the contents.
func bookmark(r *ui.Request, at place) error {
	lessonID := ""
	if at.lesson != nil {
		lessonID = at.lesson.ID
	}
	return r.Commit(func(tx *store.Tx) error {
		return ui.ChangeTotals(tx, r.User, func(totals *store.Totals) { totals.Lesson, totals.Page = lessonID, at.number })
	})
}

func pass(tx *store.Tx, user string, at place) error {
	return ui.ChangeTotals(tx, user, func(totals *store.Totals) {
		if passed := totals.Passed[at.lesson.ID]; !slices.Contains(passed, at.number) {
			totals.Passed[at.lesson.ID] = append(passed, at.number)
		}
	})
}

// summary is the course's and the quiz's part of /stats.
func (s syllabus) summary(r *ui.Request) (screen.Extra, error) {
	totals, err := r.Totals()
	lines := []puzzles.Message{s.courseProgress(totals)}
	asked, right := 0, 0
	for _, tally := range totals.Quiz {
		asked, right = asked+tally.Asked, right+tally.Right
	}
	if asked > 0 {
		lines = append(lines, ui.Say("stats.quiz").Int("right", right).Int("asked", asked))
	}
	return screen.Extra{Lines: lines}, err
}
