package server

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/store"
)

const (
	// senders keeps up with the poster's pace while an answer takes up to 200 ms. It
	// is also the most posts that a kill can leave in doubt.
	senders = 8
	// roundEvery leaves several tries within a nonce's life.
	roundEvery = 15 * time.Second
)

// run makes the posts that are due: at the start, when a day begins, and again after failures.
func (h *herald) run(ctx context.Context, unasked feature.Unasked) {
	for h.poster != nil && ctx.Err() == nil {
		r := unasked("")
		if err := h.round(r, unasked); err != nil && ctx.Err() == nil {
			r.Log().Warn("some daily posts were not made; trying again shortly", "error", err)
		}
		select {
		case <-time.After(min(roundEvery, h.calendar.End(h.calendar.Day(r.Now)).Sub(unasked("").Now))):
		case <-ctx.Done():
		}
	}
}

// round returns the first failure. It ends early in an outage, which would only put more posts in doubt.
func (h *herald) round(r *ui.Request, unasked feature.Unasked) error {
	due, err := h.survey(r.Now)
	var sending errgroup.Group
	sending.SetLimit(senders)
	var failuresInARow atomic.Int32
	for _, i := range rand.Perm(len(due)) { // so that channels that keep failing hold up no others
		if failuresInARow.Load() >= senders || r.Context().Err() != nil {
			break
		}
		sending.Go(func() error {
			err := h.post(unasked(due[i].language), due[i].server)
			if isShutOut(err) {
				r.Log().Info("dropping a channel from the daily posts", "server", due[i].server, "cause", err)
			} else if err != nil {
				failuresInARow.Add(1)
				return err
			}
			failuresInARow.Store(0)
			return nil
		})
	}
	return errors.Join(err, sending.Wait())
}

type duePost struct{ server, language string }

// survey lists the posts that are due, and deletes the records that have expired.
func (h *herald) survey(now time.Time) (due []duePost, err error) {
	const deletedAtOnce = 500 // everyone's moves wait for the update
	var expired []string
	today := h.calendar.Day(now)
	err = h.store.View(func(tx *store.Tx) error {
		for server, s := range subscriptions.In(tx).Scan("") {
			if s.isDue(today, now) {
				due = append(due, duePost{server, s.Language})
			} else if s.isExpired(now) && len(expired) < deletedAtOnce {
				expired = append(expired, server)
			}
		}
		return nil
	})
	if err != nil || expired == nil {
		return due, err
	}
	return due, h.store.Update(func(tx *store.Tx) (err error) {
		for _, server := range expired {
			if s, _ := subscriptions.In(tx).Get(server); s.isExpired(now) {
				err = errors.Join(err, subscriptions.In(tx).Delete(server))
			}
		}
		return err
	})
}
