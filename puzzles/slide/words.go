package slide

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"puzzletutor/puzzles"
)

// Words writes out one of this package's messages as Markdown: in Japanese for
// the language "ja", and otherwise in English. A message that it has no text for
// is written as by [puzzles.Message.String].
func Words(message puzzles.Message, language string) string {
	wording, known := wordings()[message.Key]
	if !known && message.Key != "" {
		return message.String()
	}
	text := wording["en"]
	if language == "ja" {
		text = wording["ja"]
	}
	var bare string
	var placeholders []string
	for _, arg := range message.Args {
		value := argumentWords(arg, language)
		if language != "ja" && arg.Name == "count" && value == "1" {
			text = cmp.Or(wording["one"], text)
		}
		bare, placeholders = bare+value, append(placeholders, "{"+arg.Name+"}", value)
	}
	if !known {
		return bare
	}
	return strings.NewReplacer(placeholders...).Replace(text)
}

func argumentWords(arg puzzles.Arg, language string) string {
	var parts []string
	for _, part := range arg.Parts {
		if !part.IsZero() {
			parts = append(parts, Words(part, language))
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

// wordings holds the embedded texts by key and language.
var wordings = sync.OnceValue(func() map[string]map[string]string {
	// The tutor has its own wording of this one, which all puzzles share.
	all := map[string]map[string]string{"move.sequence": {"en": "Move {number} ({move}): {reason}", "ja": "{number}番目の手（{move}）: {reason}"}}
	names, _ := fs.Glob(files, "texts/*.yaml")
	for _, name := range names {
		var texts map[string]map[string]string
		if data, err := files.ReadFile(name); err == nil && yaml.Unmarshal(data, &texts) == nil {
			maps.Copy(all, texts)
		}
	}
	return all
})
