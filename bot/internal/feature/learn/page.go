package learn

import (
	"context"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A turn leads to a page of a lesson.
type turn struct {
	Lesson    string
	Page, Tag int64
}

// A pick answers a page's question.
type pick struct {
	Lesson       string
	Page, Choice int64
}

var (
	pageButton = ui.Button[turn]{Action: "lesson", InPlace: true, Fields: func(t *turn) ui.Fields {
		return ui.Fields{First: &t.Page, Second: &t.Tag, Text: &t.Lesson}
	}}
	choiceButton = ui.Button[pick]{Action: "choice", InPlace: true, Fields: func(p *pick) ui.Fields {
		return ui.Fields{First: &p.Page, Second: &p.Choice, Text: &p.Lesson}
	}}
)

func (f *teacher) pressPage(r *ui.Request, p turn) (*ui.Page, error) {
	at, inside := f.lessons.findPage(p.Lesson, p.Page)
	switch {
	case inside:
		return f.turnTo(r, at)
	case at.lesson != nil:
		return f.endLesson(r, at.lesson)
	default:
		return nil, ui.ErrUnknownButton
	}
}

func (f *teacher) figures(r *ui.Request, at place) (course.Figures, error) {
	return help.Quick(f.desk, r, func(ctx context.Context) (course.Figures, error) { return at.lesson.Compute(ctx, at.page()) })
}

func (f *teacher) turnTo(r *ui.Request, at place) (*ui.Page, error) {
	figures, err := f.figures(r, at)
	if err != nil {
		return nil, err
	}
	var p *ui.Page
	if at.page().Task == nil {
		p = showPage(r, at, figures, nil)
	} else if p, err = f.beginTask(r, at); err != nil {
		return nil, err
	}
	return p, bookmark(r, at)
}

func (f *teacher) pressChoice(r *ui.Request, p pick) (*ui.Page, error) {
	at, found := f.lessons.findPage(p.Lesson, p.Page)
	if !found || at.page().Question == nil || p.Choice >= int64(len(at.page().Question.Choices)) {
		return nil, ui.ErrUnknownButton
	}
	figures, err := f.figures(r, at)
	if err != nil {
		return nil, err
	}
	picked := at.page().Question.Choices[p.Choice]
	if figures.Accepts(picked) {
		if err := r.Commit(func(tx *store.Tx) error { return pass(tx, r.User, at) }); err != nil {
			return nil, err
		}
	}
	return showPage(r, at, figures, picked), nil
}

func showPage(r *ui.Request, at place, figures course.Figures, picked *course.Choice) *ui.Page {
	content := at.page()
	p := ui.NewPage(at.heading(), figures.Fill(&content.Text))
	if board := content.Board; board != nil {
		r.Draw(p, board.At, puzzles.Marks{Pieces: board.Marks})
		if board.After != nil {
			p.Say(ui.Say("learn.example").Text("moves", ui.JoinMoves(board.Example)))
			r.Draw(p, board.After, puzzles.Marks{})
		}
	}
	answered := picked != nil && figures.Accepts(picked)
	if picked != nil {
		verdict := "learn.wrong"
		if answered {
			verdict = "learn.right"
		}
		p.Paragraph(ui.Say(verdict).Part("why", figures.Fill(&picked.Why)))
	}
	if content.Question != nil {
		buttons := make([]chat.Button, len(content.Question.Choices))
		for i, option := range content.Question.Choices {
			buttons[i] = ui.DisabledIf(answered, choiceButton.New(r, figures.Label(option), pick{at.lesson.ID, int64(at.number), int64(i)}))
			if option == picked {
				buttons[i].Style = verdictStyle(answered)
			}
		}
		p.Row(buttons...)
	}
	if content.Search != "" {
		p.Row(screen.LabButton.New(r, ui.Say("button.run_search"), screen.Lab{
			Code: game.Subject{Kind: at.lesson.Puzzle, At: content.Board.At}.Code(), From: screen.FromLesson,
			Algorithm: int64(1 + slices.Index(lab.Algorithms, lab.Algorithm(content.Search))),
		}))
	}
	p.Row(append(backAndNext(r, at, content.Question == nil || answered), toContents(r))...)
	return p
}

func verdictStyle(right bool) chat.Style {
	if right {
		return chat.Success
	}
	return chat.Danger
}

func toPage(r *ui.Request, label string, at place, tag int64) chat.Button {
	return pageButton.New(r, ui.Say(label), turn{at.lesson.ID, int64(at.number), tag})
}

// backAndNext makes Next stand out once there is nothing left to do on the page.
func backAndNext(r *ui.Request, at place, ready bool) []chat.Button {
	back := contentsButton.New(r, ui.Say("button.back"), at.lesson.Track)
	if at.number > 0 {
		back = toPage(r, "button.back", place{at.lesson, at.number - 1}, ui.BackTag)
	}
	next := toPage(r, "button.next", place{at.lesson, at.number + 1}, ui.NextTag)
	if ready {
		next = ui.Primary(next)
	}
	return []chat.Button{back, next}
}

func (f *teacher) endLesson(r *ui.Request, lesson *course.Lesson) (*ui.Page, error) {
	totals, err := r.Totals()
	if err != nil {
		return nil, err
	}
	if open := lesson.Open(totals.Passed[lesson.ID]); open >= 0 {
		p := ui.NewPage(ui.Say("learn.unfinished").Part("title", ui.Say(lesson.Title.Key)).Int("number", open+1))
		p.Row(ui.Primary(toPage(r, "button.to_exercise", place{lesson, open}, ui.BackTag)), toContents(r))
		return p, nil
	}
	next := f.lessons.nextLesson(totals, slices.Index(f.lessons, lesson))
	if err := bookmark(r, place{next, 0}); err != nil {
		return nil, err
	}
	p := ui.NewPage(ui.Say("learn.finished").Part("title", ui.Say(lesson.Title.Key)), f.lessons.courseProgress(totals))
	var buttons []chat.Button
	if next != nil {
		p.Say(ui.Say("learn.next").Part("title", ui.Say(next.Title.Key)))
		buttons = append(buttons, ui.Primary(toPage(r, "button.next_lesson", place{next, 0}, ui.NextTag)))
	}
	p.Row(append(buttons, toContents(r), r.CommandButton(ui.Say("button.quiz"), "quiz", nil))...)
	return p, nil
}
