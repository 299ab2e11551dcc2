package tutor

import (
	"encoding/json"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// shorten moves the text of any button that is too long for its ID into a note.
func (x *exchange) shorten(rows [][]chat.Button) {
	for _, row := range rows {
		for i, button := range row {
			if len(button.ID) > chat.MaxButtonID {
				fields := strings.SplitN(button.ID, "|", idFields)
				fields[idFields-1] = noteMark + strconv.FormatInt(x.keepNote(fields[idFields-1]), 36)
				row[i].ID = strings.Join(fields, "|")
			}
		}
	}
}

// keepNote stores text for a button, or finds the note that has it already.
// If that fails, the ID leads nowhere, which costs the button and not the reply.
// It must not be called inside a transaction.
func (x *exchange) keepNote(text string) int64 {
	note := store.Note{Written: x.now, Text: text}
	err := x.config.Store.Update(func(tx *store.Tx) error {
		if newest, err := tx.NewestNote(x.user); err == nil && newest.Text == text {
			note = newest
			return nil
		}
		return tx.PutNote(x.user, &note)
	})
	if err != nil {
		x.config.Log.Error("saving a button's note failed", "error", err)
		return 0
	}
	return note.ID
}

// note returns the text of a note, or "" if it is gone.
func (x *exchange) note(id int64) string {
	return read(x, func(tx *store.Tx) string {
		note, _ := tx.Note(x.user, id)
		return note.Text
	})
}

// A shelved page is the rest of a reply that did not fit one message.
type shelved struct {
	Text string            `json:"text"`
	Rows [][]shelvedButton `json:"rows"`
}

type shelvedButton struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// shelve returns a button that shows the page.
func (x *exchange) shelve(label puzzles.Message, p *page) chat.Button {
	kept := shelved{Text: x.text(p), Rows: make([][]shelvedButton, len(p.rows))}
	for i, row := range p.rows {
		for _, button := range row {
			kept.Rows[i] = append(kept.Rows[i], shelvedButton{button.ID, button.Label})
		}
	}
	encoded, _ := json.Marshal(kept) // strings always encode
	return x.button(label, shelfAction, press{first: x.keepNote(string(encoded))})
}

func (x *exchange) pressShelf(p press) (*page, error) {
	var kept shelved
	if json.Unmarshal([]byte(x.note(p.first)), &kept) != nil {
		return nil, x.unknownButton()
	}
	shown := newPage(puzzles.Literal(kept.Text))
	for _, row := range kept.Rows {
		buttons := make([]chat.Button, len(row))
		for i, button := range row {
			buttons[i] = chat.Button{ID: button.ID, Label: button.Label}
		}
		shown.row(buttons...)
	}
	return shown, nil
}
