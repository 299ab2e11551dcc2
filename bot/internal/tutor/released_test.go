package tutor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/tutor"
	"puzzletutor/bot/internal/tutortest"
	"puzzletutor/store"
)

// withFormat1 starts from a copy of the database that the first release wrote.
func withFormat1(t *testing.T) func(*tutor.Config) {
	return func(config *tutor.Config) {
		data, err := os.ReadFile("../../../store/testdata/format1.db")
		path := filepath.Join(t.TempDir(), "tutor.db")
		if err == nil {
			err = os.WriteFile(path, data, 0o600)
		}
		if err == nil {
			config.Store, err = store.Open(path, store.Options{})
		}
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { config.Store.Close() })
	}
}

// TestReleasedButtonsStillWork presses one button of each kind that was posted with that database.
func TestReleasedButtonsStillWork(t *testing.T) {
	posted, err := os.ReadFile("testdata/buttons1.txt")
	if err != nil {
		t.Fatal(err)
	}
	r := tutortest.New(t, withFormat1(t))
	for id := range strings.SplitSeq(strings.TrimSpace(string(posted)), "\n") {
		request := r.Who
		if request.Button = id; r.Deliver(request).Outcome != chat.OK {
			t.Errorf("%s: %s", id, r.Deliver(request).Text)
		}
	}
}

func TestReleasedGamesGoOn(t *testing.T) {
	r := tutortest.New(t, withFormat1(t))
	r.Shows(r.Say("/board"), "Moves: 1", "**Move:**", "<board.png>")
	r.Shows(r.Say("/undo"), "`1 2 3 4/5 6 7 8/13 9 10 11/14 15 12 0`")
	r.Shows(r.Say("/stats"), "Games solved: 2", "2 disks: 6 moves", "1 day")
	r.Shows(r.Say("/learn"), "(2/")
	r.Say("/board")
	r.Press("Other games")
	r.Press("Chinese rings, 4 rings (0 moves)")
	r.Shows(r.Say("/undo"), "Moves: 2")
}
