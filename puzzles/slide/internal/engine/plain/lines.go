package plain

import "puzzletutor/puzzles/slide/internal/grid"

// lineSearch is IDA* in whole-line moves. Its axes are 0 for rows and 1 for columns, and a shortest
// solution takes them in turn.
type lineSearch struct {
	cells   grid.Cells
	places  [2]grid.Cells                          // of each cell, along each axis
	homes   [2]grid.Cells                          // each tile's place in the goal
	lengths [2]int                                 // of a line
	strides [2]int                                 // from cell to cell
	needed  [2][grid.MaxCells * grid.MaxSide]uint8 // moves, by the steps that tiles must take
	steps   [2]int                                 // the Manhattan distance along each axis
	moves   []uint8
	nodes   uint64
	budget  uint64
}

// SearchLines gives a way from b to a goal that it can reach in the fewest whole-line moves, unless
// that takes more nodes than the budget. The result's LowerBound counts whole lines.
func SearchLines(b, goal grid.Grid, budget uint64) grid.Result {
	s := newLineSearch(b, goal)
	s.budget = budget
	for bound := 0; ; bound++ {
		if s.descend(b.Blank(), 0, bound) || s.descend(b.Blank(), 1, bound) {
			return grid.Result{Moves: s.moves, Found: true, Proved: true, LowerBound: bound, Nodes: s.nodes}
		}
		if s.nodes > budget {
			return grid.Result{LowerBound: bound, Nodes: s.nodes}
		}
	}
}

func newLineSearch(b, goal grid.Grid) *lineSearch {
	s := &lineSearch{cells: b.Array(), lengths: [2]int{b.Width, b.Height}, strides: [2]int{1, b.Width}, moves: []uint8{}}
	for axis, length := range s.lengths {
		for cell := range b.Cells() {
			s.places[axis][cell] = uint8(cell / s.strides[axis] % length)
			s.homes[axis][goal.At(cell)] = s.places[axis][cell]
		}
		for cell, tile := range s.cells[:b.Cells()] {
			if tile != 0 {
				s.steps[axis] += s.away(axis, tile, cell)
			}
		}
		for steps := range s.needed[axis] {
			s.needed[axis][steps] = uint8((steps + length - 2) / (length - 1))
		}
	}
	return s
}

func (s *lineSearch) away(axis int, tile uint8, cell int) int {
	places := int(s.places[axis][cell]) - int(s.homes[axis][tile])
	return max(places, -places)
}

// descend tries the moves along an axis. If it fails, it leaves the board as it was.
func (s *lineSearch) descend(blank, axis, left int) bool {
	if s.steps == [2]int{} {
		return true
	}
	if int(s.needed[axis][s.steps[axis]]) > (left+1)/2 || int(s.needed[axis^1][s.steps[axis^1]]) > left/2 || s.nodes > s.budget {
		return false
	}
	place := int(s.places[axis][blank])
	return s.slide(blank, axis, -s.strides[axis], place, left) || s.slide(blank, axis, s.strides[axis], s.lengths[axis]-1-place, left)
}

// slide moves one more tile of a line that has so many, and tries both to stop there and to go on.
func (s *lineSearch) slide(blank, axis, stride, tiles, left int) bool {
	if tiles == 0 {
		return false
	}
	next, before := blank+stride, s.steps[axis]
	tile := s.cells[next]
	s.cells[blank], s.cells[next] = tile, 0
	s.steps[axis] += s.away(axis, tile, blank) - s.away(axis, tile, next)
	s.moves = append(s.moves, tile)
	s.nodes++
	if s.descend(next, axis^1, left-1) || s.slide(next, axis, stride, tiles-1, left) {
		return true
	}
	s.cells[blank], s.cells[next] = 0, tile
	s.steps[axis], s.moves = before, s.moves[:len(s.moves)-1]
	return false
}
