package pattern

// maxTiles is the largest pattern that a sequence can hold.
const maxTiles = 8

// sequence is the order of a pattern's tiles as one reads the board: three bits a tile, the first lowest.
type sequence uint32

const (
	tileBits = 3
	halfBits = tileBits * maxTiles / 2
	halfMask = 1<<halfBits - 1
)

// jump is what a move up or down does to a sequence. One tile passes over some others, which close
// up, so a span of the sequence is rotated by one place. Multiplying the span by factor lays two
// copies of it end to end, and the rotation is cut out of those.
type jump struct{ span, factor uint64 }

// jumpPoint is the binary point of a jump's factor.
const jumpPoint = tileBits * maxTiles

// jumps is indexed by the tile's place in the sequence before the move and after it.
var jumps = func() (all [maxTiles][maxTiles]jump) {
	for from := range maxTiles {
		for to := range maxTiles {
			length := tileBits * (max(from, to) - min(from, to) + 1)
			left := tileBits
			if from < to {
				left = length - tileBits
			}
			all[from][to] = jump{
				span:   (1<<length - 1) << (tileBits * min(from, to)),
				factor: 1<<(jumpPoint+left) | 1<<(jumpPoint+left-length),
			}
		}
	}
	return all
}()

func (j *jump) apply(s sequence) sequence {
	return s ^ (s^sequence(uint64(s)&j.span*j.factor>>jumpPoint))&sequence(j.span)
}

// orders numbers the sequences of so many tiles. In ascending order, those that share their upper
// half are neighbours, so the number is the sum of one look-up for each half.
type orders struct {
	upper [1 << halfBits]uint16
	lower [1 << halfBits]uint8
	all   []sequence
}

func newOrders(tiles int) *orders {
	o := &orders{all: appendSequences(nil, 0, []sequence{0, 1, 2, 3, 4, 5, 6, 7}[:tiles])}
	first := 0
	for i, s := range o.all {
		if s>>halfBits != o.all[first]>>halfBits {
			first = i
		}
		o.upper[s>>halfBits], o.lower[s&halfMask] = uint16(first), uint8(i-first)
	}
	return o
}

// appendSequences appends, ascending, every way to continue prefix with the unused tiles.
func appendSequences(all []sequence, prefix sequence, unused []sequence) []sequence {
	if len(unused) == 0 {
		return append(all, prefix)
	}
	for i, tile := range unused {
		var rest [maxTiles]sequence
		all = appendSequences(all, prefix<<tileBits|tile, append(append(rest[:0], unused[:i]...), unused[i+1:]...))
	}
	return all
}

func (o *orders) number(s sequence) uint16 {
	return o.upper[s>>halfBits&halfMask] + uint16(o.lower[s&halfMask])
}

// after gives, by a sequence's number, its number after a jump.
func (o *orders) after(j *jump) []uint16 {
	numbers := make([]uint16, len(o.all))
	for i, s := range o.all {
		numbers[i] = o.number(j.apply(s))
	}
	return numbers
}
