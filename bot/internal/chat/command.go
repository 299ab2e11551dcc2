package chat

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Phrase is a text in both languages.
type Phrase struct{ English, Japanese string }

// A Command is one entry of the command table. It has options or subcommands, never both.
type Command struct {
	Name        string
	Summary     Phrase
	Options     []Option // required ones first
	Subcommands []Command
}

// An Option is one named value of a command.
type Option struct {
	Name     string
	Summary  Phrase
	Kind     Kind
	Required bool
	Min, Max int // for an Integer
	Choices  []Choice
}

// A Kind is the type of an option.
type Kind uint8

// The kinds of option.
const (
	String Kind = iota
	Integer
	Boolean
)

// A Choice is one value that an option offers.
type Choice struct {
	Value string
	Label Phrase
}

// MaxInput is the most characters that one option's value may have.
const MaxInput = 4000

// Matches reports whether a word, in lower case, is the choice's value, or its label
// in either language with or without the explanation, as in "cyclic: ..." or "巡回（...）".
func (c Choice) Matches(word string) bool {
	for _, name := range []string{c.Value, c.Label.English, c.Label.Japanese} {
		name = strings.ToLower(norm.NFKC.String(name))
		if end := strings.IndexAny(name, ":("); name == word || end > 0 && strings.TrimSpace(name[:end]) == word {
			return true
		}
	}
	return false
}
