package tutor

import (
	"net/url"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
)

// A button's ID is "action|owner|first|second|text": all that a press needs,
// so it works after a restart. An empty owner lets anyone press. Buttons that
// were posted must keep working, so an action's name and meaning never change.
type action string

const (
	runAction      action = "run"      // text: a command with its options; answers in a new message
	goAction       action = "go"       // the same, in place
	tapAction      action = "tap"      // game, revision; text: moves
	playAction     action = "play"     // the same, from a hint or an offer
	undoAction     action = "undo"     // game, revision
	restartAction  action = "restart"  // game, revision
	giveUpAction   action = "giveup"   // game, revision
	resumeAction   action = "resume"   // game
	showAction     action = "show"     // game
	hintAction     action = "hint"     // game, 1 for the top rung; text: a style, or none
	hideAction     action = "hide"     // game
	solveAction    action = "solve"    // game
	reviewAction   action = "review"   // game; text: "picture" for pictures
	replayAction   action = "replay"   // game
	animateAction  action = "animate"  // text: a position
	stepsAction    action = "steps"    // text: a position
	stepAction     action = "step"     // step, a tag that keeps IDs apart; text: a position
	retryAction    action = "retry"    // text: a position
	shelfAction    action = "shelf"    // note
	labAction      action = "lab"      // algorithm, counted from 1, or 0 for all; where from; text: a position
	lessonAction   action = "lesson"   // page, a tag that keeps IDs apart; text: a lesson
	choiceAction   action = "choice"   // page, choice; text: a lesson
	contentsAction action = "contents" // text: a track, or none
	answerAction   action = "answer"   // note, choice
	shareAction    action = "share"    // day
	ranksAction    action = "ranks"    // day, page
	bestsAction    action = "bests"    // records to skip, a tag that keeps IDs apart
	eraseAction    action = "erase"    // when it was offered, in Unix seconds
	keepAction     action = "keep"
	commandsAction action = "commands"
	fillerAction   action = "filler" // row, column
)

// A press is what a button carried.
type press struct {
	first, second int64
	text          string
}

type route struct {
	inPlace bool
	handle  func(*exchange, press) (*page, error)
}

var routes = map[action]route{
	runAction:      {false, (*exchange).pressCommand},
	goAction:       {true, (*exchange).pressCommand},
	tapAction:      {true, (*exchange).pressMove},
	playAction:     {true, (*exchange).pressMove},
	undoAction:     {true, (*exchange).pressUndo},
	restartAction:  {true, (*exchange).pressRestart},
	giveUpAction:   {true, (*exchange).pressGiveUp},
	resumeAction:   {true, (*exchange).pressResume},
	showAction:     {false, (*exchange).pressShow},
	hintAction:     {true, (*exchange).pressHint},
	hideAction:     {true, (*exchange).pressHideHint},
	solveAction:    {false, (*exchange).pressSolve},
	reviewAction:   {false, (*exchange).pressReview},
	replayAction:   {false, (*exchange).pressReplay},
	animateAction:  {false, (*exchange).pressAnimate},
	stepsAction:    {false, (*exchange).pressStep},
	stepAction:     {true, (*exchange).pressStep},
	retryAction:    {false, (*exchange).pressRetry},
	shelfAction:    {false, (*exchange).pressShelf},
	labAction:      {false, (*exchange).pressLab},
	lessonAction:   {true, (*exchange).pressLesson},
	choiceAction:   {true, (*exchange).pressChoice},
	contentsAction: {true, (*exchange).pressContents},
	answerAction:   {true, (*exchange).pressAnswer},
	shareAction:    {false, (*exchange).pressShare},
	ranksAction:    {true, (*exchange).pressRanks},
	bestsAction:    {true, (*exchange).pressBests},
	eraseAction:    {true, (*exchange).pressErase},
	keepAction:     {true, (*exchange).pressKeep},
	commandsAction: {true, (*exchange).pressCommands},
}

const (
	idFields = 5
	noteMark = "#" // begins a text that is the ID of a note
)

func (x *exchange) press(id string) (*page, error) {
	fields := strings.SplitN(id, "|", idFields)
	route, known := routes[action(fields[0])]
	if !known || len(fields) < idFields {
		return nil, x.unknownButton()
	}
	x.action = "button " + fields[0]
	if owner := fields[1]; owner != "" && owner != x.user {
		return nil, refuse(say("button.foreign"), x.starterButtons()...)
	}
	first, firstErr := strconv.ParseInt(fields[2], 36, 64)
	second, secondErr := strconv.ParseInt(fields[3], 36, 64)
	if firstErr != nil || secondErr != nil || first < 0 || second < 0 {
		return nil, x.unknownButton()
	}
	text := fields[4]
	if noteID, noted := strings.CutPrefix(text, noteMark); noted {
		id, _ := strconv.ParseInt(noteID, 36, 64)
		if text = x.note(id); text == "" {
			return nil, x.unknownButton()
		}
	}
	if route.inPlace {
		x.place(chat.Update)
	} else {
		x.placeQuietly()
	}
	return route.handle(x, press{first, second, text})
}

func (x *exchange) unknownButton() error {
	return refuse(say("button.unknown"), x.commandButton(say("button.board"), "board", nil), x.commandButton(say("button.help"), "help", nil))
}

func buttonID(a action, owner string, p press) string {
	return strings.Join([]string{string(a), owner, strconv.FormatInt(p.first, 36), strconv.FormatInt(p.second, 36), p.text}, "|")
}

// button makes a button that only this user can press.
func (x *exchange) button(label puzzles.Message, a action, p press) chat.Button {
	shown := []rune(x.render(label))
	if len(shown) > chat.MaxLabel {
		shown = append(shown[:chat.MaxLabel-1], '…')
	}
	return chat.Button{ID: buttonID(a, x.user, p), Label: string(shown)}
}

func styled(style chat.Style, button chat.Button) chat.Button {
	button.Style = style
	return button
}

func primary(button chat.Button) chat.Button { return styled(chat.Primary, button) }

func disabledIf(disabled bool, button chat.Button) chat.Button {
	button.Disabled = disabled
	return button
}

// commandButton runs a command, and answers in a new message.
func (x *exchange) commandButton(label puzzles.Message, name string, options values) chat.Button {
	return x.button(label, runAction, commandPress(name, options))
}

// linkButton runs a command in place. It is only for pages that are never public in a server.
func (x *exchange) linkButton(label puzzles.Message, name string, options values) chat.Button {
	return x.button(label, goAction, commandPress(name, options))
}

func commandPress(name string, options values) press {
	query := url.Values{}
	for option, value := range options {
		query.Set(option, value)
	}
	return press{text: name + "?" + query.Encode()}
}

func (x *exchange) pressCommand(p press) (*page, error) {
	name, encoded, _ := strings.Cut(p.text, "?")
	query, err := url.ParseQuery(encoded)
	if err != nil {
		return nil, x.unknownButton()
	}
	options := map[string]string{}
	for option := range query {
		options[option] = query.Get(option)
	}
	return x.runCommand(name, options)
}
