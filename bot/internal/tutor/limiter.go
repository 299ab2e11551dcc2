package tutor

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// burstSeconds is how many seconds' worth of requests a user may send at once.
	burstSeconds = 3
	// limitedUsers bounds the memory. Whoever is forgotten has been idle for that
	// many others' requests, and comes back with a full bucket.
	limitedUsers = 10_000
)

// A limiter gives each user a token bucket.
type limiter struct {
	rate    rate.Limit
	burst   int
	buckets *lru.Cache[string, *rate.Limiter]
}

// newLimiter returns nil, which allows everything, for a rate of 0.
func newLimiter(perSecond float64) *limiter {
	if perSecond <= 0 {
		return nil
	}
	buckets, _ := lru.New[string, *rate.Limiter](limitedUsers) // it only refuses a size below 1
	return &limiter{rate.Limit(perSecond), int(burstSeconds * min(max(perSecond, 1), 1e6)), buckets}
}

func (l *limiter) allow(user string, now time.Time) bool {
	if l == nil {
		return true
	}
	bucket, known := l.buckets.Get(user)
	if !known {
		bucket = rate.NewLimiter(l.rate, l.burst)
		if other, raced, _ := l.buckets.PeekOrAdd(user, bucket); raced {
			bucket = other
		}
	}
	return bucket.AllowN(now, 1)
}
