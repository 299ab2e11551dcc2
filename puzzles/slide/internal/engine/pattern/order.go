package pattern

import "slices"

// maxTiles is the largest pattern whose orders fit 16 bits.
const maxTiles = 8

func factorial(n int) int {
	if n <= 1 {
		return 1
	}
	return n * factorial(n-1)
}

// rank gives the place of a sequence of distinct numbers among its permutations in dictionary order.
func rank(sequence []uint8) int {
	r := 0
	for i, x := range sequence {
		r *= len(sequence) - i
		for _, later := range sequence[i+1:] {
			if later < x {
				r++
			}
		}
	}
	return r
}

// nextPermutation steps to the next sequence in dictionary order, and reports false after the last.
func nextPermutation(sequence []uint8) bool {
	i := len(sequence) - 2
	for i >= 0 && sequence[i] > sequence[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(sequence) - 1
	for sequence[j] < sequence[i] {
		j--
	}
	sequence[i], sequence[j] = sequence[j], sequence[i]
	slices.Reverse(sequence[i+1:])
	return true
}

// jump is what a move does to the tiles in reading order: the one at place from ends at place to.
type jump struct{ from, to int }

// orders gives, for every order of so many tiles, the order after the jump.
func (j jump) orders(tiles int) []uint16 {
	after := make([]uint16, 0, factorial(tiles))
	sequence := []uint8{0, 1, 2, 3, 4, 5, 6, 7}[:tiles]
	for more := true; more; more = nextPermutation(sequence) {
		var moved [maxTiles]uint8
		copy(moved[:], sequence)
		if j.from < j.to {
			copy(moved[j.from:j.to], sequence[j.from+1:])
		} else {
			copy(moved[j.to+1:], sequence[j.to:j.from])
		}
		moved[j.to] = sequence[j.from]
		after = append(after, uint16(rank(moved[:tiles])))
	}
	return after
}
