package ui

import (
	"slices"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
)

// A Command is something that users type.
type Command struct {
	Name    string // as in "play hanoi"
	Key     string // of its description; "command.NAME" if empty
	Options []Option
	Run     func(*Request, Values) (*Page, error)

	// These are as in [chat.Command]. A group takes the audience of its first command.
	Audience  chat.Audience
	OnMessage bool
}

// Commands is the table of all commands.
type Commands struct{ all []Command }

// Add puts commands at the end of the table. Those of one group must follow each other.
func (commands *Commands) Add(more ...Command) {
	for _, c := range more {
		if c.Key == "" {
			c.Key = "command." + strings.ReplaceAll(c.Name, " ", ".")
		}
		c.Options = slices.Clone(c.Options)
		for i := range c.Options {
			if o := &c.Options[i]; o.Key == "" {
				o.Key = c.Key + "." + o.Name
			}
		}
		commands.all = append(commands.all, c)
	}
}

// All returns the table, which must not be changed.
func (commands *Commands) All() []Command { return commands.all }

func (commands *Commands) find(name string) (Command, bool) {
	if i := slices.IndexFunc(commands.all, func(c Command) bool { return c.Name == name }); i >= 0 {
		return commands.all[i], true
	}
	return Command{}, false
}

// Run checks a command's options and runs it.
func (commands *Commands) Run(r *Request, name string, given map[string]string) (*Page, error) {
	c, found := commands.find(name)
	if !found {
		return nil, commands.unknown(r, name)
	}
	r.Action = c.Name
	checked, err := c.check(r.setting.Catalog, given)
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Paste }); err != nil && i >= 0 && strings.TrimSpace(given[c.Options[i].Name]) == "" {
		return nil, r.OfferPaste(err, name, c.Options[i].Name, nil)
	} else if err != nil {
		return nil, err
	}
	if r.placement != chat.Update {
		r.PlaceQuietly()
	}
	return c.Run(r, checked)
}

func (commands *Commands) unknown(r *Request, name string) error {
	group, _, _ := strings.Cut(name, " ")
	var meant []puzzles.Message
	var buttons []chat.Button
	for _, c := range commands.all {
		if strings.HasPrefix(c.Name, group+" ") && !c.OnMessage {
			meant = append(meant, Code("/"+c.Name))
			buttons = append(buttons, r.CommandButton(puzzles.Literal("/"+c.Name), c.Name, nil))
		}
	}
	if meant != nil {
		return Refuse(Say("command.incomplete").List("commands", meant...), buttons...)
	}
	return Refuse(Say("command.unknown").Quote("name", name), r.CommandButton(Say("button.help"), "help", nil))
}

// Complete returns the choices for the option that is being typed.
func (commands *Commands) Complete(r *Request) ([]chat.Choice, error) {
	c, _ := commands.find(r.Command)
	i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == r.Focus })
	if i < 0 {
		return nil, nil
	}
	r.Action = "autocomplete"
	offered, err := c.Options[i].describe(r.setting.Catalog).Choices, error(nil)
	if suggest := c.Options[i].Suggest; suggest != nil {
		offered, err = suggest(r)
	}
	return chat.Narrow(offered, r.Options[r.Focus]), err
}

// Describe returns the table as front ends need it.
func (commands *Commands) Describe(catalog *text.Catalog) []chat.Command {
	var table []chat.Command
	for _, c := range commands.all {
		entry := chat.Command{Name: c.Name, Summary: phrase(catalog, c.Key), OnMessage: c.OnMessage}
		for _, o := range c.Options {
			entry.Options = append(entry.Options, o.describe(catalog))
		}
		group, name, nested := strings.Cut(c.Name, " ")
		if !nested || c.OnMessage {
			entry.Audience = c.Audience
			table = append(table, entry)
			continue
		}
		if len(table) == 0 || table[len(table)-1].Name != group {
			table = append(table, chat.Command{Name: group, Summary: phrase(catalog, "command."+group), Audience: c.Audience})
		}
		entry.Name = name
		parent := &table[len(table)-1]
		parent.Subcommands = append(parent.Subcommands, entry)
	}
	return table
}

func phrase(catalog *text.Catalog, key string) chat.Phrase {
	return chat.Phrase{English: catalog.Render(text.English, Say(key)), Japanese: catalog.Render(text.Japanese, Say(key))}
}
