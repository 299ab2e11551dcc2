// Package text turns messages into English or Japanese.
package text

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed texts/*.yaml
var ownFiles embed.FS

// A Language is one that every text is written in.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// Pick returns the language for a locale such as "ja", "en-US" or "ja_JP.UTF-8".
func Pick(locale string) Language {
	if end := strings.IndexAny(locale, "-_.@"); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, string(Japanese)) {
		return Japanese
	}
	return English
}

// Wording is one text in both languages, with placeholders in braces.
type Wording struct {
	English  string `yaml:"en"`
	Singular string `yaml:"one"` // the English for a count of 1, if it differs
	Japanese string `yaml:"ja"`
}

// A Catalog holds all texts. It is safe for concurrent use once nothing more is added.
type Catalog struct {
	bundle     *i18n.Bundle
	localizers map[Language]*i18n.Localizer
	wordings   map[string]Wording
}

// Load reads the bot's own texts, and texts/*.yaml of each puzzle.
func Load(puzzleFiles ...fs.FS) (*Catalog, error) {
	bundle := i18n.NewBundle(language.English)
	catalog := &Catalog{
		bundle:   bundle,
		wordings: map[string]Wording{},
		localizers: map[Language]*i18n.Localizer{
			English:  i18n.NewLocalizer(bundle, string(English)),
			Japanese: i18n.NewLocalizer(bundle, string(Japanese)),
		},
	}
	for _, files := range append([]fs.FS{ownFiles}, puzzleFiles...) {
		names, err := fs.Glob(files, "texts/*.yaml")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if err := catalog.addFile(files, name); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return catalog, nil
}

func (c *Catalog) addFile(files fs.FS, name string) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	var wordings map[string]Wording
	if err := yaml.UnmarshalWithOptions(data, &wordings, yaml.Strict()); err != nil {
		return err
	}
	for key, wording := range wordings {
		if err := c.Add(key, wording); err != nil {
			return err
		}
	}
	return nil
}

// Add adds one text under a new key.
func (c *Catalog) Add(key string, wording Wording) error {
	if c.Has(key) {
		return fmt.Errorf("text %s is defined twice", key)
	}
	if wording.English == "" || wording.Japanese == "" {
		return fmt.Errorf("text %s needs both en and ja", key)
	}
	c.wordings[key] = wording
	english := &i18n.Message{ID: key, One: template(wording.Singular), Other: template(wording.English)}
	if english.One == "" {
		english.One = english.Other
	}
	if err := c.bundle.AddMessages(language.English, english); err != nil {
		return err
	}
	return c.bundle.AddMessages(language.Japanese, &i18n.Message{ID: key, Other: template(wording.Japanese)})
}

// Has reports whether there is a text with that key.
func (c *Catalog) Has(key string) bool {
	_, found := c.wordings[key]
	return found
}

var placeholder = regexp.MustCompile(`\{([A-Za-z_]\w*)\}`)

// Placeholders lists the names that a wording needs, in any language.
func (w Wording) Placeholders() []string {
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(w.English+w.Singular+w.Japanese, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// template spells "{disk}", which is kind to translators, the way go-i18n wants it.
func template(wording string) string {
	return placeholder.ReplaceAllString(strings.TrimRight(wording, "\n"), "{{.$1}}")
}
