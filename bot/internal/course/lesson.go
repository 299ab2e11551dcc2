// Package course loads the lessons that puzzles keep as data files.
// docs/lessons.md describes the format.
package course

import (
	"context"
	"fmt"
	"slices"

	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
)

// A Lesson is a few pages, at least one of which has an exercise.
type Lesson struct {
	ID     string         `yaml:"-"`
	Puzzle puzzles.Puzzle `yaml:"-"`
	Track  string         `yaml:"track"`
	Order  int            `yaml:"order"`
	Title  Text           `yaml:"title"`
	Pages  []*Page        `yaml:"pages"`
}

// A Text is a wording that has been added to the catalog under Key.
type Text struct {
	text.Wording `yaml:",inline"`
	Key          string `yaml:"-"`
}

// A Page is one screen of a lesson.
type Page struct {
	Text     Text              `yaml:"text"`
	Figures  map[string]string `yaml:"figures"`
	Board    *Board            `yaml:"board"`
	Search   string            `yaml:"search"`
	Task     *Task             `yaml:"task"`
	Question *Question         `yaml:"question"`
}

// A Board is a position to show or to start from, perhaps with example moves.
type Board struct {
	Position string `yaml:"position"`
	Variant  string `yaml:"variant"`
	Marks    []int  `yaml:"marks"`
	Moves    string `yaml:"moves"`
	Reaches  string `yaml:"reaches"`

	At      puzzles.Position `yaml:"-"`
	Example []puzzles.Move   `yaml:"-"`
	After   puzzles.Position `yaml:"-"`
}

// A Task is something to do on a live board.
type Task struct {
	Goal  Goal   `yaml:"goal"`
	Moves int    `yaml:"moves"`
	Drill string `yaml:"drill"`
	Watch string `yaml:"watch"`
	Done  *Text  `yaml:"done"`
}

// A Goal tells when a task is done.
type Goal string

// The goals.
const (
	Solve     Goal = "solve"
	Shortest  Goal = "shortest"
	Stage     Goal = "stage"
	MakeMoves Goal = "moves"
)

// A Question is answered by picking a choice.
type Question struct {
	Answer  string    `yaml:"answer"`
	Choices []*Choice `yaml:"choices"`
}

// A Choice is one answer, with the reason why it is right or wrong.
type Choice struct {
	Label *Text  `yaml:"label"`
	Value string `yaml:"value"`
	Right bool   `yaml:"right"`
	Why   Text   `yaml:"why"`
}

// Figures holds a page's computed figures, ready to fill any of its texts.
type Figures struct {
	values puzzles.Message
	answer string
}

// Compute has the puzzle work out a page's figures, and the answer to its question.
func (l *Lesson) Compute(ctx context.Context, page *Page) (Figures, error) {
	var figures Figures
	for name, query := range page.Figures {
		value, err := l.figure(ctx, query)
		if err != nil {
			return Figures{}, err
		}
		figures.values = figures.values.Part(name, value)
	}
	if page.Question != nil && page.Question.Answer != "" {
		answer, err := l.figure(ctx, page.Question.Answer)
		if err != nil {
			return Figures{}, err
		}
		if figures.answer = answer.String(); !slices.ContainsFunc(page.Question.Choices, figures.Accepts) {
			return Figures{}, fmt.Errorf("no choice has the value %q", figures.answer)
		}
	}
	return figures, nil
}

func (l *Lesson) figure(ctx context.Context, query string) (puzzles.Message, error) {
	engine, ok := l.Puzzle.(puzzles.Course)
	if !ok {
		return puzzles.Message{}, fmt.Errorf("%s computes no figures", l.Puzzle.Name())
	}
	value, err := engine.Figure(ctx, query)
	if err != nil {
		return puzzles.Message{}, fmt.Errorf("figure %q: %w", query, err)
	}
	return value, nil
}

// Fill returns one of the page's texts with its figures. A missing text says nothing.
func (f Figures) Fill(t *Text) puzzles.Message {
	if t == nil {
		return puzzles.Message{}
	}
	return puzzles.Message{Key: t.Key, Args: f.values.Args}
}

// Accepts reports whether a choice of the page's question is right.
func (f Figures) Accepts(choice *Choice) bool {
	if f.answer != "" {
		return choice.Value == f.answer
	}
	return choice.Right
}

// Label returns what a choice's button says.
func (f Figures) Label(choice *Choice) puzzles.Message {
	if choice.Label == nil {
		return puzzles.Literal(choice.Value)
	}
	return f.Fill(choice.Label)
}

// Open returns the first page whose exercise is not among the passed ones, or -1 if the lesson is done.
func (l *Lesson) Open(passed []int) int {
	for number, page := range l.Pages {
		if (page.Task != nil || page.Question != nil) && !slices.Contains(passed, number) {
			return number
		}
	}
	return -1
}
