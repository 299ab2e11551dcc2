package tutor

import (
	"slices"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
)

// A command is one row of the command table.
type command struct {
	name    string // as in "play hanoi"
	key     string // of its description; "command.NAME" if empty
	options []option
	run     func(*exchange, values) (*page, error)
}

func (t *Tutor) commandTable() []command {
	var table []command
	var puzzleChoices []choice
	for _, puzzle := range t.config.Puzzles {
		table = append(table, playCommand(puzzle))
		puzzleChoices = append(puzzleChoices, choice{puzzle.Name(), puzzle.Name() + ".name"})
	}
	position := option{name: "position", key: "option.position"}
	puzzle := option{name: "puzzle", key: "option.puzzle", choices: puzzleChoices}
	table = append(table,
		command{name: "move", run: (*exchange).move, options: []option{{name: "moves", required: true}}},
		command{name: "undo", run: (*exchange).undo},
		command{name: "board", run: (*exchange).board},
		command{name: "hint", run: (*exchange).hint, options: []option{{name: "style", choices: choices("style", methodStyle, shortestStyle)}}},
		command{name: "solve", run: (*exchange).solve, options: []option{position, puzzle}},
		command{name: "review", run: (*exchange).review},
	)
	table = append(table, t.slideCommands()...)
	table = append(table, t.hanoiCommands()...)
	table = append(table,
		command{name: "learn", run: (*exchange).learn, options: []option{{name: "lesson", choices: t.lessonChoices()}}},
		command{name: "quiz", run: (*exchange).quiz, options: []option{{name: "topic", choices: choices("quiz.topic", t.topics()...)}}},
		command{name: "search", run: (*exchange).searchLab, options: []option{
			{name: "algorithm", choices: choices("lab", lab.Algorithms...)}, position, puzzle,
		}},
		command{name: "leaderboard", run: (*exchange).leaderboard},
		command{name: "stats", run: (*exchange).stats},
		command{name: "settings", run: (*exchange).settings, options: []option{
			{name: "language", choices: choices("language", autoLanguage, text.English, text.Japanese)},
			{name: "private", kind: chat.Boolean},
			{name: "leaderboard", kind: chat.Boolean},
			{name: "board", choices: choices("settings.board", asciiBoards, pictureBoards)},
		}},
		command{name: "mydata export", run: (*exchange).exportData},
		command{name: "mydata delete", run: (*exchange).askToErase},
		command{name: "help", run: (*exchange).help},
	)
	for i := range table {
		table[i].nameKeys()
	}
	return table
}

func (c *command) nameKeys() {
	if c.key == "" {
		c.key = "command." + strings.ReplaceAll(c.name, " ", ".")
	}
	for i := range c.options {
		if o := &c.options[i]; o.key == "" {
			o.key = c.key + "." + o.name
		}
	}
}

func (x *exchange) runCommand(name string, given map[string]string) (*page, error) {
	i := slices.IndexFunc(x.commands, func(c command) bool { return c.name == name })
	if i < 0 {
		return nil, x.unknownCommand(name)
	}
	c := x.commands[i]
	x.action = c.name
	checked, err := x.checkOptions(c, given)
	if err != nil {
		return nil, err
	}
	if x.placement != chat.Update {
		x.placeQuietly()
	}
	return c.run(x, checked)
}

func (x *exchange) unknownCommand(name string) error {
	group, _, _ := strings.Cut(name, " ")
	var meant []puzzles.Message
	var buttons []chat.Button
	for _, c := range x.commands {
		if strings.HasPrefix(c.name, group+" ") {
			meant = append(meant, code("/"+c.name))
			buttons = append(buttons, x.commandButton(puzzles.Literal("/"+c.name), c.name, nil))
		}
	}
	if meant != nil {
		return refuse(say("command.incomplete").List("commands", meant...), buttons...)
	}
	return refuse(say("command.unknown").Quote("name", name), x.commandButton(say("button.help"), "help", nil))
}

// Commands implements [chat.Handler].
func (t *Tutor) Commands() []chat.Command {
	var table []chat.Command
	for _, c := range t.commands {
		entry := chat.Command{Name: c.name, Summary: t.phrase(c.key)}
		for _, o := range c.options {
			entry.Options = append(entry.Options, t.describe(o))
		}
		group, name, nested := strings.Cut(c.name, " ")
		if !nested {
			table = append(table, entry)
			continue
		}
		if len(table) == 0 || table[len(table)-1].Name != group {
			table = append(table, chat.Command{Name: group, Summary: t.phrase("command." + group)})
		}
		entry.Name = name
		parent := &table[len(table)-1]
		parent.Subcommands = append(parent.Subcommands, entry)
	}
	return table
}

const mostChoices = 25 // beyond it, values are typed

func (t *Tutor) describe(o option) chat.Option {
	described := chat.Option{Name: o.name, Summary: t.phrase(o.key), Kind: o.kind, Required: o.required, Min: o.min, Max: o.max}
	if len(o.choices) <= mostChoices {
		for _, c := range o.choices {
			described.Choices = append(described.Choices, chat.Choice{Value: c.value, Label: t.label(c)})
		}
	}
	return described
}

func (t *Tutor) label(c choice) chat.Phrase {
	if !t.catalog.Has(c.key) {
		return chat.Phrase{English: c.value, Japanese: c.value}
	}
	return t.phrase(c.key)
}

func (t *Tutor) phrase(key string) chat.Phrase {
	return chat.Phrase{English: t.catalog.Render(text.English, say(key)), Japanese: t.catalog.Render(text.Japanese, say(key))}
}
