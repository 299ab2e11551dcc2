package work

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A crowd submits jobs that each take a second of the test's own clock.
type crowd struct {
	t     *testing.T
	queue *Queue
	all   sync.WaitGroup

	lock            sync.Mutex
	began, declined []string
}

func withCrowd(t *testing.T, limits Limits, test func(*crowd)) {
	synctest.Test(t, func(t *testing.T) { test(&crowd{t: t, queue: New(limits, nil)}) })
}

func (c *crowd) note(list *[]string, job Job) {
	c.lock.Lock()
	defer c.lock.Unlock()
	*list = append(*list, job.User)
}

func (c *crowd) submit(job Job) {
	c.all.Go(func() {
		_, err := Do(c.t.Context(), c.queue, job, func(context.Context) (bool, error) {
			c.note(&c.began, job)
			time.Sleep(time.Second)
			return true, nil
		})
		if errors.Is(err, ErrBusy) {
			c.note(&c.declined, job)
		}
	})
	synctest.Wait()
}

func (c *crowd) want(began, declined []string) {
	c.t.Helper()
	c.all.Wait()
	if !slices.Equal(c.began, began) || !slices.Equal(c.declined, declined) {
		c.t.Errorf("%v ran and %v were declined, want %v and %v", c.began, c.declined, began, declined)
	}
	if q := c.queue.long; len(q.users)+len(q.shared)+q.admitted != 0 {
		c.t.Error("the queue remembers finished jobs")
	}
}

func TestUsersTakeTurns(t *testing.T) {
	withCrowd(t, Limits{Running: 1, Waiting: 10}, func(c *crowd) {
		for _, user := range []string{"ana", "ana", "ana", "ben"} {
			c.submit(Job{User: user, Budget: Asked})
		}
		c.want([]string{"ana", "ben", "ana"}, []string{"ana"})
	})
}

func TestAFullQueueAndALongWaitDecline(t *testing.T) {
	withCrowd(t, Limits{Running: 1, Waiting: 2}, func(c *crowd) {
		c.submit(Job{User: "ana", Budget: Asked})
		c.submit(Job{User: "hurried", Budget: Aside})
		c.submit(Job{User: "ben", Budget: Asked})
		c.submit(Job{User: "late", Budget: Asked})
		c.want([]string{"ana", "ben"}, []string{"late", "hurried"})
	})
}

func TestLargeJobsWaitForMemoryAndSmallOnesPassThem(t *testing.T) {
	withCrowd(t, Limits{Running: 2, Waiting: 10, Bytes: 100}, func(c *crowd) {
		c.submit(Job{User: "large", Budget: Asked, Bytes: 60})
		c.submit(Job{User: "huge", Budget: Asked, Bytes: 1000})
		c.submit(Job{User: "small", Budget: Aside})
		c.want([]string{"large", "small", "huge"}, nil)
	})
}

func TestABriefJobDoesNotWaitBehindASearch(t *testing.T) {
	withCrowd(t, Limits{Running: 1, Waiting: 10}, func(c *crowd) {
		c.submit(Job{User: "ana", Budget: Asked})
		c.submit(Job{User: "ben", Budget: Asked})
		c.submit(Job{User: "ana", Budget: Aside, Brief: true})
		c.want([]string{"ana", "ana", "ben"}, nil)
	})
}

func TestACrowdSharesTheTimeAndALoneJobHasItAll(t *testing.T) {
	for crowd, least := range map[int]time.Duration{2: Asked.Total, 3: time.Second, 30: 150 * time.Millisecond, 60: shortestShare} {
		synctest.Test(t, func(t *testing.T) {
			queue := New(Limits{Running: 2, Waiting: 64}, nil)
			var all sync.WaitGroup
			for i := range crowd {
				all.Go(func() {
					ran, err := Do(t.Context(), queue, Job{User: strconv.Itoa(i), Budget: Asked, Anytime: true}, func(ctx context.Context) (time.Duration, error) {
						began := time.Now()
						<-ctx.Done()
						return time.Since(began), nil
					})
					if err != nil || ran < least {
						t.Errorf("of %d, one ran for %v: %v", crowd, ran, err)
					}
				})
			}
			all.Wait()
		})
	}
}

func TestEqualJobsShareOneResultThatEndsAtTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, began := New(Limits{Running: 1}, nil), time.Now()
		var runs atomic.Int32
		var class sync.WaitGroup
		for i := range 30 {
			class.Go(func() {
				got, err := Do(t.Context(), queue, Job{User: strconv.Itoa(i), Budget: Asked, Key: "same"}, func(ctx context.Context) (int32, error) {
					<-ctx.Done()
					return runs.Add(1), nil
				})
				if got != 1 || err != nil || time.Since(began) != Asked.Total {
					t.Errorf("got run %d and %v after %v", got, err, time.Since(began))
				}
			})
		}
		class.Wait()
	})
}

func TestAPanicFreesItsPlace(t *testing.T) {
	withCrowd(t, Limits{Running: 1}, func(c *crowd) {
		func() {
			defer func() { _ = recover() }()
			_, _ = Do(c.t.Context(), c.queue, Job{User: "ana", Budget: Asked, Key: "k"}, func(context.Context) (bool, error) { panic("lost") })
		}()
		c.submit(Job{User: "ana", Budget: Asked, Key: "k"})
		c.want([]string{"ana"}, nil)
	})
}
