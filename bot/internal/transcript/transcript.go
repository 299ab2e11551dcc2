// Package transcript runs conversations that are written down as text, against any front end.
//
// A transcript is a txtar archive, and each of its files is one conversation
// with a fresh tutor. Lines that begin with "> " are what the user does, and
// the rest is what the tutor answers:
//
//	> /play hanoi disks:3    a command
//	> press A→C              a button of the latest message that has one with that label
//	> as NAME [ja] [dm] [nofiles]    who acts from now on; at first it is ana, in English, in a server
package transcript

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/testpuzzles"
	"puzzletutor/bot/internal/tutor"
	"puzzletutor/store"
)

// A FrontEnd delivers a request and returns what the user then sees. Of a
// reply, a transcript shows the placement, text, buttons and file names.
type FrontEnd func(chat.Request) chat.Reply

// Config returns a tutor's settings with a fresh store, a stopped clock and seeded chance.
func Config(t testing.TB) tutor.Config {
	t.Helper()
	db, err := store.Open(filepath.Join(t.TempDir(), "tutor.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	var draws atomic.Uint64
	return tutor.Config{
		Store:   db,
		Puzzles: testpuzzles.All(),
		Now:     func() time.Time { return time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC) },
		Random:  func() *rand.Rand { return rand.New(rand.NewPCG(1, draws.Add(1))) },
	}
}

// Prepare builds the 4x4 tables now, so that on a slow machine no reply runs out of time waiting for them.
func Prepare() error { return testpuzzles.Slide.Prepare(context.Background()) }

// NewTutor starts a tutor that is closed with the test.
func NewTutor(t testing.TB, config tutor.Config) *tutor.Tutor {
	t.Helper()
	made, err := tutor.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(made.Close)
	return made
}

// Run plays every transcript that matches a pattern, each conversation with a
// front end from connect. With update, it rewrites them instead of comparing.
func Run(t *testing.T, pattern string, update bool, connect func(*testing.T) FrontEnd) {
	if err := Prepare(); err != nil {
		t.Fatal(err)
	}
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts match %s: %v", pattern, err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, file := range archive.Files {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+file.Name, func(t *testing.T) {
				got := play(t, string(file.Data), connect(t))
				if archive.Files[i].Data = []byte(got); !update {
					compare(t, got, string(file.Data))
				}
			})
		}
		if update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func compare(t *testing.T, got, want string) {
	t.Helper()
	gotTurns, wantTurns := strings.Split(got, "\n> "), strings.Split(want, "\n> ")
	for i, turn := range gotTurns {
		if i >= len(wantTurns) || turn != wantTurns[i] {
			t.Fatalf("got:\n> %s\nwant:\n> %s", turn, wantTurns[min(i, len(wantTurns)-1)])
		}
	}
}

func play(t *testing.T, script string, send FrontEnd) string {
	c := NewConversation(t, send)
	var written strings.Builder
	for line := range strings.Lines(script) {
		action, acts := strings.CutPrefix(strings.TrimSpace(line), "> ")
		if !acts {
			continue
		}
		written.WriteString("> " + action + "\n")
		if who, switches := strings.CutPrefix(action, "as "); switches {
			c.As(who)
		} else if label, presses := strings.CutPrefix(action, "press "); presses {
			written.WriteString(Write(c.Press(label)))
		} else {
			written.WriteString(Write(c.Say(action)))
		}
	}
	return written.String()
}

// Write shows a reply as transcripts do. A button is [plain], [*primary*], [+success+], [!danger!] or (disabled).
func Write(reply chat.Reply) string {
	var written strings.Builder
	placements := map[chat.Placement]string{chat.Private: "private", chat.Public: "public", chat.Update: "updated"}
	fmt.Fprintf(&written, "(%s)\n%s\n", placements[reply.Placement], reply.Text)
	for _, file := range reply.Files {
		fmt.Fprintf(&written, "<%s>\n", file.Name)
	}
	for _, row := range reply.Rows {
		labels := make([]string, len(row))
		for i, button := range row {
			mark := map[chat.Style]string{chat.Primary: "*", chat.Success: "+", chat.Danger: "!"}[button.Style]
			if labels[i] = "[" + mark + button.Label + mark + "]"; button.Disabled {
				labels[i] = "(" + mark + button.Label + mark + ")"
			}
		}
		written.WriteString(strings.Join(labels, " ") + "\n")
	}
	return written.String() + "\n"
}
