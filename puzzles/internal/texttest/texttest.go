// Package texttest lets a puzzle's tests read its messages without the bot.
package texttest

import (
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"puzzletutor/puzzles"
)

// A Wording is one entry of a texts file.
type Wording struct {
	Singular string `yaml:"one"`
	English  string `yaml:"en"`
	Japanese string `yaml:"ja"`
}

// Texts holds a puzzle's wordings by key.
type Texts map[string]Wording

// lent stands in for the texts that the bot provides to every puzzle.
var lent = Texts{"move.sequence": {English: "Move {number}, {move}: {reason}", Japanese: "{number}手目 {move}: {reason}"}}

// Load reads the puzzle's texts/*.yaml.
func Load(t testing.TB, puzzle puzzles.Puzzle) Texts {
	t.Helper()
	names, err := fs.Glob(puzzle.Files(), "texts/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("found no texts/*.yaml (error: %v)", err)
	}
	all := Texts{}
	for _, name := range names {
		var texts Texts
		data, err := fs.ReadFile(puzzle.Files(), name)
		if err == nil {
			err = yaml.UnmarshalWithOptions(data, &texts, yaml.Strict())
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		before := len(all)
		if maps.Copy(all, texts); len(all) != before+len(texts) {
			t.Fatalf("%s defines a key that another file has", name)
		}
	}
	return all
}

// English words a message, with its digits ungrouped and its lists joined by
// commas. It fails the test unless the message is complete in both languages.
func (x Texts) English(t testing.TB, message puzzles.Message) string {
	t.Helper()
	x.Japanese(t, message)
	return x.render(t, message, func(w Wording, count string) string {
		if count == "1" && w.Singular != "" {
			return w.Singular
		}
		return w.English
	})
}

// Japanese words a message, and fails the test unless it is complete.
func (x Texts) Japanese(t testing.TB, message puzzles.Message) string {
	t.Helper()
	return x.render(t, message, func(w Wording, _ string) string { return w.Japanese })
}

var placeholder = regexp.MustCompile(`\{[A-Za-z_]\w*\}`)

func (x Texts) render(t testing.TB, message puzzles.Message, pick func(w Wording, count string) string) string {
	t.Helper()
	values, bare := map[string]string{}, ""
	for _, arg := range message.Args {
		value := arg.Text
		if arg.Kind == puzzles.ListArg || arg.Kind == puzzles.LinesArg {
			var parts []string
			for _, part := range arg.Parts {
				if !part.IsZero() {
					parts = append(parts, x.render(t, part, pick))
				}
			}
			value = strings.Join(parts, map[puzzles.ArgKind]string{puzzles.ListArg: ", ", puzzles.LinesArg: "\n"}[arg.Kind])
		}
		values["{"+arg.Name+"}"], bare = value, bare+value
	}
	if message.Key == "" {
		return bare
	}
	wording, found := x[message.Key]
	if !found {
		wording = lent[message.Key]
	}
	text := pick(wording, values["{count}"])
	if text == "" {
		t.Fatalf("%s lacks a text", message.Key)
	}
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		value, given := values[name]
		if !given {
			t.Fatalf("%s leaves %s unfilled", message, name)
		}
		return value
	})
}
