package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"time"
)

// formatVersion is that of the file and of each record in it.
const formatVersion = 1

var (
	metaBucket  = []byte("puzzletutor")
	usersBucket = []byte("users") // user, 0, a kind, the rest of the key
	ranksBucket = []byte("ranks") // see Listing.rankKey
	daysBucket  = []byte("days")  // day: its board

	formatKey = []byte("format")
	secretKey = []byte("secret")
)

// A kind is the byte that sorts a user's records. They lie side by side, so
// that a move dirties few pages.
type kind byte

const (
	attemptKind  kind = 'a'
	profileKind  kind = 'c'
	receiptsKind kind = 'd'
	gameKind     kind = 'g' // see gameKey
	noteKind     kind = 'n'
	listingKind  kind = 'r'
	totalsKind   kind = 't'
)

// The ways in which a record can be out of reach.
var (
	ErrNotFound = errors.New("no such record")
	ErrDamaged  = errors.New("damaged record")
)

func userPrefix(user string) []byte { return append([]byte(user), 0) }

// userKey ends in big-endian numbers, so that keys sort by them.
func userKey(user string, k kind, numbers ...int64) []byte {
	return appendNumbers(append(userPrefix(user), byte(k)), numbers...)
}

func appendNumbers(key []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}

func lastNumber(key []byte) int64 { return int64(binary.BigEndian.Uint64(key[len(key)-8:])) }

// gameKey is the key of a game's head, and the prefix of its log. Games and
// entries sort newest first, so a move's records mostly share one page.
func gameKey(user string, id int64) []byte { return userKey(user, gameKind, ^id) }

func entryKey(user string, game, number int64) []byte { return userKey(user, gameKind, ^game, ^number) }

// nextID returns an ID above the latest. It follows the clock, so that a
// button of an erased record never reaches a new one.
func nextID(latest int64, now time.Time) int64 { return max(now.UnixMilli(), latest+1) }

// A record is the format version, the CRC-32 of its body, and the body in JSON.
const headerSize = 5

func encode[R any](record R) ([]byte, error) {
	body, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	data := append(make([]byte, 0, headerSize+len(body)), formatVersion)
	return append(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(body)), body...), nil
}

func decode[R any](data []byte) (R, error) {
	var record, none R
	if len(data) < headerSize || data[0] != formatVersion ||
		binary.BigEndian.Uint32(data[1:]) != crc32.ChecksumIEEE(data[headerSize:]) ||
		json.Unmarshal(data[headerSize:], &record) != nil {
		return none, ErrDamaged
	}
	return record, nil
}
