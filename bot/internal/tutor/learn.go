package tutor

import (
	"context"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A place is one page of a lesson. The number after its last page stands for its end.
type place struct {
	lesson *course.Lesson
	number int
}

func (at place) page() *course.Page { return at.lesson.Pages[at.number] }

func (at place) heading() puzzles.Message {
	return say("learn.heading").Part("title", say(at.lesson.Title.Key)).Int("number", at.number+1).Int("pages", len(at.lesson.Pages))
}

func (t *Tutor) lesson(id string) *course.Lesson {
	if i := slices.IndexFunc(t.lessons, func(l *course.Lesson) bool { return l.ID == id }); i >= 0 {
		return t.lessons[i]
	}
	return nil
}

func (t *Tutor) findPage(id string, number int64) (place, bool) {
	lesson := t.lesson(id)
	return place{lesson, int(number)}, lesson != nil && number < int64(len(lesson.Pages))
}

func (t *Tutor) lessonChoices() []choice {
	made := make([]choice, len(t.lessons))
	for i, lesson := range t.lessons {
		made[i] = choice{lesson.ID, lesson.Title.Key}
	}
	return made
}

func (x *exchange) totals() store.Totals {
	return read(x, func(tx *store.Tx) store.Totals { return tx.Totals(x.user) })
}

// learn goes on where the user stopped.
func (x *exchange) learn(v values) (*page, error) {
	totals := x.totals()
	if at, found := x.findPage(totals.Lesson, int64(totals.Page)); found && (v["lesson"] == "" || v["lesson"] == totals.Lesson) {
		return x.turnTo(at)
	}
	if lesson := x.lesson(v["lesson"]); lesson != nil {
		return x.turnTo(place{lesson, 0})
	}
	return x.contents(totals), nil
}

func (x *exchange) pressLesson(p press) (*page, error) {
	at, inside := x.findPage(p.text, p.first)
	switch {
	case inside:
		return x.turnTo(at)
	case at.lesson != nil:
		return x.endLesson(at.lesson)
	default:
		return nil, x.unknownButton()
	}
}

// bookmark stores where /learn goes on. A nil lesson stands for the contents.
func (x *exchange) bookmark(at place) error {
	return x.commit(func(tx *store.Tx) error {
		return changeTotals(tx, x.user, func(totals *store.Totals) {
			if totals.Lesson, totals.Page = "", at.number; at.lesson != nil {
				totals.Lesson = at.lesson.ID
			}
		})
	})
}

func (x *exchange) pass(tx *store.Tx, at place) error {
	return changeTotals(tx, x.user, func(totals *store.Totals) {
		if passed := totals.Passed[at.lesson.ID]; !slices.Contains(passed, at.number) {
			totals.Passed[at.lesson.ID] = append(passed, at.number)
		}
	})
}

func (x *exchange) figures(at place) (course.Figures, error) {
	return soon(x, askedBudget, func(ctx context.Context) (course.Figures, error) { return at.lesson.Compute(ctx, at.page()) })
}

func (x *exchange) turnTo(at place) (*page, error) {
	figures, err := x.figures(at)
	if err != nil {
		return nil, err
	}
	var p *page
	if at.page().Task == nil {
		p = x.showPage(at, figures, nil)
	} else if p, err = x.beginTask(at); err != nil {
		return nil, err
	}
	return p, x.bookmark(at)
}

func (x *exchange) pressChoice(p press) (*page, error) {
	at, found := x.findPage(p.text, p.first)
	if !found || at.page().Question == nil || p.second >= int64(len(at.page().Question.Choices)) {
		return nil, x.unknownButton()
	}
	figures, err := x.figures(at)
	if err != nil {
		return nil, err
	}
	picked := at.page().Question.Choices[p.second]
	if figures.Accepts(picked) {
		if err := x.commit(func(tx *store.Tx) error { return x.pass(tx, at) }); err != nil {
			return nil, err
		}
	}
	return x.showPage(at, figures, picked), nil
}

func (x *exchange) showPage(at place, figures course.Figures, picked *course.Choice) *page {
	content := at.page()
	p := newPage(at.heading(), figures.Fill(&content.Text))
	if board := content.Board; board != nil {
		x.draw(p, board.At, puzzles.Marks{Pieces: board.Marks})
		if board.After != nil {
			p.say(say("learn.example").Text("moves", joinMoves(board.Example)))
			x.draw(p, board.After, puzzles.Marks{})
		}
	}
	answered := picked != nil && figures.Accepts(picked)
	if picked != nil {
		verdict := "learn.wrong"
		if answered {
			verdict = "learn.right"
		}
		p.paragraph(say(verdict).Part("why", figures.Fill(&picked.Why)))
	}
	if content.Question != nil {
		buttons := make([]chat.Button, len(content.Question.Choices))
		for i, option := range content.Question.Choices {
			buttons[i] = disabledIf(answered, x.button(figures.Label(option), choiceAction, press{int64(at.number), int64(i), at.lesson.ID}))
			if option == picked {
				buttons[i].Style = verdictStyle(answered)
			}
		}
		p.row(buttons...)
	}
	if content.Search != "" {
		p.row(x.labButton(say("button.run_search"), subject{at.lesson.Puzzle, content.Board.At}, content.Search, fromLesson))
	}
	p.row(append(x.pageButtons(at, content.Question == nil || answered), x.contentsButton())...)
	return p
}

func verdictStyle(right bool) chat.Style {
	if right {
		return chat.Success
	}
	return chat.Danger
}

func (x *exchange) pageButton(label string, at place, tag int64) chat.Button {
	return x.button(say(label), lessonAction, press{int64(at.number), tag, at.lesson.ID})
}

// pageButtons are Back and Next. Next stands out once there is nothing left to do on the page.
func (x *exchange) pageButtons(at place, ready bool) []chat.Button {
	back := x.button(say("button.back"), contentsAction, press{text: at.lesson.Track})
	if at.number > 0 {
		back = x.pageButton("button.back", place{at.lesson, at.number - 1}, backTag)
	}
	next := x.pageButton("button.next", place{at.lesson, at.number + 1}, nextTag)
	if ready {
		next = primary(next)
	}
	return []chat.Button{back, next}
}

// lessonButtons opens a lesson in a new message, if there is such a lesson.
func (x *exchange) lessonButtons(id string) []chat.Button {
	lesson := x.lesson(id)
	if lesson == nil {
		return nil
	}
	return []chat.Button{x.commandButton(say("button.lesson").Part("title", say(lesson.Title.Key)), "learn", values{"lesson": id})}
}

func (x *exchange) endLesson(lesson *course.Lesson) (*page, error) {
	totals := x.totals()
	if open := lesson.Open(totals.Passed[lesson.ID]); open >= 0 {
		p := newPage(say("learn.unfinished").Part("title", say(lesson.Title.Key)).Int("number", open+1))
		p.row(primary(x.pageButton("button.to_exercise", place{lesson, open}, backTag)), x.contentsButton())
		return p, nil
	}
	next := x.nextLesson(totals, slices.Index(x.lessons, lesson))
	if err := x.bookmark(place{next, 0}); err != nil {
		return nil, err
	}
	p := newPage(say("learn.finished").Part("title", say(lesson.Title.Key)), x.courseProgress(totals))
	var buttons []chat.Button
	if next != nil {
		p.say(say("learn.next").Part("title", say(next.Title.Key)))
		buttons = append(buttons, primary(x.pageButton("button.next_lesson", place{next, 0}, nextTag)))
	}
	p.row(append(buttons, x.contentsButton(), x.commandButton(say("button.quiz"), "quiz", nil))...)
	return p, nil
}
