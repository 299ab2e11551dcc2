// Package text turns messages into English or Japanese.
package text

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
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
	for _, written := range []*string{&wording.English, &wording.Singular, &wording.Japanese} {
		*written = strings.TrimRight(*written, "\n") // left by YAML's block style
	}
	if wording.English == "" || wording.Japanese == "" {
		return fmt.Errorf("text %s needs both en and ja", key)
	}
	c.wordings[key] = wording
	english := &i18n.Message{ID: key, One: cmp.Or(wording.Singular, wording.English), Other: wording.English}
	if err := c.bundle.AddMessages(language.English, english); err != nil {
		return err
	}
	return c.bundle.AddMessages(language.Japanese, &i18n.Message{ID: key, Other: wording.Japanese})
}

// Has reports whether there is a text with that key.
func (c *Catalog) Has(key string) bool {
	_, found := c.wordings[key]
	return found
}
