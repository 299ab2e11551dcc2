package discordtest

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Place is Discord's context of an interaction.
type Place int

// The places.
const (
	InServer Place = iota
	BotDM
	OtherDM // open only to commands that a user can install
)

// A User is someone at a Discord client, in some place.
type User struct {
	ID, Name string
	Locale   string // "en-US" if empty
	Place    Place
	Server   string        // a default one if empty
	NoFiles  bool          // the bot may not attach files here
	Lag      time.Duration // how old their interactions are on arrival
	Skew     time.Duration // how much older than that their IDs look, as to a bot whose clock is fast
}

// An Interaction is a command or a click, and what the bot has made of it.
type Interaction struct {
	ID, Token string
	Payload   []byte // as it is delivered

	server   *Server
	user     User
	created  time.Time
	clicked  *Message
	answered chan struct{}

	response  int // the type of the first response; 0 before it
	original  *Message
	messages  []*Message
	followUps int
}

// NewCommand prepares a command such as "play hanoi". It fails for what
// Discord's client would not let the user send, going by what is registered.
func (s *Server) NewCommand(user User, name string, values map[string]string) (*Interaction, error) {
	path := strings.Split(name, " ")
	command, ok := find(s.Commands(), path[0])
	if !ok {
		return nil, fmt.Errorf("/%s is not registered", path[0])
	}
	if command.Contexts != nil && !slices.Contains(command.Contexts, int(user.Place)) {
		return nil, fmt.Errorf("/%s is not offered in that place", name)
	}
	options, err := command.invoke(path[1:], values)
	if err != nil {
		return nil, err
	}
	return s.newCommand(user, command.Name, options)
}

// NewStaleCommand prepares a command as a client with another command table
// might send it: nothing is checked, and every value is a string.
func (s *Server) NewStaleCommand(user User, name string, values map[string]string) (*Interaction, error) {
	options := []object{}
	for option, value := range values {
		options = append(options, object{"name": option, "type": stringOption, "value": value})
	}
	name, sub, nested := strings.Cut(name, " ")
	if nested {
		options = []object{{"name": sub, "type": subcommand, "options": options}}
	}
	return s.newCommand(user, name, options)
}

func (s *Server) newCommand(user User, name string, options []object) (*Interaction, error) {
	return s.newInteraction(user, nil, object{"id": "900000000000000002", "type": 1, "name": name, "options": options})
}

// NewClick prepares a press of a button on a message as the user last saw it.
func (s *Server) NewClick(user User, m Message, buttonID string) (*Interaction, error) {
	if m.Ephemeral && m.reader != user.ID {
		return nil, fmt.Errorf("user %s cannot see message %s", user.ID, m.ID)
	}
	if !slices.ContainsFunc(slices.Concat(m.Rows...), func(b Button) bool { return b.ID == buttonID && !b.Disabled }) {
		return nil, fmt.Errorf("message %s has no live button %q", m.ID, buttonID)
	}
	return s.newInteraction(user, &m, object{"component_type": 2, "custom_id": buttonID})
}

type wireUser struct {
	ID   string `json:"id"`
	Name string `json:"username"`
}

type wireMember struct {
	User        wireUser `json:"user"`
	Permissions string   `json:"permissions"`
}

type wireMessage struct {
	ID      string   `json:"id"`
	Channel string   `json:"channel_id"`
	Author  wireUser `json:"author"`
	Content string   `json:"content"`
	Rows    []row    `json:"components"`
	Flags   int      `json:"flags"`
}

type wireInteraction struct {
	ID          string       `json:"id"`
	Application string       `json:"application_id"`
	Type        int          `json:"type"`
	Token       string       `json:"token"`
	Version     int          `json:"version"`
	Context     Place        `json:"context"`
	Guild       string       `json:"guild_id,omitempty"`
	Channel     string       `json:"channel_id"`
	Locale      string       `json:"locale"`
	Permissions string       `json:"app_permissions"`
	FileLimit   int          `json:"attachment_size_limit"`
	Member      *wireMember  `json:"member,omitempty"`
	User        *wireUser    `json:"user,omitempty"`
	Message     *wireMessage `json:"message,omitempty"`
	Data        object       `json:"data"`
}

const channelID = "900000000000000003"

func (m Message) wire() *wireMessage {
	w := &wireMessage{ID: m.ID, Channel: channelID, Author: wireUser{AppID, "bot"}, Content: m.Content, Rows: []row{}}
	for _, buttons := range m.Rows {
		w.Rows = append(w.Rows, row{1, buttons})
	}
	if m.Ephemeral {
		w.Flags = flagEphemeral
	}
	return w
}

func (s *Server) newInteraction(user User, clicked *Message, data object) (*Interaction, error) {
	in := &Interaction{server: s, user: user, created: time.Now().Add(-user.Lag), answered: make(chan struct{})}
	in.ID = s.snowflake(in.created.Add(-user.Skew))
	in.Token = TokenPrefix + strings.Repeat(rand.Text(), 7) // about as long as Discord's
	wire := wireInteraction{
		ID: in.ID, Application: AppID, Type: 2, Token: in.Token, Version: 1, Context: user.Place, Channel: channelID,
		Locale: cmp.Or(user.Locale, "en-US"), Permissions: "49152", FileLimit: fileLimit, Data: data,
	}
	if user.NoFiles {
		wire.Permissions = "16384"
	}
	if actor := (wireUser{user.ID, cmp.Or(user.Name, "player")}); user.Place == InServer {
		wire.Guild, wire.Member = cmp.Or(user.Server, "900000000000000004"), &wireMember{actor, "2147483648"}
	} else {
		wire.User = &actor
	}
	if clicked != nil {
		wire.Type, wire.Message, in.clicked = 3, clicked.wire(), clicked.live
	}
	var err error
	if in.Payload, err = json.Marshal(wire); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interactions[in.Token] = in
	return in, nil
}

// TokenPrefix starts every interaction's token, so that a test can search a log for them.
const TokenPrefix = "aW50ZXJhY3Rpb246"

// Answered is closed when the bot has sent more than a deferral.
func (in *Interaction) Answered() <-chan struct{} { return in.answered }

// Response returns the type of the first response, or 0 if none has come.
func (in *Interaction) Response() int {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	return in.response
}

// Messages returns the messages that the bot has made or updated in answer, and not deleted.
func (in *Interaction) Messages() []Message {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	var messages []Message
	for _, m := range in.messages {
		if !m.Deleted {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Forget frees the interaction, for tests that make very many. Its token stops working.
func (in *Interaction) Forget() {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	delete(in.server.interactions, in.Token)
}

// Wait returns the bot's latest message once it has answered.
func (in *Interaction) Wait() (Message, error) {
	select {
	case <-in.answered:
	case <-time.After(Patience):
		return Message{}, fmt.Errorf("interaction %s was never answered", in.ID)
	}
	messages := in.Messages()
	if len(messages) == 0 {
		return Message{}, fmt.Errorf("the answer to interaction %s was deleted", in.ID)
	}
	return messages[len(messages)-1], nil
}

// Command runs a command and returns the answer. Any failure ends the test.
func (s *Server) Command(user User, name string, values map[string]string) Message {
	s.tb.Helper()
	return s.must(s.NewCommand(user, name, values))
}

// Click presses the button with that label and returns the answer. Any failure ends the test.
func (s *Server) Click(user User, m Message, label string) Message {
	s.tb.Helper()
	button, ok := m.Button(label)
	if !ok {
		s.tb.Fatalf("no button %q among %v under:\n%s", label, m.Rows, m.Content)
	}
	return s.must(s.NewClick(user, m, button.ID))
}

func (s *Server) must(in *Interaction, err error) Message {
	s.tb.Helper()
	var m Message
	if err == nil {
		err = in.Send()
	}
	if err == nil {
		m, err = in.Wait()
	}
	if err != nil {
		s.tb.Fatal(err)
	}
	return m
}
