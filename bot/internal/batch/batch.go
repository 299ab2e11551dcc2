// Package batch answers "bot check" and "bot solve": positions in, one answer
// each out, as prose for a person or as JSON for a script.
package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/lines"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

// A Job says where positions come from and where their answers go.
type Job struct {
	Say      func(text.Language, puzzles.Message) string // as plain text
	Language text.Language                               // of prose; JSON is always in English
	JSON     bool
	Words    []string // of one position; without any, each line of In is one
	In       io.Reader
	Out, Err io.Writer
}

// An answer is what there is to say about one position, in both forms.
type answer struct {
	record record
	prose  puzzles.Message
}

// A record is one line of JSON. Scripts rely on its names.
type record struct {
	Position   string `json:"position,omitempty"`
	Solvable   *bool  `json:"solvable,omitempty"`
	Inversions *int   `json:"inversions,omitempty"`
	*solved
	Error string `json:"error,omitempty"`
}

// A task is what is asked about each position.
type task struct {
	parse    func(position string) (puzzles.Position, error)
	consider func(puzzles.Position) (answer, error)
}

func (t task) answer(typed string) (answer, error) {
	if utf8.RuneCountInString(typed) > chat.MaxInput {
		return answer{}, puzzles.Refuse(puzzles.Say("batch.too-long").Int("limit", chat.MaxInput))
	}
	position, err := t.parse(typed)
	if err != nil {
		return answer{}, err
	}
	return t.consider(position)
}

// run answers each position before it reads the next, and reports whether all could be answered.
func (j Job) run(t task) (ok bool, err error) {
	if len(j.Words) > 0 {
		return j.reply(strings.Join(j.Words, " "), 0, t)
	}
	ok = true
	var recent paragraph
	for number, reader := 1, lines.NewReader(j.In); ; number++ {
		line, err := reader.ReadLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return false, fmt.Errorf("reading the input: %w", err)
		}
		if isFiller(line) {
			if advice := recent.advice(t.parse); !advice.IsZero() {
				fmt.Fprintln(j.Err, j.Say(j.Language, advice))
			}
			if recent = (paragraph{}); err != nil {
				return ok, nil
			}
			continue
		}
		answered, err := j.reply(line, number, t)
		if err != nil {
			return false, err
		}
		ok = ok && answered
		recent.add(line, number, answered)
	}
}

// reply answers one position. The line is 0 for one that came as an argument.
func (j Job) reply(position string, line int, t task) (answered bool, err error) {
	found, err := t.answer(position)
	if err != nil {
		return false, j.complain(reason(err), line)
	}
	if j.JSON {
		return true, j.encode(found.record)
	}
	prose := j.Say(j.Language, found.prose)
	if line > 0 {
		prose += "\n"
	}
	_, err = fmt.Fprintln(j.Out, prose)
	return true, err
}

func (j Job) complain(problem puzzles.Message, line int) error {
	if j.JSON {
		words := strings.Fields(j.Say(text.English, problem))
		return j.encode(record{Error: strings.Join(words, " ")})
	}
	if line > 0 {
		problem = puzzles.Say("batch.line").Int("line", line).Part("problem", problem)
	}
	_, err := fmt.Fprintln(j.Err, j.Say(j.Language, problem))
	return err
}

func (j Job) encode(r record) error {
	encoder := json.NewEncoder(j.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

func reason(err error) puzzles.Message {
	if refusal, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return refusal.Reason
	}
	return puzzles.Literal(err.Error())
}

// Check explains whether each board can reach the goal, which may be empty for the usual one.
func (j Job) Check(goal string) (ok bool, err error) {
	parse := func(typed string) (puzzles.Position, error) { return slide.Parse(typed) }
	return j.run(task{parse, func(position puzzles.Position) (answer, error) {
		board := position.(slide.Board)
		target, err := readGoal(goal, parse)
		if err != nil {
			return answer{}, err
		}
		verdict, err := judge(board, target)
		if err != nil {
			return answer{}, err
		}
		found := explained(board, verdict)
		found.record.Inversions = &verdict.Inversions
		return found, nil
	}})
}

// readGoal returns nil for the usual goal.
func readGoal(typed string, parse func(string) (puzzles.Position, error)) (puzzles.Position, error) {
	if typed == "" {
		return nil, nil
	}
	goal, err := parse(typed)
	if err != nil {
		return nil, puzzles.Refuse(puzzles.Say("batch.goal").Part("problem", reason(err)))
	}
	return goal, nil
}

func judge(board slide.Board, goal puzzles.Position) (slide.Verdict, error) {
	target, _ := goal.(slide.Board) // the zero board stands for the usual goal
	return slide.Check(board, target)
}

func explained(board slide.Board, verdict slide.Verdict) answer {
	return answer{
		record{Position: board.String(), Solvable: &verdict.Solvable},
		puzzles.Lines(puzzles.Literal(board.String()), verdict.Explain()),
	}
}
