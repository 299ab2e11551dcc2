package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"slices"
)

// Format 1 has the first four buckets, with the same keys and bodies as format 2. It differs in
// that a checksum covers a body alone, there is no ledger, and each entry of a log is a record.
var format1Buckets = [][]byte{[]byte("puzzletutor"), []byte("users"), []byte("ranks"), []byte("days")}

// format1Seal holds, in a backup, the number of its commit and a checksum of everything else.
var format1Seal = place{metaBucket, []byte("seal")}

type format1Audit struct {
	commit  uint64
	seal    []byte
	sum     uint32
	damaged int
}

func newFormat1Audit(commit uint64) audit { return &format1Audit{commit: commit} }

func (a *format1Audit) take(at place, value []byte) (body []byte, isRecord bool) {
	if at.is(format1Seal) {
		a.seal = bytes.Clone(value)
		return nil, false
	}
	a.sum = crc32.Update(crc32.Update(a.sum, crc32.IEEETable, at.key), crc32.IEEETable, value)
	if at.bucket == metaBucket {
		return value, at.is(secretPlace)
	}
	const headerSize = 5 // the byte 1, then the CRC-32 of the body
	if len(value) < headerSize || value[0] != 1 || binary.BigEndian.Uint32(value[1:]) != crc32.ChecksumIEEE(value[headerSize:]) {
		a.damaged++
		return nil, true
	}
	return value[headerSize:], true
}

func (a *format1Audit) verdict() (damaged int, complete bool) {
	if numberAt(a.seal, 0) != int64(a.commit) { // not a backup, or written to since
		return a.damaged, true
	}
	// A backup copied damaged records as they were. That must not keep it from being restored.
	return 0, numberAt(a.seal, numberSize) == int64(a.sum)
}

// A logPacker gathers the entries of format 1 into runs. They come newest first, each under
// its game's key and its inverted number. A damaged one leaves a gap, which reading the log reports.
type logPacker struct {
	next    sink
	user    string
	game    int64
	entries []Entry // newest first
	first   int64   // the number of the last in entries
	hasTail bool    // the game's newest run has been passed on
}

func fromFormat1(next sink) sink { return &logPacker{next: next} }

func (p *logPacker) put(at place, body []byte) error {
	user, rest, _ := bytes.Cut(at.key, separator)
	if at.bucket != usersBucket || len(rest) != 1+2*numberSize || kind(rest[0]) != gameKind {
		return p.next.put(at, body)
	}
	game, number := ^numberAt(rest, 1), ^lastNumber(rest)
	var entry Entry
	if readable := json.Unmarshal(body, &entry) == nil; !readable {
		return nil
	}
	sameGame := string(user) == p.user && game == p.game
	if !sameGame || number != p.first-1 || number%runLength == 0 {
		if err := p.flush(); err != nil {
			return err
		}
	}
	if !sameGame {
		p.user, p.game, p.hasTail = string(user), game, false
	}
	p.entries, p.first = append(p.entries, entry), number
	return nil
}

func (p *logPacker) flush() error {
	if len(p.entries) == 0 {
		return nil
	}
	r := newRun(p.first)
	for _, entry := range slices.Backward(p.entries) {
		r.add(entry)
	}
	isTail := !p.hasTail && !r.isFull()
	p.entries, p.hasTail = p.entries[:0], true
	if isTail {
		return p.next.put(tailPlace(p.user, p.game), r.data)
	}
	return p.next.put(packedPlace(p.user, p.game, r.last), r.packed())
}

func (p *logPacker) finish() error {
	if err := p.flush(); err != nil {
		return err
	}
	return p.next.finish()
}
