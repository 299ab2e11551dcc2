package account_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"slices"
	"testing"

	"puzzletutor/bot/internal/tutor"
	"puzzletutor/bot/internal/tutortest"
	"puzzletutor/store"
)

func TestHelpLeadsToWhatIsKeptAndToTheContact(t *testing.T) {
	r := tutortest.New(t, func(c *tutor.Config) { c.Contact, c.Backups = "admin@example.org", 7 })
	r.Say("/help")
	r.Shows(r.Accepts("Your data"), "(private)", "admin@example.org", "7 days")
	r.Shows(r.Accepts("Get a copy"), "<puzzle-tutor-data.json>")
	r.As("ben ja")
	r.Shows(r.Say("/mydata about"), "admin@example.org", "7日間")
	r.Hides(tutortest.New(t).Say("/mydata about"), "backups", "Tell whoever")
}

func TestALargeExportIsCompressedAndWhole(t *testing.T) {
	const turns, movesATurn = 300, 2000
	r := tutortest.New(t)
	r.Say("/play hanoi")
	head := r.Current().Game
	err := r.Config.Store.Update(func(tx *store.Tx) error {
		for range turns {
			if err := tx.Play(r.Who.User, &head, slices.Repeat([]string{"AB", "BA"}, movesATurn/2), head.Position); err != nil {
				return err
			}
		}
		return tx.PutGame(r.Who.User, head)
	})
	if err != nil {
		t.Fatal(err)
	}
	reply := r.Say("/mydata export")
	r.Shows(reply, "everything", "<puzzle-tutor-data.json.gz>")
	unpacked, err := gzip.NewReader(bytes.NewReader(reply.Files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	var export store.Export
	if err := json.NewDecoder(unpacked).Decode(&export); err != nil || len(export.Games[0].Log) != turns {
		t.Errorf("the export is not whole: %v", err)
	}
}
