package discord

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/discord/discordtest"
	"puzzletutor/bot/internal/transcript"
)

// The tutor's own transcripts must read the same after the way through Discord.
// Every other reply is deferred: by the gateway those that by HTTP are not.
func TestTranscripts(t *testing.T) {
	eachDelivery(t, func(t *testing.T, byHTTP bool) {
		transcript.Run(t, "../tutor/testdata/*.txtar", false, func(t *testing.T) transcript.FrontEnd {
			return newChannel(t, byHTTP).send
		})
	})
}

// A channel is where a transcript's users meet the real tutor.
type channel struct {
	*rig
	release   chan struct{} // lets one reply go
	deferNext bool
	sent      int
	messages  []discordtest.Message // as a conversation numbers them
}

func newChannel(t *testing.T, byHTTP bool) *channel {
	c := &channel{release: make(chan struct{}, 1), deferNext: byHTTP}
	c.rig = start(t, setup{
		Options: discordtest.Options{SkipSchema: byHTTP}, byHTTP: byHTTP,
		tutor: heldTutor{transcript.NewTutor(t, transcript.Config(t)), c.release},
		tune:  func(t *tuning) { t.deferAfter, t.leastWait, t.inlineLead = time.Second, time.Millisecond, 0 },
	})
	return c
}

type heldTutor struct {
	chat.Handler
	release <-chan struct{}
}

func (h heldTutor) Handle(ctx context.Context, request chat.Request, expect func(chat.Placement)) chat.Reply {
	defer func() { <-h.release }()
	return h.Handler.Handle(ctx, request, expect)
}

func (c *channel) send(request chat.Request) chat.Reply {
	in, clicked := c.interaction(request)
	if c.deferNext {
		must(c.t, in.Send())
		c.await("the deferral", func() bool { return in.Response() != 0 })
		c.release <- struct{}{}
	} else {
		c.release <- struct{}{}
		must(c.t, in.Send())
	}
	c.answer(in)
	c.deferNext = !c.deferNext
	c.sent++
	c.outcome(c.sent)
	messages := in.Messages()
	if len(messages) != 1 {
		c.t.Fatalf("the answer is %d messages", len(messages))
	}
	reply := seen(messages[0])
	if messages[0].ID == clicked {
		reply.Placement = chat.Update
	} else {
		c.messages = append(c.messages, messages[0])
	}
	return reply
}

// interaction also returns the ID of the message that is clicked, if any.
func (c *channel) interaction(request chat.Request) (*discordtest.Interaction, string) {
	user := discordtest.User{ID: request.User, Name: request.UserName, Locale: request.Locale, Server: request.Server, NoFiles: !request.CanAttach}
	if c.deferNext {
		user.Lag = c.bot.tuning.deferAfter
	}
	if request.Direct {
		user.Place = discordtest.BotDM
	}
	if request.Button != "" {
		number, err := strconv.Atoi(request.Message)
		must(c.t, err)
		in, err := c.NewClick(user, c.Now(c.messages[number]), request.Button)
		must(c.t, err)
		return in, c.messages[number].ID
	}
	in, err := c.NewCommand(user, request.Command, request.Options)
	if err != nil { // transcripts also try what only the console would let through
		in, err = c.NewStaleCommand(user, request.Command, request.Options)
	}
	must(c.t, err)
	return in, ""
}

// seen turns a message back into a reply.
func seen(m discordtest.Message) chat.Reply {
	reply := chat.Reply{Text: strings.ReplaceAll(m.Content, `\*`, "*"), Placement: chat.Public}
	if m.Ephemeral {
		reply.Placement = chat.Private
	}
	for _, file := range m.Files {
		reply.Files = append(reply.Files, chat.File{Name: strings.TrimPrefix(file.Name, "SPOILER_")})
	}
	styles := map[int]chat.Style{1: chat.Primary, 2: chat.Plain, 3: chat.Success, 4: chat.Danger}
	for _, buttons := range m.Rows {
		var row []chat.Button
		for _, b := range buttons {
			row = append(row, chat.Button{ID: b.ID, Label: b.Label, Style: styles[b.Style], Disabled: b.Disabled})
		}
		reply.Rows = append(reply.Rows, row)
	}
	return reply
}
