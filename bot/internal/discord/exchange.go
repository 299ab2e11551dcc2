package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/discord/gateway"
)

// heavyUpload is more than a slow line is sure to send within Discord's three seconds.
const heavyUpload = 256 << 10

// An exchange is one interaction on its way from arrival to reply.
type exchange struct {
	*dispatcher
	in             *interaction
	received, born time.Time
	// inline, with HTTP delivery, offers the first response as the answer to
	// Discord's request, and reports whether that was sent.
	inline    func(gateway.Body) bool
	inlinedAt time.Time

	expected   atomic.Uint32 // the placement that the handler has announced
	deferred   bool
	deferredAs chat.Placement
	lost       *gateway.Error // why Discord will take no reply any more
}

// callback is a first response.
type callback[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

func (x *exchange) notice(notice chat.Notice) string { return x.handler.Notice(x.in.Locale, notice) }

func (x *exchange) failure(action string) chat.Reply {
	return chat.Reply{Text: x.notice(chat.Failed), Placement: chat.Private, Action: action, Outcome: chat.Faulted}
}

// run answers the interaction. A quick reply needs no other goroutine. Once
// the handler is slow, a timer's goroutine takes over the rest of the exchange.
func (x *exchange) run() {
	if !x.handlers.TryAcquire(1) {
		x.turnAway()
		return
	}
	x.expected.Store(uint32(x.in.usualPlacement()))
	late, finished := make(chan chat.Reply, 1), make(chan struct{})
	patience := max(time.Until(x.born.Add(x.tuning.deferAfter)), min(x.tuning.leastWait, x.tuning.deferAfter))
	slow := time.AfterFunc(patience, func() {
		defer close(finished)
		defer func() { x.logPanic(recover()) }()
		x.finish(x.deferUntil(late))
	})
	if reply := x.handle(); slow.Stop() {
		x.finish(reply)
	} else {
		late <- reply
		<-finished
	}
}

func (x *exchange) turnAway() {
	x.overloadWarning.Do(func() { x.log.Warn("telling users to try again: the bot is overloaded or stopping") })
	x.finish(chat.Reply{Text: x.notice(chat.Busy), Placement: chat.Private, Action: "busy", Outcome: chat.Limited})
}

// handle returns a reply, even if the handler panics.
func (x *exchange) handle() (reply chat.Reply) {
	defer x.handlers.Release(1)
	defer func() {
		if value := recover(); value != nil {
			x.logPanic(value)
			reply = x.failure("panic")
		}
	}()
	ctx, cancel := context.WithDeadline(x.handling, x.received.Add(x.tuning.handleFor))
	defer cancel()
	return x.handler.Handle(ctx, x.in.request(), func(p chat.Placement) { x.expected.Store(uint32(p)) })
}

// deferUntil defers a slow reply and waits for it, but not for ever.
func (x *exchange) deferUntil(late <-chan chat.Reply) chat.Reply {
	x.deferAs(x.in.possible(chat.Placement(x.expected.Load())))
	select {
	case reply := <-late:
		return reply
	case <-time.After(time.Until(x.received.Add(x.tuning.abandonAt))):
	case <-x.sending.Done():
	}
	if len(late) > 0 { // it was the deferral that took the time
		return <-late
	}
	x.log.Error("a handler outlived its deadline", "interaction", x.in.ID)
	return x.failure("timeout")
}

func (x *exchange) finish(reply chat.Reply) {
	if err := x.deliver(reply); err != nil {
		x.log.Warn("a reply was not delivered", "action", reply.Action, "interaction", x.in.ID, "error", err.Error())
		reply.Outcome = chat.Faulted
	}
	x.config.OnReply(reply.Action, reply.Outcome, time.Since(x.received))
}

func (x *exchange) deferAs(placement chat.Placement) {
	response := callback[deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{flagsFor(placement)}}
	if placement == chat.Update {
		response.Type = discordgo.InteractionResponseDeferredMessageUpdate
	}
	x.deferred, x.deferredAs = true, placement
	// After a transient failure the deferral may have arrived all the same.
	if err := x.respond(response, nil); err != nil && !err.Transient() {
		x.lost = err
	}
}

// deliver sends the reply. If Discord refuses its files the text still goes
// out, and if it refuses that too the user hears that something went wrong.
func (x *exchange) deliver(reply chat.Reply) *gateway.Error {
	placement := x.in.possible(reply.Placement)
	c := compose(reply, x.in.room(), x.notice)
	if c.trimmed {
		x.log.Warn("a reply was trimmed to Discord's limits", "action", reply.Action)
	}
	if !x.deferred && c.uploadSize() > heavyUpload {
		x.deferAs(placement)
	}
	if x.lost != nil {
		return x.lost
	}
	err := x.send(c.message, placement)
	if refused(err) && len(c.Attachments) > 0 {
		x.log.Warn("Discord refused an upload; sending the text alone", "action", reply.Action, "error", err.Error())
		c = compose(reply, 0, x.notice)
		err = x.send(c.message, placement)
	}
	if refused(err) {
		_ = x.send(plainMessage(x.notice(chat.Failed)), chat.Private) // the first error is the one to report
	}
	if placement == chat.Update {
		placement = chat.Private
	}
	for _, text := range c.sequels {
		if err == nil {
			err = x.followUp(plainMessage(text), placement)
		}
	}
	return err
}

// refused reports whether Discord objected to the message, not to the interaction.
func refused(err *gateway.Error) bool {
	if err == nil || err.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return false
	}
	return err.Status == http.StatusBadRequest || err.Status == http.StatusForbidden || err.Status == http.StatusRequestEntityTooLarge
}

// send puts m where it belongs, by whatever way the deferral has left.
func (x *exchange) send(m message, placement chat.Placement) *gateway.Error {
	if !x.deferred {
		response := callback[message]{discordgo.InteractionResponseChannelMessageWithSource, m.placed(placement)}
		if placement == chat.Update {
			response.Type = discordgo.InteractionResponseUpdateMessage
		}
		return x.respond(response, m.Attachments)
	}
	if placement == chat.Update && x.deferredAs != chat.Update {
		// The clicked message is out of reach now. Its successor is no more public than it was.
		placement = x.deferredAs
		if x.in.Message.Flags&discordgo.MessageFlagsEphemeral != 0 {
			placement = chat.Private
		}
	}
	switch x.deferredAs {
	case placement:
		return x.edit(m)
	case chat.Update:
		return x.followUp(m, placement)
	}
	return x.replacePlaceholder(m, placement)
}

// replacePlaceholder sends m with another visibility than was deferred. While
// the placeholder is loading a follow-up would only fill it, for the wrong
// readers, so it is settled first and removed afterwards.
func (x *exchange) replacePlaceholder(m message, placement chat.Placement) *gateway.Error {
	if err := x.edit(plainMessage("…")); err != nil {
		return err
	}
	if err := x.followUp(m, placement); err != nil {
		return err
	}
	_ = x.webhook(gateway.Call{Method: http.MethodDelete, URL: x.original()}) // the reply is out; at worst an ellipsis stays
	return nil
}

// respond sends the first response. Files go by the callback route even with
// HTTP delivery, since an inline answer that is refused is never heard of.
func (x *exchange) respond(payload any, attachments []attachment) *gateway.Error {
	encoded, err := encode(payload, attachments)
	if err != nil {
		return &gateway.Error{Reason: err.Error()}
	}
	if x.inline != nil && len(attachments) == 0 && x.inline(encoded) {
		x.inlinedAt = time.Now()
		return nil
	}
	c := gateway.Call{Method: http.MethodPost, URL: discordgo.EndpointInteractionResponse(x.in.ID, x.in.Token), Body: encoded, Timeout: discordgo.InteractionDeadline}
	retried := false
	return gateway.Persist(x.sending, x.born.Add(discordgo.InteractionDeadline), (*gateway.Error).Transient, func() *gateway.Error {
		_, err := x.api.Once(x.sending, c)
		if retried && err != nil && err.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return nil // an earlier attempt got through
		}
		retried = true
		return err
	})
}

func (x *exchange) original() string {
	return discordgo.EndpointInteractionResponseActions(x.in.Application, x.in.Token)
}

func (x *exchange) edit(m message) *gateway.Error {
	return x.post(http.MethodPatch, x.original(), m)
}

func (x *exchange) followUp(m message, placement chat.Placement) *gateway.Error {
	return x.post(http.MethodPost, discordgo.EndpointFollowupMessage(x.in.Application, x.in.Token), m.placed(placement))
}

func (x *exchange) post(method, url string, m message) *gateway.Error {
	encoded, err := encode(m, m.Attachments)
	if err != nil {
		return &gateway.Error{Reason: err.Error()}
	}
	return x.webhook(gateway.Call{Method: method, URL: url, Body: encoded})
}

// webhook makes a call that follows the first response.
func (x *exchange) webhook(c gateway.Call) *gateway.Error {
	gateway.Sleep(x.sending, time.Until(x.inlinedAt.Add(x.tuning.inlineLead)))
	again := func(err *gateway.Error) bool {
		overtook := err.Code == discordgo.ErrCodeUnknownWebhook && time.Since(x.inlinedAt) < discordgo.InteractionDeadline
		return overtook || err.Transient()
	}
	return gateway.Persist(x.sending, x.received.Add(x.tuning.editFor), again, func() *gateway.Error {
		_, err := x.api.Once(x.sending, c)
		return err
	})
}
