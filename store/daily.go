package store

import (
	"bytes"
	"errors"
	"math"
)

// Secret returns the random value that was drawn when the database was made.
func (tx *Tx) Secret() []byte { return bytes.Clone(tx.bolt.Bucket(metaBucket).Get(secretKey)) }

// DailyBoard returns the board of a day, or [ErrNotFound] or [ErrDamaged].
func (tx *Tx) DailyBoard(day int64) (string, error) {
	return get[string](tx, tx.bolt.Bucket(daysBucket), appendNumbers(nil, day))
}

// PutDailyBoard fixes the board of a day.
func (tx *Tx) PutDailyBoard(day int64, board string) error {
	return put(tx, tx.bolt.Bucket(daysBucket), appendNumbers(nil, day), board)
}

// An Attempt is a user's one try at the puzzle of a day.
type Attempt struct {
	Day      int64  `json:"day"` // counted from 1970, in UTC
	Server   string `json:"server,omitempty"`
	Name     string `json:"name,omitempty"` // the user's, in that server
	Game     int64  `json:"game,omitempty"` // 0 if the user has had help with the board but not begun
	Assisted bool   `json:"assisted,omitempty"`
	Solved   bool   `json:"solved,omitempty"`
	Moves    int    `json:"moves,omitempty"`
	Millis   int64  `json:"millis,omitempty"`
	Shared   int64  `json:"shared,omitempty"` // when it was last posted, in Unix seconds
}

// Attempt returns a user's attempt on a day. It is empty if there is none.
func (tx *Tx) Attempt(user string, day int64) Attempt {
	attempt := getOrZero[Attempt](tx, userKey(user, attemptKind, day))
	attempt.Day = day
	return attempt
}

// Attempts returns all of a user's attempts, oldest first.
func (tx *Tx) Attempts(user string) []Attempt { return all[Attempt](tx, userKey(user, attemptKind)) }

// PutAttempt stores an attempt.
func (tx *Tx) PutAttempt(user string, attempt Attempt) error {
	return put(tx, tx.users, userKey(user, attemptKind, attempt.Day), attempt)
}

// A Listing is one line of a server's leaderboard: a day's result, or a streak.
type Listing struct {
	Server string `json:"server"`
	Day    int64  `json:"day,omitempty"` // 0 for a streak
	User   string `json:"user"`
	Name   string `json:"name"`
	Moves  int    `json:"moves,omitempty"`
	Millis int64  `json:"millis,omitempty"`
	Streak int    `json:"streak,omitempty"`
}

func rankPrefix(server string, day int64) []byte {
	return appendNumbers(append([]byte(server), 0), day)
}

// rankKey sorts the best first, so a page is read without sorting or decoding the rest.
func (l Listing) rankKey() []byte {
	key := appendNumbers(rankPrefix(l.Server, l.Day), int64(math.MaxInt32-l.Streak), int64(l.Moves), l.Millis)
	return append(key, l.User...)
}

// PutListing stores a user's line for a server and day, in place of any earlier
// one. It is ranked unless the user is unlisted.
func (tx *Tx) PutListing(listing Listing) error {
	key := append(userKey(listing.User, listingKind, listing.Day), listing.Server...)
	if err := tx.unrank(listing.User, key); err != nil {
		return err
	}
	if err := put(tx, tx.users, key, listing); err != nil || tx.Profile(listing.User).Unlisted {
		return err
	}
	return tx.rank(listing)
}

// StreakListings returns a user's streak line in each server that has one.
func (tx *Tx) StreakListings(user string) []Listing {
	return all[Listing](tx, userKey(user, listingKind, 0))
}

func (tx *Tx) rank(listing Listing) error {
	return put(tx, tx.bolt.Bucket(ranksBucket), listing.rankKey(), listing)
}

// unrank removes the ranked copy of the listing that has this key among a user's records.
func (tx *Tx) unrank(user string, key []byte) error {
	ranks := tx.bolt.Bucket(ranksBucket)
	switch listing, err := get[Listing](tx, tx.users, key); {
	case err == nil:
		return tx.write(ranks, listing.rankKey(), nil)
	case errors.Is(err, ErrNotFound):
		return nil
	}
	// Its score is lost, but its key still tells the day and the server.
	dayEnd := len(userKey(user, listingKind, 0))
	lost := Listing{Server: string(key[dayEnd:]), Day: lastNumber(key[:dayEnd])}
	for ranked := range scan(ranks, rankPrefix(lost.Server, lost.Day)) {
		if string(ranked[len(lost.rankKey()):]) == user {
			return tx.write(ranks, bytes.Clone(ranked), nil)
		}
	}
	return nil
}

func (tx *Tx) rankAll(user string) (err error) {
	for _, listing := range all[Listing](tx, userKey(user, listingKind)) {
		err = errors.Join(err, tx.rank(listing))
	}
	return err
}

func (tx *Tx) unrankAll(user string) (err error) {
	for _, key := range tx.keys(userKey(user, listingKind)) {
		err = errors.Join(err, tx.unrank(user, key))
	}
	return err
}

// Ranking returns up to count of a server's results for a day, or of its
// streaks for day 0, best first, after skipping some.
func (tx *Tx) Ranking(server string, day int64, skip, count int) []Listing {
	var listings []Listing
	for key, data := range scan(tx.bolt.Bucket(ranksBucket), rankPrefix(server, day)) {
		if len(listings) == count {
			break
		}
		if skip > 0 {
			skip--
		} else if listing, err := read[Listing](tx, key, data); err == nil {
			listings = append(listings, listing)
		}
	}
	return listings
}
