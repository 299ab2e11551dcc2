package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
)

// Load reads and checks the puzzles' lessons, adds their texts to the catalog,
// and returns them in the order of the course.
func Load(catalog *text.Catalog, all []puzzles.Puzzle) ([]*Lesson, error) {
	var lessons []*Lesson
	for _, puzzle := range all {
		names, err := fs.Glob(puzzle.Files(), "lessons/*.yaml")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			lesson := &Lesson{ID: strings.TrimSuffix(path.Base(name), ".yaml"), Puzzle: puzzle}
			if err := lesson.load(catalog, name); err != nil {
				return nil, fmt.Errorf("%s %s: %w", puzzle.Name(), name, err)
			}
			lessons = append(lessons, lesson)
		}
	}
	slices.SortStableFunc(lessons, func(a, b *Lesson) int { return cmp.Compare(a.Order, b.Order) })
	return lessons, nil
}

func (l *Lesson) load(catalog *text.Catalog, name string) error {
	data, err := fs.ReadFile(l.Puzzle.Files(), name)
	if err != nil {
		return err
	}
	if err := yaml.UnmarshalWithOptions(data, l, yaml.Strict()); err != nil {
		return err
	}
	if l.Open(nil) < 0 {
		return errors.New("it has no task and no question")
	}
	l.Title.Key = "lesson." + l.ID
	if err := catalog.Add(l.Title.Key, l.Title.Wording); err != nil {
		return err
	}
	for number, page := range l.Pages {
		err := errors.Join(
			page.addTexts(catalog, fmt.Sprintf("%s.%d", l.Title.Key, number)),
			page.Board.replay(l.Puzzle),
			page.check(l.Puzzle),
		)
		if err != nil {
			return fmt.Errorf("page %d: %w", number+1, err)
		}
	}
	return nil
}

func (p *Page) addTexts(catalog *text.Catalog, prefix string) error {
	texts := []*Text{&p.Text}
	if p.Task != nil {
		texts = append(texts, p.Task.Done)
	}
	if p.Question != nil {
		for _, choice := range p.Question.Choices {
			texts = append(texts, choice.Label, &choice.Why)
		}
	}
	for i, t := range texts {
		if t == nil {
			continue
		}
		for _, name := range t.Placeholders() {
			if p.Figures[name] == "" {
				return fmt.Errorf("no figure is called %s", name)
			}
		}
		t.Key = fmt.Sprintf("%s.%d", prefix, i)
		if err := catalog.Add(t.Key, t.Wording); err != nil {
			return err
		}
	}
	return nil
}

// replay reads the board, and checks that its example ends where it says.
func (b *Board) replay(puzzle puzzles.Puzzle) (err error) {
	if b == nil {
		return nil
	}
	if b.At, err = puzzle.Parse(b.Variant, b.Position); err != nil || b.Moves == "" {
		return err
	}
	turns, err := b.At.ReadMoves(b.Moves)
	if err != nil {
		return err
	}
	b.Example = slices.Concat(turns...)
	line, err := puzzles.Replay(b.At, b.Example)
	if err != nil {
		return err
	}
	if b.After, err = puzzle.Parse(b.Variant, b.Reaches); err != nil {
		return err
	}
	if reached := line[len(line)-1]; reached != b.After {
		return fmt.Errorf("the example reaches %s, not %s", reached, b.After)
	}
	return nil
}

func (p *Page) check(puzzle puzzles.Puzzle) error {
	switch {
	case p.Task != nil && p.Question != nil:
		return errors.New("it has both a task and a question")
	case p.Search != "" && p.Board == nil:
		return errors.New("a search needs a board")
	case p.Question != nil && (len(p.Question.Choices) < 2 || len(p.Question.Choices) > 5):
		return errors.New("a question needs 2 to 5 choices")
	case p.Task != nil:
		return p.Task.check(puzzle, p.Board)
	}
	return nil
}

func (t *Task) check(puzzle puzzles.Puzzle, board *Board) error {
	_, drills := puzzle.(puzzles.Driller)
	_, watches := puzzle.(puzzles.Course)
	switch {
	case t.Drill != "" && !drills, t.Watch != "" && !watches:
		return errors.New("the puzzle has no drills, or no commentary")
	case t.Drill != "":
		return nil
	case board == nil || board.At == nil:
		return errors.New("a task needs a board or a drill")
	case t.Goal == MakeMoves && t.Moves > 0:
		return nil
	case t.Goal != Solve && t.Goal != Shortest && t.Goal != Stage:
		return fmt.Errorf("%q is no goal, or lacks its moves", t.Goal)
	case board.At.Solved():
		return errors.New("the board is already solved")
	}
	return nil
}
