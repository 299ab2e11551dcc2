package text

import (
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// braces lets go-i18n read "{disk}", which is kinder to translators than
// text/template's "{{.disk}}" and is filled without reflection.
type braces struct{}

func (braces) Cacheable() bool { return true }

func (braces) Parse(written, _, _ string) (template.ParsedTemplate, error) {
	return blanks{placeholder.Split(written, -1), placeholder.FindAllStringSubmatch(written, -1)}, nil
}

// blanks is a wording cut at its placeholders, so it has one more piece than those.
type blanks struct {
	pieces       []string
	placeholders [][]string // each as written, and its name
}

// A lookup returns the value of a placeholder.
type lookup func(name string) string

// Execute takes a lookup.
func (b blanks) Execute(data any) (string, error) {
	if len(b.placeholders) == 0 {
		return b.pieces[0], nil
	}
	var filled strings.Builder
	for i, match := range b.placeholders {
		filled.WriteString(b.pieces[i])
		filled.WriteString(data.(lookup)(match[1]))
	}
	filled.WriteString(b.pieces[len(b.placeholders)])
	return filled.String(), nil
}
