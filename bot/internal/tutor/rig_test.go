package tutor_test

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/transcript"
	"puzzletutor/bot/internal/tutor"
	"puzzletutor/store"
)

func TestMain(m *testing.M) {
	if err := transcript.Prepare(); err != nil {
		panic(err)
	}
	m.Run()
}

// connect returns a front end that also checks every reply against what all of them must keep to.
func connect(t testing.TB, handler chat.Handler) transcript.FrontEnd {
	return func(request chat.Request) chat.Reply {
		reply := handler.Handle(context.Background(), request, nil)
		if fault := faultOf(request, reply); fault != "" {
			t.Errorf("%s, after %+v:\n%s", fault, request, transcript.Write(reply))
		}
		return reply
	}
}

func faultOf(request chat.Request, reply chat.Reply) string {
	shown := transcript.Write(reply)
	switch {
	case reply.Text == "" || utf8.RuneCountInString(reply.Text) > 2000:
		return "the text does not fit one message"
	case strings.Contains(shown, "⟦"):
		return "a text or an argument is missing"
	case len(reply.Files) > 0 && !request.CanAttach:
		return "a file is attached where none may be"
	case reply.Outcome != chat.OK && reply.Placement != chat.Private:
		return "a refusal is not private"
	case reply.Placement == chat.Update && request.Button == "":
		return "a command updates a message"
	}
	if fault := faultOfBlocks(reply.Text); fault != "" {
		return fault
	}
	return faultOfButtons(reply.Rows)
}

func faultOfBlocks(text string) string {
	for i, part := range strings.Split(text, "```") {
		for line := range strings.SplitSeq(part, "\n") {
			if i%2 == 1 && (len(line) > 30 || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' })) {
				return "a code block would wrap on a phone"
			}
		}
	}
	return ""
}

func faultOfButtons(rows [][]chat.Button) string {
	if len(rows) > 5 || slices.ContainsFunc(rows, func(row []chat.Button) bool { return len(row) == 0 || len(row) > 5 }) {
		return "the buttons do not fit"
	}
	seen := map[string]bool{}
	for _, button := range slices.Concat(rows...) {
		if seen[button.ID] || len(button.ID) > 100 || button.Label == "" || utf8.RuneCountInString(button.Label) > 80 {
			return "Discord would refuse the button " + button.ID
		}
		seen[button.ID] = true
	}
	return ""
}

// A rig is a conversation with a tutor whose clock the test moves, and which it can restart.
type rig struct {
	*transcript.Conversation
	t       testing.TB
	config  tutor.Config
	tutor   *tutor.Tutor
	elapsed atomic.Int64
}

func newRig(t testing.TB, adjust ...func(*tutor.Config)) *rig {
	r := &rig{t: t, config: transcript.Config(t)}
	began := r.config.Now()
	r.config.Now = func() time.Time { return began.Add(time.Duration(r.elapsed.Load())) }
	for _, change := range adjust {
		change(&r.config)
	}
	r.restart()
	r.Conversation = transcript.NewConversation(t, r.deliver)
	return r
}

func (r *rig) restart() { r.tutor = transcript.NewTutor(r.t, r.config) }

func (r *rig) wait(d time.Duration) { r.elapsed.Add(int64(d)) }

// deliver may be called from several goroutines, unlike Send.
func (r *rig) deliver(request chat.Request) chat.Reply { return connect(r.t, r.tutor)(request) }

// shows fails the test unless the reply has each of the texts.
func (r *rig) shows(reply chat.Reply, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(transcript.Write(reply), text) {
			r.t.Fatalf("%q is missing from:\n%s", text, transcript.Write(reply))
		}
	}
}

// hides fails the test if the reply has any of the texts.
func (r *rig) hides(reply chat.Reply, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(transcript.Write(reply), text) {
			r.t.Fatalf("%q should not be in:\n%s", text, transcript.Write(reply))
		}
	}
}

// refuses fails the test unless the reply is a refusal with each of the texts.
func (r *rig) refuses(reply chat.Reply, texts ...string) {
	r.t.Helper()
	if reply.Outcome != chat.Refused {
		r.t.Fatalf("the outcome is %q, not a refusal:\n%s", reply.Outcome, transcript.Write(reply))
	}
	r.shows(reply, texts...)
}

// stored returns all that is kept about the acting user.
func (r *rig) stored() (export store.Export) {
	r.t.Helper()
	err := r.config.Store.View(func(tx *store.Tx) error {
		export = tx.Export(r.t.Context(), r.Who.User)
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return export
}

// current returns the game that the acting user's commands act on.
func (r *rig) current() store.ExportedGame {
	r.t.Helper()
	export := r.stored()
	i := slices.IndexFunc(export.Games, func(g store.ExportedGame) bool { return g.ID == export.Profile.Current })
	if i < 0 {
		r.t.Fatal("there is no current game")
	}
	return export.Games[i]
}
