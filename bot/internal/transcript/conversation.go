package transcript

import (
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"puzzletutor/bot/internal/chat"
)

// A Conversation is a channel in which users type commands and press buttons.
type Conversation struct {
	// Who is the template of every request.
	Who chat.Request

	t        testing.TB
	send     FrontEnd
	messages []chat.Reply
	touched  []int // indices of messages, the latest last
}

var requests atomic.Int64

// NewConversation begins with ana, in English, in a server.
func NewConversation(t testing.TB, send FrontEnd) *Conversation {
	c := &Conversation{t: t, send: send}
	c.As("ana")
	return c
}

// As changes who acts: a name, then any of "ja", "dm" and "nofiles".
func (c *Conversation) As(who string) {
	words := strings.Fields(who)
	const snowflake = 1_000_000_000_000_000_000 // as long as a real ID
	c.Who = chat.Request{
		User: strconv.FormatInt(snowflake+int64(crc32.ChecksumIEEE([]byte(words[0]))), 10), UserName: words[0],
		Server: "1000000000000000001", Locale: "en-US", CanAttach: !slices.Contains(words, "nofiles"),
	}
	if slices.Contains(words, "ja") {
		c.Who.Locale = "ja"
	}
	if slices.Contains(words, "dm") {
		c.Who.Server, c.Who.Direct = "", true
	}
}

var optionName = regexp.MustCompile(` ([a-z]+):`)

// Command returns the request for a line such as "/play hanoi disks:3".
func (c *Conversation) Command(line string) chat.Request {
	request := c.request()
	parts := optionName.Split(line, -1)
	request.Command, request.Options = strings.TrimPrefix(parts[0], "/"), map[string]string{}
	for i, name := range optionName.FindAllStringSubmatch(line, -1) {
		request.Options[name[1]] = parts[i+1]
	}
	return request
}

// Button returns the request for the enabled button with that label, on the latest message that has one.
func (c *Conversation) Button(label string) chat.Request {
	c.t.Helper()
	for _, message := range slices.Backward(c.touched) {
		for _, button := range slices.Concat(c.messages[message].Rows...) {
			if button.Label == label && !button.Disabled {
				request := c.request()
				request.Button, request.Message = button.ID, strconv.Itoa(message)
				return request
			}
		}
	}
	c.t.Fatalf("no button says %q; the last message is:\n%s", label, Write(c.messages[c.touched[len(c.touched)-1]]))
	return chat.Request{}
}

func (c *Conversation) request() chat.Request {
	request := c.Who
	request.ID = strconv.FormatInt(requests.Add(1), 10)
	return request
}

// Send delivers a request, and keeps the reply as a new or an updated message.
func (c *Conversation) Send(request chat.Request) chat.Reply {
	reply := c.send(request)
	message, _ := strconv.Atoi(request.Message)
	if reply.Placement != chat.Update {
		message, c.messages = len(c.messages), append(c.messages, reply)
	}
	c.messages[message], c.touched = reply, append(c.touched, message)
	return reply
}

// Say types a command.
func (c *Conversation) Say(line string) chat.Reply { return c.Send(c.Command(line)) }

// Press presses a button.
func (c *Conversation) Press(label string) chat.Reply {
	c.t.Helper()
	return c.Send(c.Button(label))
}
