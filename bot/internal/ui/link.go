package ui

import (
	"net/url"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
)

// A call is a command with its options, as in "play hanoi?disks=3". It is how one feature leads to another.
type call string

func callFields(c *call) Fields { return Fields{Text: (*string)(c)} }

var (
	runButton = Button[call]{Action: "run", Fields: callFields}
	goButton  = Button[call]{Action: "go", InPlace: true, Fields: callFields}
)

func newCall(name string, options Values) call {
	query := url.Values{}
	for option, value := range options {
		query.Set(option, value)
	}
	return call(name + "?" + query.Encode())
}

// CommandButton runs a command, and answers in a new message.
func (r *Request) CommandButton(label puzzles.Message, name string, options Values) chat.Button {
	return runButton.New(r, label, newCall(name, options))
}

// OpenButton is a CommandButton for whoever sees it.
func (r *Request) OpenButton(label puzzles.Message, name string, options Values) chat.Button {
	return runButton.ForAnyone(r, label, newCall(name, options))
}

// LinkButton runs a command in place. It is only for pages that are never public in a server.
func (r *Request) LinkButton(label puzzles.Message, name string, options Values) chat.Button {
	return goButton.New(r, label, newCall(name, options))
}

// Starters each start a game with one tap.
func (r *Request) Starters() []chat.Button {
	var buttons []chat.Button
	for _, puzzle := range r.setting.Puzzles {
		buttons = append(buttons, r.CommandButton(Say(puzzle.Name()+".name"), "play "+puzzle.Name(), nil))
	}
	return buttons
}

// Routes answers the buttons that this package makes.
func (commands *Commands) Routes() []Route {
	return []Route{
		runButton.Route(commands.call), goButton.Route(commands.call), shelfButton.Route(showShelved),
		pasteButton.Route(openPasteForm), pastedForm.Route(commands.runPasted),
	}
}

func (commands *Commands) call(r *Request, c call) (*Page, error) {
	name, options, err := c.parts()
	if err != nil {
		return nil, err
	}
	return commands.Run(r, name, options)
}

func (c call) parts() (name string, options Values, err error) {
	name, encoded, _ := strings.Cut(string(c), "?")
	query, err := url.ParseQuery(encoded)
	if err != nil {
		return "", nil, ErrUnknownButton
	}
	options = Values{}
	for option := range query {
		options[option] = query.Get(option)
	}
	return name, options, nil
}
