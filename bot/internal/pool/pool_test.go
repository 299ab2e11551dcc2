package pool

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// outcomes has each user ask in turn for a search of one second, and tells when
// each search ended, or why it did not run.
func outcomes(t *testing.T, p *Pool, patience time.Duration, users ...string) []string {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	began, got := time.Now(), make([]string, len(users))
	var askers sync.WaitGroup
	for i, user := range users {
		askers.Go(func() {
			switch err := p.Run(ctx, user, func() { time.Sleep(time.Second) }); {
			case errors.Is(err, ErrFull):
				got[i] = "full at "
			case errors.Is(err, context.DeadlineExceeded):
				got[i] = "gave up at "
			}
			got[i] += time.Since(began).String()
		})
		synctest.Wait()
	}
	askers.Wait()
	return got
}

func TestTurns(t *testing.T) {
	for name, test := range map[string]struct {
		patience    time.Duration
		users, want []string
	}{
		"the pool is bounded":             {time.Hour, []string{"a", "b", "c", "d", "e"}, []string{"1s", "1s", "2s", "2s", "full at 0s"}},
		"one at a time for a user":        {time.Hour, []string{"a", "a", "a"}, []string{"1s", "2s", "full at 0s"}},
		"a waiting search holds no slot":  {time.Hour, []string{"a", "a", "b"}, []string{"1s", "2s", "1s"}},
		"waiting ends with its context":   {time.Second / 2, []string{"a", "b", "a", "c"}, []string{"1s", "1s", "gave up at 500ms", "gave up at 500ms"}},
		"an ended context starts nothing": {0, []string{"a", "b", "c", "d", "e", "f"}, slices.Repeat([]string{"gave up at 0s"}, 6)},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := New(2, 2)
			for range 2 { // the first round must leave nothing behind
				if got := outcomes(t, p, test.patience, test.users...); !slices.Equal(got, test.want) || len(p.users) > 0 {
					t.Errorf("%s: got %q, want %q; %d users are remembered", name, got, test.want, len(p.users))
				}
			}
		})
	}
}

func TestPanicFreesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1, 0)
		func() {
			defer func() { _ = recover() }()
			_ = p.Run(t.Context(), "a", func() { panic("a search failed") })
		}()
		if got := outcomes(t, p, time.Hour, "a"); got[0] != "1s" {
			t.Errorf("the next search: %s", got[0])
		}
	})
}
