package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"puzzletutor/puzzles"
)

// Render writes a message out as Discord markdown. A missing text or argument
// is shown as its name between ⟦ and ⟧, which tests look for.
func (c *Catalog) Render(language Language, message puzzles.Message) string {
	switch {
	case message.Key != "":
		return c.localize(language, message)
	case len(message.Args) == 1:
		return c.renderArg(language, message.Args[0])
	}
	var joined strings.Builder
	for _, arg := range message.Args {
		joined.WriteString(c.renderArg(language, arg))
	}
	return joined.String()
}

func (c *Catalog) localize(language Language, message puzzles.Message) string {
	config := i18n.LocalizeConfig{MessageID: message.Key, TemplateParser: braces{}}
	config.TemplateData = lookup(func(name string) string {
		for _, arg := range slices.Backward(message.Args) {
			if arg.Name == name {
				return c.renderArg(language, arg)
			}
		}
		return missing(name)
	})
	if slices.ContainsFunc(message.Args, func(arg puzzles.Arg) bool { return arg.Name == "count" && arg.Text == "1" }) {
		config.PluralCount = 1
	}
	rendered, err := c.localizers[language].Localize(&config)
	if err != nil {
		return missing(message.Key)
	}
	return rendered
}

func missing(name string) string { return "⟦" + name + "⟧" }

func (c *Catalog) renderArg(language Language, arg puzzles.Arg) string {
	switch arg.Kind {
	case puzzles.QuoteArg:
		return quote(arg.Text)
	case puzzles.NumberArg:
		return groupDigits(arg.Text)
	case puzzles.ListArg:
		return joinList(language, c.renderParts(language, arg.Parts))
	case puzzles.LinesArg:
		return strings.Join(c.renderParts(language, arg.Parts), "\n")
	default:
		return arg.Text
	}
}

func (c *Catalog) renderParts(language Language, parts []puzzles.Message) []string {
	rendered := make([]string, 0, len(parts))
	for _, part := range parts {
		if !part.IsZero() {
			rendered = append(rendered, c.Render(language, part))
		}
	}
	return rendered
}

func joinList(language Language, items []string) string {
	last := len(items) - 1
	switch {
	case last < 1:
		return strings.Join(items, "")
	case language == English:
		return strings.Join(items[:last], ", ") + " and " + items[last]
	case last == 1:
		return items[0] + "と" + items[1]
	default:
		return strings.Join(items, "、")
	}
}

// groupDigits works on the digits themselves, as x/text stops at 64 bits.
func groupDigits(number string) string {
	digits := strings.TrimPrefix(number, "-")
	if len(digits) <= 3 {
		return number
	}
	var grouped strings.Builder
	grouped.WriteString(number[:len(number)-len(digits)])
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped.WriteByte(',')
		}
		grouped.WriteByte(digits[i])
	}
	return grouped.String()
}

const longestQuote = 32

// quote shows a user's words as inline code, where no markdown or link is
// live. It replaces what could end the code span, read as a mention or steer a terminal.
func quote(typed string) string {
	harmless := []rune(strings.Join(strings.Fields(strings.Map(disarm, typed)), " "))
	switch {
	case len(harmless) == 0:
		return "`?`"
	case len(harmless) > longestQuote:
		return "`" + string(harmless[:longestQuote]) + "…`"
	default:
		return "`" + string(harmless) + "`"
	}
}

func disarm(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case !unicode.IsPrint(r):
		return -1
	case r == '`':
		return '\''
	case r == '@', r == '\\', r == '|', r == '<':
		return r - '!' + '！' // the full-width twin
	default:
		return r
	}
}
