// Package text gathers all of the bot's texts into one catalog, and picks a user's language.
package text

import (
	"embed"
	"io/fs"
	"strings"

	"puzzletutor/puzzles/wording"
)

//go:embed texts/*.yaml
var ownFiles embed.FS

type (
	// A Catalog holds all texts, and renders messages as Discord markdown.
	Catalog = wording.Catalog
	// A Wording is one text in both languages.
	Wording = wording.Text
	// A Language is one that every text is written in.
	Language = wording.Language
)

// The languages.
const (
	English  = wording.English
	Japanese = wording.Japanese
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

// Load reads the bot's own texts, and texts/*.yaml of each of the others.
func Load(others ...fs.FS) (*Catalog, error) {
	catalog := new(Catalog)
	for _, files := range append([]fs.FS{ownFiles}, others...) {
		if err := catalog.AddFiles(files); err != nil {
			return nil, err
		}
	}
	return catalog, nil
}
