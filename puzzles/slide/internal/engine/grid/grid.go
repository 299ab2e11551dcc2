// Package grid holds what every search shares: the board, its geometry and the result.
package grid

import "math/rand/v2"

// The limits of a board.
const (
	MaxSide  = 6
	MaxCells = MaxSide * MaxSide
)

// Board is a position, row by row, with 0 for the blank.
// Unless a goal is given, the goal is 1..n followed by the blank.
type Board struct {
	Width, Height int
	Cells         []uint8
}

// Result is what a search learnt about a board.
type Result struct {
	Moves      []uint8 // the tiles to slide, one cell each
	Found      bool    // Moves solves the board
	Proved     bool    // no solution is shorter than Moves
	LowerBound int     // no solution is shorter than this
	Nodes      uint64  // positions generated
}

// Shortest is the result for moves that are proved shortest.
func Shortest(moves []uint8, nodes uint64) Result {
	return Result{Moves: moves, Found: true, Proved: true, LowerBound: len(moves), Nodes: nodes}
}

// Direction is the way that the blank moves. Opposite directions differ in the lowest bit.
type Direction uint8

// The directions, and their number.
const (
	Up Direction = iota
	Down
	Left
	Right
	Directions = 4
)

// Opposite is the direction that undoes d.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Size is a board's dimensions.
type Size struct{ Width, Height int }

// Cells is the number of cells.
func (s Size) Cells() int { return s.Width * s.Height }

// Neighbour gives the cell next to cell in direction d, if the board has one.
func (s Size) Neighbour(cell int, d Direction) (int, bool) {
	switch d {
	case Up:
		return cell - s.Width, cell >= s.Width
	case Down:
		return cell + s.Width, cell+s.Width < s.Cells()
	case Left:
		return cell - 1, cell%s.Width > 0
	default:
		return cell + 1, cell%s.Width < s.Width-1
	}
}

// Transposed gives the number that cell has once rows and columns are exchanged.
func (s Size) Transposed(cell int) int { return cell%s.Width*s.Height + cell/s.Width }

// Goal is the solved board.
func (s Size) Goal() Board {
	cells := make([]uint8, s.Cells())
	for cell := range len(cells) - 1 {
		cells[cell] = uint8(cell + 1)
	}
	return Board{Width: s.Width, Height: s.Height, Cells: cells}
}

// Random draws uniformly from the solvable boards.
func (s Size) Random(r *rand.Rand) Board {
	goal, b := s.Goal(), s.Goal()
	for {
		r.Shuffle(len(b.Cells), func(i, j int) { b.Cells[i], b.Cells[j] = b.Cells[j], b.Cells[i] })
		if b.Reaches(goal) {
			return b
		}
	}
}

// AlignUp raises bound, if need be, to the parity of distance.
// All solutions of a board have one parity, so only every other bound is worth a search.
func AlignUp(bound, distance int) int { return bound + (bound^distance)&1 }
