package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/discord/gateway"
)

// An interaction is the part of Discord's payload that the bot reads.
// discordgo's own type lacks the context and the size limit, and comes out
// empty when the clicked message holds anything that it does not know.
type interaction struct {
	ID          string                    `json:"id"`
	Application string                    `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Guild       string                    `json:"guild_id"`
	Context     *int                      `json:"context"`
	Locale      string                    `json:"locale"`
	Permissions json.Number               `json:"app_permissions"`
	FileLimit   int                       `json:"attachment_size_limit"`
	User        user                      `json:"user"`
	Member      struct {
		Nick string `json:"nick"`
		User user   `json:"user"`
	} `json:"member"`
	Message struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		CustomID string   `json:"custom_id"`
	} `json:"data"`
}

type user struct {
	ID         string `json:"id"`
	Name       string `json:"username"`
	GlobalName string `json:"global_name"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Options []option                               `json:"options"`
}

// Where an interaction can happen.
const (
	inServer = iota
	inBotDM
	inOtherDM
)

// decodeInteraction returns an empty interaction for a payload that cannot be read.
func decodeInteraction(payload []byte) *interaction {
	in := new(interaction)
	if json.Unmarshal(gateway.WithoutComponents(payload), in) != nil {
		return new(interaction)
	}
	return in
}

// answerable reports whether this is a whole command or click.
func (in *interaction) answerable() bool {
	if in.ID == "" || in.Token == "" || in.actor().ID == "" {
		return false
	}
	if in.isClick() {
		return in.Data.CustomID != ""
	}
	return in.Type == discordgo.InteractionApplicationCommand && in.Data.Name != ""
}

func (in *interaction) isClick() bool { return in.Type == discordgo.InteractionMessageComponent }

func (in *interaction) actor() user { return cmp.Or(in.Member.User, in.User) }

func (in *interaction) direct() bool {
	return in.Guild == "" && (in.Context == nil || *in.Context == inBotDM)
}

// room returns the size of the largest file that may be sent: 0 if none may.
func (in *interaction) room() int {
	granted, _ := strconv.ParseUint(string(in.Permissions), 10, 64)
	if in.direct() && granted == 0 { // not reported
		granted = discordgo.PermissionAttachFiles
	}
	if granted&(discordgo.PermissionAttachFiles|discordgo.PermissionAdministrator) == 0 {
		return 0
	}
	return cmp.Or(in.FileLimit, defaultFileLimit)
}

// age goes by the date in the ID. One that is far off says nothing.
func (in *interaction) age(now time.Time) (age time.Duration, known bool) {
	created, err := discordgo.SnowflakeTimestamp(in.ID)
	age = now.Sub(created)
	return age, err == nil && age.Abs() < time.Hour
}

// born returns when Discord's three seconds began. An age that is negative or
// beyond saving is blamed on this machine's clock, and counts as none.
func (in *interaction) born(received time.Time) time.Time {
	age, known := in.age(received)
	if !known || age < 0 || age >= discordgo.InteractionDeadline {
		return received
	}
	return received.Add(-age)
}

// usualPlacement is where a reply goes until the handler says otherwise.
func (in *interaction) usualPlacement() chat.Placement {
	switch {
	case in.isClick():
		return chat.Update
	case in.direct():
		return chat.Public
	}
	return chat.Private
}

// possible returns wanted, unless that is to update a message and there is none.
func (in *interaction) possible(wanted chat.Placement) chat.Placement {
	if wanted == chat.Update {
		return in.usualPlacement()
	}
	return wanted
}

func (in *interaction) request() chat.Request {
	actor := in.actor()
	request := chat.Request{
		ID:        in.ID,
		User:      actor.ID,
		UserName:  cmp.Or(in.Member.Nick, actor.GlobalName, actor.Name),
		Server:    in.Guild,
		Direct:    in.direct(),
		Locale:    in.Locale,
		CanAttach: in.room() > 0,
	}
	if in.isClick() {
		request.Button, request.Message = in.Data.CustomID, in.Message.ID
		return request
	}
	request.Command = in.Data.Name
	options := in.Data.Options
	for len(options) == 1 && options[0].isSubcommand() {
		request.Command += " " + options[0].Name
		options = options[0].Options
	}
	request.Options = make(map[string]string, len(options))
	for _, o := range options {
		request.Options[o.Name] = o.text()
	}
	return request
}

func (o option) isSubcommand() bool {
	return o.Type == discordgo.ApplicationCommandOptionSubCommand || o.Type == discordgo.ApplicationCommandOptionSubCommandGroup
}

// text returns the value as it would be typed, whatever its JSON type.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}
