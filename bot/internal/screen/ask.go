package screen

import (
	"encoding/json"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
)

// A Consent is a request that was held back, and the attempts that going on with it marks.
type Consent struct {
	Attempts []int64 `json:"attempts"`

	Button  string            `json:"button,omitempty"`
	Command string            `json:"command,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	Board   string            `json:"board,omitempty"`
	Input   string            `json:"input,omitempty"`
}

// ConsentButton carries a Consent as JSON.
var ConsentButton = ui.Button[string]{Action: "consent", InPlace: true, Fields: func(encoded *string) ui.Fields { return ui.Fields{Text: encoded} }}

func (s *Screen) askFirst(r *ui.Request, stake game.AtStake) error {
	var consent Consent
	// Nothing of a file or of someone's message is kept, so it must be given again.
	if isMessage := r.Button == "" && r.Input != ""; len(r.Attachments) == 0 && !isMessage {
		consent = Consent{Button: r.Button, Command: r.Command, Options: r.Options, Board: r.Board, Input: r.Input}
	}
	var titles []puzzles.Message
	for _, attempt := range stake.Attempts {
		consent.Attempts, titles = append(consent.Attempts, attempt.ID), append(titles, ui.Bold(s.Title(attempt.Game, attempt.At)))
	}
	encoded, _ := json.Marshal(consent) // strings and numbers always encode
	return ui.Refuse(ui.Say("fair.ask").List("attempts", titles[:min(len(titles), chat.MaxRowLength)]...),
		ui.Styled(chat.Danger, ConsentButton.New(r, ui.Say("button.consent"), string(encoded))),
		GameButton(r, "button.to_attempt", ShowButton, stake.Attempts[0]))
}
