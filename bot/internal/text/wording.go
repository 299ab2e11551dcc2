package text

import (
	"fmt"
	"regexp"
	"slices"
)

// Wording is one text in both languages, with placeholders in braces.
type Wording struct {
	English  string `yaml:"en"`
	Singular string `yaml:"one"` // the English for a count of 1, if it differs
	Japanese string `yaml:"ja"`
}

var placeholder = regexp.MustCompile(`\{([A-Za-z_]\w*)\}`)

// Placeholders lists the names that a wording needs, in any language.
func (w Wording) Placeholders() []string { return namesIn(w.English + w.Singular + w.Japanese) }

// CheckArguments makes sure that both languages use the same placeholders. The singular may use fewer.
func (w Wording) CheckArguments() error {
	english, japanese := namesIn(w.English), namesIn(w.Japanese)
	if !slices.Equal(english, japanese) || len(w.Placeholders()) != len(english) {
		return fmt.Errorf("the placeholders differ: %v in English, %v in Japanese", namesIn(w.English+w.Singular), japanese)
	}
	return nil
}

func namesIn(written string) []string {
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(written, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}
