package tutor

import (
	"context"
	"errors"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// An exchange is the handling of one request.
type exchange struct {
	*Tutor
	ctx     context.Context
	request chat.Request
	user    string
	now     time.Time
	expect  func(chat.Placement)

	profile  store.Profile
	language text.Language

	action    string
	placement chat.Placement
	received  bool // the request's ID is on disk
}

func say(key string) puzzles.Message { return puzzles.Say(key) }

func (x *exchange) render(message puzzles.Message) string {
	return x.catalog.Render(x.language, message)
}

func (x *exchange) useProfile(profile store.Profile) {
	x.profile, x.language = profile, text.Pick(x.request.Locale)
	if profile.Language != "" {
		x.language = text.Pick(profile.Language)
	}
}

// place decides where the reply goes. It must come before any slow work.
func (x *exchange) place(placement chat.Placement) {
	x.placement = placement
	if x.expect != nil {
		x.expect(placement)
	}
}

// placeQuietly makes the reply a new message that troubles nobody else.
func (x *exchange) placeQuietly() {
	if x.request.Direct {
		x.place(chat.Public)
	} else {
		x.place(chat.Private)
	}
}

// placeBoard makes a new message with a game's board public, if its player wants that.
func (x *exchange) placeBoard(game store.Game) {
	secret := game.Practice != nil || game.Day != 0 && game.Status != store.Won
	switch {
	case x.placement == chat.Update:
	case x.profile.Public && !secret:
		x.place(chat.Public)
	default:
		x.placeQuietly()
	}
}

// read returns what look finds in the store, or the zero value if the store cannot be read.
func read[R any](x *exchange, look func(*store.Tx) R) R {
	var found R
	err := x.config.Store.View(func(tx *store.Tx) error {
		found = look(tx)
		return nil
	})
	if err != nil {
		x.config.Log.Error("reading the database failed", "action", x.action, "error", err)
	}
	return found
}

// commit makes the change that the request asks for, unless an earlier delivery of it did.
func (x *exchange) commit(change func(*store.Tx) error) error {
	err := x.config.Store.Update(func(tx *store.Tx) error {
		if x.request.ID != "" && !x.received {
			if fresh, err := tx.Receive(x.user, x.request.ID); err != nil {
				return err
			} else if !fresh {
				return refuse(say("notice.repeated"))
			}
		}
		return change(tx)
	})
	x.received = x.received || err == nil
	return err
}

func (x *exchange) changeProfile(tx *store.Tx, change func(*store.Profile)) error {
	profile := tx.Profile(x.user)
	change(&profile)
	x.useProfile(profile)
	return tx.PutProfile(x.user, profile)
}

func changeTotals(tx *store.Tx, user string, change func(*store.Totals)) error {
	totals := tx.Totals(user)
	change(&totals)
	return tx.PutTotals(user, totals)
}

var (
	errTooFast = errors.New("the user is over the rate limit")
	errBusy    = errors.New("no search could be had in time")
)

// A refusal is an error that the user can mend, with the page that tells how.
type refusal struct{ *page }

func (refusal) Error() string { return "refused" }

func refuse(reason puzzles.Message, buttons ...chat.Button) error {
	p := newPage(reason)
	p.row(buttons...)
	return refusal{p}
}

// decline turns any error into a private reply.
func (x *exchange) decline(err error) chat.Reply {
	x.placement = chat.Private
	if own, ok := errors.AsType[refusal](err); ok {
		return x.reply(own.page, chat.Refused)
	}
	if puzzle, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return x.reply(newPage(puzzle.Reason), chat.Refused)
	}
	switch {
	case errors.Is(err, errTooFast):
		return x.reply(newPage(say("notice.too_fast")), chat.Limited)
	case errors.Is(err, errBusy), errors.Is(err, store.ErrBusy),
		errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return x.reply(newPage(say(string(chat.Busy))), chat.Limited)
	}
	x.config.Log.Error("a request failed", "action", x.action, "error", err)
	switch {
	case errors.Is(err, store.ErrNotSaved):
		return x.reply(newPage(say("notice.not_saved")), chat.Faulted)
	case errors.Is(err, store.ErrDamaged):
		p := newPage(say("notice.damaged"))
		p.row(x.starterButtons()...)
		return x.reply(p, chat.Faulted)
	default:
		return x.reply(newPage(say(string(chat.Failed))), chat.Faulted)
	}
}

func (x *exchange) reply(p *page, outcome chat.Outcome) chat.Reply {
	x.shorten(p.rows)
	return chat.Reply{
		Text: x.text(p), Rows: p.rows, Files: p.files, Board: p.board,
		Placement: x.placement, Language: string(x.language), Action: x.action, Outcome: outcome,
	}
}
