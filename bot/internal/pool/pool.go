// Package pool bounds how many searches run and wait at once.
package pool

import (
	"context"
	"errors"
	"sync"
)

// ErrFull means that too many searches are waiting, in all or for that user.
var ErrFull = errors.New("the search queue is full")

// perUser allows one search to run and one to wait behind it.
const perUser = 2

// A Pool lets a few searches run, one at a time for each user.
type Pool struct {
	slots    chan struct{}
	capacity int

	lock     sync.Mutex
	admitted int
	users    map[string]*user
}

type user struct {
	turn     chan struct{}
	admitted int
}

// New returns a pool with room for so many running and waiting searches.
func New(running, waiting int) *Pool {
	return &Pool{slots: make(chan struct{}, running), capacity: running + waiting, users: map[string]*user{}}
}

// Run calls search when its turn comes. It returns [ErrFull] at once, or the
// context's error if that ends first; search is then not called.
func (p *Pool) Run(ctx context.Context, userID string, search func()) error {
	u, err := p.admit(userID)
	if err != nil {
		return err
	}
	defer p.leave(userID, u)
	for _, gate := range []chan struct{}{u.turn, p.slots} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := ctx.Err(); err != nil {
		return err // a select picks at random between an open gate and an ended context
	}
	search()
	return nil
}

func (p *Pool) admit(userID string) (*user, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	u := p.users[userID]
	if p.admitted == p.capacity || u != nil && u.admitted == perUser {
		return nil, ErrFull
	}
	if u == nil {
		u = &user{turn: make(chan struct{}, 1)}
		p.users[userID] = u
	}
	p.admitted++
	u.admitted++
	return u, nil
}

func (p *Pool) leave(userID string, u *user) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.admitted--
	if u.admitted--; u.admitted == 0 {
		delete(p.users, userID)
	}
}
