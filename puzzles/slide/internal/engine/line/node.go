package line

import (
	"math/bits"

	"puzzletutor/puzzles/slide/internal/grid"
)

// estimates holds each table's distance, a byte each.
type estimates uint64

const highBits estimates = 0x8080808080808080

// step gives the estimates one step on, from the tables' bits there, each at the bottom of its byte.
// Each goes up by 1, unless that contradicts its bit; then it goes down by 1.
func (e estimates) step(ones, tableBits estimates) estimates {
	up := e + ones
	return up - (up>>1^tableBits)&ones<<1
}

// reaching has the high bit set of each estimate that is at least limit, for a limit up to 128.
func (e estimates) reaching(limit uint8) estimates {
	return (e + estimates(128-limit)*(highBits>>7)) & highBits
}

// tight has a bit for each table whose distance takes all the steps that are left, of which there are some.
func (e estimates) tight(left uint8) uint8 {
	return uint8(e.reaching(left) >> 7 * 0x0102040810204080 >> 56)
}

func (e estimates) sum() uint8 { return uint8(e * (highBits >> 7) >> 56) }

// node is a class that the search has come to.
type node struct {
	tiles     packed
	estimates estimates
	path      path
	line      uint8
	place     uint8 // of the blank on arrival; to leave from there would be to go back
	left      uint8 // steps that the round still allows; its parity is the axis
	reflected bool  // this is the search of the board's reflection
}

// path holds the blank's place after each step, the latest lowest. It has room for maxSteps.
type path struct{ high, low uint64 }

// maxSteps is far more than the 42 that 4x4 needs. Two steps take four bits on every size.
const maxSteps = 62

// placeBits is how many bits a place on the axis takes in a path.
func (g *geometry) placeBits(a axis) uint8 { return uint8(bits.Len8(g.length[a%2] - 1)) }

func (p path) push(place, width uint8) path {
	return path{p.high<<(width%64) | p.low>>((64-width)%64), p.low<<(width%64) | uint64(place)}
}

func (p path) pop(width uint8) (rest path, place int) {
	return path{p.high >> width, p.low>>width | p.high<<(64-width)}, int(p.low & (1<<width - 1))
}

// moves gives the tiles to slide, one cell each, for a node that came to the goal's class in so
// many steps from b.
func (g *geometry) moves(b grid.Grid, n *node, steps int) []uint8 {
	places := make([]int, steps+1)
	places[steps] = b.Width - 1
	for i, rest := steps-1, n.path; i >= 0; i-- {
		rest, places[i] = rest.pop(g.placeBits(axis(steps - i)))
	}
	var ways []grid.Direction
	at := [2]int{b.Column(b.Blank()), b.Row(b.Blank())}
	for i, place := range places {
		a := (steps - i) % 2
		forward := [2]grid.Direction{grid.Right, grid.Down}[a]
		for ; at[a] < place; at[a]++ {
			ways = append(ways, forward)
		}
		for ; at[a] > place; at[a]-- {
			ways = append(ways, forward.Opposite())
		}
	}
	return b.TilesAlong(ways)
}
