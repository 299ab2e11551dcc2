package batch

import (
	"regexp"
	"strings"
	"unicode"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
)

var (
	// wrapping is what surrounds a list: a code fence, a JSON array's bracket, or Excel's note of the separator.
	wrapping = regexp.MustCompile("^(```\\w*|\\[|\\]|sep=.?)$")
	// failedCell starts a spreadsheet's row, such as "#N/A,2,3,0". Skipping that would shift every later answer.
	failedCell = regexp.MustCompile(`^#(N/A|[A-Z/0_]+[!?])`)
)

// isFiller recognises a line that is not meant as a position, such as a blank one or a comment.
func isFiller(line string) bool {
	line = strings.TrimFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;"`, r)
	})
	// Without a word it may be a position, with "#" for the blank or "//" after an empty peg.
	marked := strings.HasPrefix(line, "#") && !failedCell.MatchString(line) || strings.HasPrefix(line, "//")
	return line == "" || wrapping.MatchString(line) || marked && strings.ContainsFunc(line, unicode.IsLetter)
}

// A paragraph is the lines since the last filler. It notices a position that was given a row to a line.
type paragraph struct {
	text        string
	first, last int
	refused     bool
}

func (p *paragraph) add(line string, number int, answered bool) {
	if p.first == 0 {
		p.first = number
	}
	if len(p.text) <= chat.MaxInput {
		p.text += line + "\n"
	}
	p.last, p.refused = number, p.refused || !answered
}

func (p *paragraph) advice(parse func(string) (puzzles.Position, error)) puzzles.Message {
	if !p.refused || p.first == p.last || len(p.text) > chat.MaxInput || strings.Contains(p.text, "/") {
		return puzzles.Message{}
	}
	position, err := parse(p.text)
	if err != nil {
		return puzzles.Message{}
	}
	for line := range strings.Lines(p.text) { // a parser may find one line's position among the others
		if alone, err := parse(line); err == nil && alone == position {
			return puzzles.Message{}
		}
	}
	return puzzles.Say("batch.rows").Int("first", p.first).Int("last", p.last).Text("position", position.String())
}
