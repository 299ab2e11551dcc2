// Package words lets a puzzle that is used as a library speak without the tutor.
package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"puzzletutor/puzzles"
)

// A Book holds one puzzle's texts. It reads them when it is first asked.
type Book struct {
	puzzle   string
	wordings func() map[string]wording
}

type wording struct {
	Singular string `yaml:"one"`
	English  string `yaml:"en"`
	Japanese string `yaml:"ja"`
}

// New returns the book for a puzzle's texts/*.yaml.
func New(puzzle string, files fs.FS) *Book {
	return &Book{puzzle, sync.OnceValue(func() map[string]wording {
		// The tutor has its own wording of this one, which all puzzles share.
		all := map[string]wording{"move.sequence": {English: "Move {number} ({move}): {reason}", Japanese: "{number}番目の手（{move}）: {reason}"}}
		names, _ := fs.Glob(files, "texts/*.yaml")
		for _, name := range names {
			var texts map[string]wording
			if data, err := fs.ReadFile(files, name); err == nil && yaml.Unmarshal(data, &texts) == nil {
				maps.Copy(all, texts)
			}
		}
		return all
	})}
}

// Write returns a message as Markdown: in Japanese for the language "ja", and
// otherwise in English. One that has no text is written as by [puzzles.Message.String].
func (b *Book) Write(message puzzles.Message, language string) string {
	wording, known := b.wordings()[message.Key]
	if !known && message.Key != "" {
		return message.String()
	}
	var (
		bare         strings.Builder
		placeholders []string
	)
	for _, arg := range message.Args {
		value := b.argument(arg, language)
		if arg.Name == "count" && value == "1" {
			wording.English = cmp.Or(wording.Singular, wording.English)
		}
		bare.WriteString(value)
		placeholders = append(placeholders, "{"+arg.Name+"}", value)
	}
	switch fill := strings.NewReplacer(placeholders...); {
	case !known:
		return bare.String()
	case language == "ja":
		return fill.Replace(wording.Japanese)
	default:
		return fill.Replace(wording.English)
	}
}

func (b *Book) argument(arg puzzles.Arg, language string) string {
	var parts []string
	for _, part := range arg.Parts {
		if !part.IsZero() {
			parts = append(parts, b.Write(part, language))
		}
	}
	switch last := len(parts) - 1; {
	case arg.Kind == puzzles.QuoteArg:
		return fmt.Sprintf("%.32q", arg.Text)
	case last < 0:
		return arg.Text
	case last == 0 || arg.Kind == puzzles.LinesArg:
		return strings.Join(parts, "\n")
	case language == "ja":
		return strings.Join(parts, "、")
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

// Plain makes a [*puzzles.Refusal] print as one line of English. It returns any other error as it is.
func (b *Book) Plain(err error) error {
	if refusal, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return plainError{b, refusal}
	}
	return err
}

type plainError struct {
	book    *Book
	refusal *puzzles.Refusal
}

var oneLine = strings.NewReplacer("\n", " ", "**", "")

func (e plainError) Error() string {
	return e.book.puzzle + ": " + oneLine.Replace(e.book.Write(e.refusal.Reason, "en"))
}

func (e plainError) Unwrap() error { return e.refusal }
