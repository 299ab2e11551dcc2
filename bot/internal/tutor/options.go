package tutor

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
)

// An option is one named value of a command.
type option struct {
	name     string
	key      string // of its description; the command's key and ".NAME" if empty
	kind     chat.Kind
	required bool
	min, max int
	choices  []choice
	open     bool // a value that is no choice is left for the puzzle to read
}

type choice struct {
	value string
	key   string // of its label, if it has one
}

func choices[V ~string](prefix string, all ...V) []choice {
	made := make([]choice, len(all))
	for i, value := range all {
		made[i] = choice{string(value), prefix + "." + string(value)}
	}
	return made
}

// values holds a command's options, checked and in their plain spelling.
type values map[string]string

// number returns an integer option, or a fallback if it was not given.
func (v values) number(name string, fallback int) int {
	if n, err := strconv.Atoi(v[name]); err == nil {
		return n
	}
	return fallback
}

func (x *exchange) checkOptions(c command, given map[string]string) (values, error) {
	checked := values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(c.options, func(o option) bool { return o.name == name })
		if i < 0 {
			return nil, refuse(unknownOption(c, name))
		}
		if strings.TrimSpace(given[name]) == "" {
			continue
		}
		value, err := x.checkValue(c.options[i], given[name])
		if err != nil {
			return nil, err
		}
		checked[name] = value
	}
	for _, o := range c.options {
		if o.required && checked[o.name] == "" {
			return nil, refuse(say("option.missing").Text("command", c.name).Text("name", o.name).Part("what", say(o.key)))
		}
	}
	return checked, nil
}

func unknownOption(c command, name string) puzzles.Message {
	if len(c.options) == 0 {
		return say("option.none").Text("command", c.name)
	}
	names := make([]puzzles.Message, len(c.options))
	for i, o := range c.options {
		names[i] = code(o.name)
	}
	return say("option.unknown").Text("command", c.name).Quote("name", name).List("names", names...)
}

var booleans = map[string]bool{
	"true": true, "yes": true, "on": true, "1": true, "はい": true, "オン": true,
	"false": false, "no": false, "off": false, "0": false, "いいえ": false, "オフ": false,
}

func (x *exchange) checkValue(o option, typed string) (string, error) {
	if length := utf8.RuneCountInString(typed); length > chat.MaxInput {
		return "", refuse(say("option.too_long").Text("name", o.name).Int("length", length).Int("most", chat.MaxInput))
	}
	fault := func(key string) puzzles.Message { return say(key).Text("name", o.name).Quote("value", typed) }
	switch {
	case o.kind == chat.Integer:
		n, err := strconv.Atoi(strings.TrimRight(strings.ReplaceAll(fold(typed), ",", ""), "枚本個手"))
		if err != nil || n < o.min || n > o.max {
			return "", refuse(fault("option.range").Int("min", o.min).Int("max", o.max))
		}
		return strconv.Itoa(n), nil
	case o.kind == chat.Boolean:
		truth, known := booleans[fold(typed)]
		if !known {
			return "", refuse(fault("option.boolean"))
		}
		return strconv.FormatBool(truth), nil
	case len(o.choices) == 0:
		return typed, nil
	}
	if value, found := x.matchChoice(o.choices, fold(typed)); found {
		return value, nil
	}
	if o.open {
		return typed, nil
	}
	offered := make([]puzzles.Message, len(o.choices))
	for i, c := range o.choices {
		offered[i] = code(c.value)
	}
	return "", refuse(fault("option.choice").List("choices", offered...))
}

// matchChoice takes a choice's value, or its label in either language.
func (x *exchange) matchChoice(all []choice, folded string) (string, bool) {
	i := slices.IndexFunc(all, func(c choice) bool { return c.value == folded })
	if i < 0 {
		i = slices.IndexFunc(all, func(c choice) bool { return chat.Choice{Label: x.label(c)}.Matches(folded) })
	}
	if i < 0 {
		return "", false
	}
	return all[i].value, true
}

func fold(typed string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed))) }

// inOption says which of several typed options a puzzle refused.
func inOption(name string, err error) error {
	if refused, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return refuse(say("option.fault").Text("name", name).Part("reason", refused.Reason))
	}
	return err
}
