// Package batch answers "bot check" and "bot solve": positions in, one answer
// each out, as prose for a person or as JSON for a script.
package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/lines"
	"puzzletutor/bot/internal/plain"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

// A Job says where positions come from and where their answers go.
type Job struct {
	Catalog  *text.Catalog
	Language text.Language // of prose; JSON is always in English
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

// run answers each position before it reads the next, and reports whether all could be answered.
func (j Job) run(consider func(position string) (answer, error)) (ok bool, err error) {
	if len(j.Words) > 0 {
		return j.reply(strings.Join(j.Words, " "), 0, consider)
	}
	ok = true
	for number, reader := 1, lines.NewReader(j.In); ; number++ {
		line, err := reader.ReadLine()
		if errors.Is(err, io.EOF) {
			return ok, nil
		} else if err != nil {
			return false, fmt.Errorf("reading the input: %w", err)
		}
		if isFiller(line) {
			continue
		}
		answered, err := j.reply(line, number, consider)
		if ok = ok && answered; err != nil {
			return false, err
		}
	}
}

// isFiller recognises a blank line, a spreadsheet's empty row and a comment.
func isFiller(line string) bool {
	line = strings.TrimFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;"`, r)
	})
	return line == "" || line[0] == '#' && strings.ContainsFunc(line, unicode.IsLetter)
}

// reply answers one position. The line is 0 for one that came as an argument.
func (j Job) reply(position string, line int, consider func(string) (answer, error)) (answered bool, err error) {
	var found answer
	if utf8.RuneCountInString(position) > chat.MaxInput {
		err = puzzles.Refuse(puzzles.Say("batch.too-long").Int("limit", chat.MaxInput))
	} else {
		found, err = consider(position)
	}
	if err != nil {
		return false, j.complain(reason(err), line)
	}
	if j.JSON {
		return true, j.encode(found.record)
	}
	prose := plain.Text(j.Catalog.Render(j.Language, found.prose))
	if line > 0 {
		prose += "\n"
	}
	_, err = fmt.Fprintln(j.Out, prose)
	return true, err
}

func (j Job) complain(problem puzzles.Message, line int) error {
	if j.JSON {
		words := strings.Fields(plain.Text(j.Catalog.Render(text.English, problem)))
		return j.encode(record{Error: strings.Join(words, " ")})
	}
	if line > 0 {
		problem = puzzles.Say("batch.line").Int("line", line).Part("problem", problem)
	}
	_, err := fmt.Fprintln(j.Err, plain.Text(j.Catalog.Render(j.Language, problem)))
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
	return j.run(func(position string) (answer, error) {
		board, err := slide.Parse(position)
		if err != nil {
			return answer{}, err
		}
		verdict, _, err := judge(board, goal)
		if err != nil {
			return answer{}, err
		}
		found := explained(board, verdict)
		found.record.Inversions = &verdict.Inversions
		return found, nil
	})
}

func judge(board slide.Board, goal string) (verdict slide.Verdict, target slide.Board, err error) {
	if goal != "" {
		if target, err = slide.Parse(goal); err != nil {
			return verdict, target, puzzles.Refuse(puzzles.Say("batch.goal").Part("problem", reason(err)))
		}
	}
	verdict, err = slide.Check(board, target)
	return verdict, target, err
}

func explained(board slide.Board, verdict slide.Verdict) answer {
	return answer{
		record{Position: board.String(), Solvable: &verdict.Solvable},
		puzzles.Lines(puzzles.Literal(board.String()), verdict.Explain()),
	}
}
