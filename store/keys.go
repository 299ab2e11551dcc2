package store

import (
	"bytes"
	"encoding/binary"
	"strings"
	"time"
)

// A bucket is one of the file's sorted maps. None is nested. Its number is part of every checksum, so it never changes.
type bucket uint8

const (
	metaBucket   bucket = iota
	usersBucket         // user, 0, a kind, the rest of the key
	ranksBucket         // see Listing.rankPlace
	sharedBucket        // a collection, 0, the rest of the key; or see boardPlace and droppedPlace
	logsBucket          // user, 0, game, the number of a packed run's last entry
	bucketCount
)

var bucketNames = [bucketCount][]byte{[]byte("puzzletutor"), []byte("users"), []byte("ranks"), []byte("shared"), []byte("logs")}

func (b bucket) name() []byte { return bucketNames[b] }

// orderlyFill is how full bbolt makes the pages of a bucket whose keys arrive in order. Its usual half would never fill up.
const orderlyFill = 0.95

// A place is where a record lies, or the prefix that several share.
type place struct {
	bucket bucket
	key    []byte
}

func (p place) is(other place) bool { return p.bucket == other.bucket && bytes.Equal(p.key, other.key) }

var (
	ledgerPlace = place{metaBucket, []byte("ledger")}
	formatPlace = place{metaBucket, []byte("format")} // bare digits, which every release can read
	secretPlace = place{metaBucket, []byte("secret")}
)

// A kind is the byte that sorts a user's records. They lie side by side, so
// that a move dirties few pages.
type kind byte

const (
	attemptKind   kind = 'a'
	profileKind   kind = 'c'
	receiptsKind  kind = 'd'
	gameKind      kind = 'g' // see gamePlace
	collectedKind kind = 'k' // of a UserCollection
	memberKind    kind = 'm' // of a MemberCollection
	noteKind      kind = 'n'
	listingKind   kind = 'r'
	totalsKind    kind = 't'
)

var separator = []byte{0}

func joined(parts ...string) []byte { return []byte(strings.Join(parts, string(separator))) }

func userPrefix(user string) []byte { return joined(user, "") }

// userKey ends in big-endian numbers, so that keys sort by them.
func userKey(user string, k kind, numbers ...int64) []byte {
	return appendNumbers(append(userPrefix(user), byte(k)), numbers...)
}

func userPlace(user string, k kind, numbers ...int64) place {
	return place{usersBucket, userKey(user, k, numbers...)}
}

const numberSize = 8

func appendNumbers(key []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}

// numberAt returns 0 where the key, being damaged, is too short.
func numberAt(key []byte, offset int) int64 {
	if offset < 0 || offset+numberSize > len(key) {
		return 0
	}
	return int64(binary.BigEndian.Uint64(key[offset:]))
}

func lastNumber(key []byte) int64 { return numberAt(key, len(key)-numberSize) }

// gamePlace is that of a game's head. Games sort newest first, next to the receipts that each move writes too.
func gamePlace(user string, id int64) place { return userPlace(user, gameKind, ^id) }

// nextID returns an ID above the latest. It follows the clock, so that a
// button of an erased record never reaches a new one.
func nextID(latest int64, now time.Time) int64 { return max(now.UnixMilli(), latest+1) }
