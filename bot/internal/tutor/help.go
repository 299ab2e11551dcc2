package tutor

import "puzzletutor/puzzles"

func (x *exchange) help(values) (*page, error) {
	p := newPage(say("help.text"))
	starters := x.starterButtons()
	starters[0] = primary(starters[0])
	p.row(starters...)
	p.row(
		x.commandButton(say("button.learn"), "learn", nil),
		x.commandButton(say("button.settings"), "settings", nil),
		x.button(say("button.commands"), commandsAction, press{}),
	)
	return p, nil
}

func (x *exchange) pressCommands(press) (*page, error) {
	p := newPage(say("help.commands"))
	for _, c := range x.commands {
		p.say(puzzles.Literal("`/"+c.name+"` ").Part("", say(c.key)))
	}
	p.row(x.linkButton(say("button.back"), "help", nil))
	return p, nil
}
