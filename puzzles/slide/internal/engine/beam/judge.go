package beam

import (
	"math/rand/v2"

	"puzzletutor/puzzles/slide/internal/grid"
)

// A score counts each step of a tile from home, and each move that conflicts force. To that it adds
// the squares of each tile's rows and columns from home, because a tile that is left far behind is
// dear to fetch. The weights were tuned on random 5x5 and 6x6 boards.
const (
	stepWeight     = 8
	conflictWeight = 16
	maxScore       = 1 << 13 // more than any 6x6 board's
)

// judge scores positions; the lower, the more promising.
type judge struct {
	estimator grid.Estimator
	costs     [grid.MaxCells][grid.MaxCells]int16  // by tile and cell
	keys      [grid.MaxCells][grid.MaxCells]uint64 // a position's hash is the xor of its tiles' keys
}

func newJudge(size grid.Size) *judge {
	j := &judge{estimator: grid.NewEstimator(grid.Goal(size))}
	random := rand.NewPCG(1, 1)
	for tile := 1; tile < size.Cells(); tile++ {
		for cell := range size.Cells() {
			rows, columns := cell/size.Width-(tile-1)/size.Width, cell%size.Width-(tile-1)%size.Width
			// The estimate has the steps too, and is counted at conflictWeight.
			j.costs[tile][cell] = int16((stepWeight-conflictWeight)*size.Apart(cell, tile-1) + rows*rows + columns*columns)
			j.keys[tile][cell] = random.Uint64()
		}
	}
	return j
}

func (j *judge) root(b grid.Grid) (n node) {
	n.cells = b.Array()
	n.blank, n.previous = uint8(b.Blank()), grid.MaxCells
	n.estimate = int16(j.estimator.Estimate(&n.cells))
	n.score = conflictWeight * n.estimate
	for cell, tile := range n.cells[:b.Cells()] {
		n.score += j.costs[tile][cell]
		n.hash ^= j.keys[tile][cell]
	}
	return n
}

// after judges the position in which the tile in cell has moved. It leaves n as it was.
func (j *judge) after(n *node, cell uint8) standing {
	tile := n.cells[cell]
	change := int16(j.estimator.Slide(&n.cells, int(cell), int(n.blank)))
	n.cells[cell], n.cells[n.blank] = tile, 0
	return standing{
		hash:     n.hash ^ j.keys[tile][cell] ^ j.keys[tile][n.blank],
		score:    n.score + conflictWeight*change + j.costs[tile][n.blank] - j.costs[tile][cell],
		estimate: n.estimate + change,
		blank:    cell,
		previous: n.blank,
	}
}
