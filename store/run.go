package store

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"sync"
)

// runLength is a balance: a move rewrites its game's newest run, and a longer one packs better.
const runLength = 64

// A run is consecutive entries of a log, each written as what differs from the turn before it.
//
// Its data is the number of its first entry, and then for each entry a tag: the flags below, plus
// eight times the number of moves. An undo has no more. Any other has its Count and Below if they
// are not the expected ones, its moves, and its From as the lengths of the beginning and end
// that it shares with the previous From, with the text between them. Numbers are varints, and
// a text follows its length.
type run struct {
	data []byte
	last int64 // the number of its last entry

	// What the next entry is expected to have, or to resemble.
	count int
	below int64
	from  string
}

const (
	undoFlag = 1 << iota
	restartFlag
	unexpectedFlag
	oneMove
)

func newRun(first int64) *run {
	return &run{data: binary.AppendUvarint(nil, uint64(first)), last: first - 1}
}

func (r *run) isFull() bool { return r.last%runLength == 0 }

func (r *run) add(entry Entry) {
	defer r.follow(entry)
	if entry.Undo {
		r.number(undoFlag)
		return
	}
	tag := int64(len(entry.Moves)) * oneMove
	if entry.Restart {
		tag |= restartFlag
	}
	if entry.Count == r.count && entry.Below == r.below {
		r.number(tag)
	} else {
		r.number(tag|unexpectedFlag, int64(entry.Count), entry.Below)
	}
	for _, move := range entry.Moves {
		r.text(move)
	}
	head, tail := sharedEnds(r.from, entry.From)
	r.number(int64(head), int64(tail))
	r.text(entry.From[head : len(entry.From)-tail])
}

func (r *run) follow(entry Entry) {
	r.last++
	if !entry.Undo {
		r.count, r.below, r.from = entry.Count+len(entry.Moves), r.last, entry.From
	}
}

func (r *run) number(numbers ...int64) {
	for _, n := range numbers {
		r.data = binary.AppendUvarint(r.data, uint64(n))
	}
}

func (r *run) text(text string) {
	r.number(int64(len(text)))
	r.data = append(r.data, text...)
}

// sharedEnds returns how many bytes two texts have in common at their beginnings, and then at their ends.
func sharedEnds(a, b string) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

// readRun visits the entries up to the one with that number, and returns the run of those, ready for more.
func readRun(data []byte, upTo int64, visit func(number int64, entry Entry)) (*run, error) {
	in := runReader{rest: data}
	r := &run{last: int64(in.number()) - 1}
	for len(in.rest) > 0 && r.last < upTo {
		entry := in.entry(r)
		if in.failed {
			return nil, ErrDamaged
		}
		r.follow(entry)
		visit(r.last, entry)
	}
	r.data = bytes.Clone(data[:len(data)-len(in.rest)])
	return r, nil
}

type runReader struct {
	rest   []byte
	failed bool
}

func (in *runReader) entry(before *run) Entry {
	tag := in.number()
	if tag&undoFlag != 0 {
		return Entry{Undo: true}
	}
	entry := Entry{Restart: tag&restartFlag != 0, Count: before.count, Below: before.below}
	if tag&unexpectedFlag != 0 {
		entry.Count, entry.Below = int(in.number()), int64(in.number())
	}
	for moves := tag / oneMove; moves > 0 && !in.failed; moves-- {
		entry.Moves = append(entry.Moves, string(in.text()))
	}
	head := in.length(len(before.from))
	tail := in.length(len(before.from) - head)
	entry.From = before.from[:head] + string(in.text()) + before.from[len(before.from)-tail:]
	return entry
}

func (in *runReader) number() uint64 {
	n, size := binary.Uvarint(in.rest)
	if size <= 0 {
		in.failed = true
		return 0
	}
	in.rest = in.rest[size:]
	return n
}

func (in *runReader) length(most int) int {
	if n := in.number(); n <= uint64(max(most, 0)) {
		return int(n)
	}
	in.failed = true
	return 0
}

func (in *runReader) text() []byte {
	length := in.length(len(in.rest))
	if length > len(in.rest) {
		in.failed = true
		return nil
	}
	text := in.rest[:length]
	in.rest = in.rest[length:]
	return text
}

// Compressors are kept, since making one costs far more than packing a run.
var (
	packers = sync.Pool{New: func() any {
		packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a wrong level
		return packer
	}}
	unpackers = sync.Pool{New: func() any { return flate.NewReader(bytes.NewReader(nil)) }}
)

func (r *run) packed() []byte {
	var out bytes.Buffer
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(&out)
	_, _ = packer.Write(r.data) // a buffer takes everything
	_ = packer.Close()
	return out.Bytes()
}

func unpack(packed []byte) ([]byte, error) {
	unpacker := unpackers.Get().(io.Reader)
	defer unpackers.Put(unpacker)
	if err := unpacker.(flate.Resetter).Reset(bytes.NewReader(packed), nil); err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, userRoom))
	if err != nil {
		return nil, ErrDamaged
	}
	return data, nil
}
