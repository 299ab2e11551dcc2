package grid

import "slices"

// Size gives the board's dimensions.
func (b Board) Size() Size { return Size{Width: b.Width, Height: b.Height} }

// Blank gives the blank's cell.
func (b Board) Blank() int { return slices.Index(b.Cells, 0) }

// Transpose reflects the board in its main diagonal, and renames the tiles so that the goal
// stays the goal. The distance is unchanged.
func (b Board) Transpose() Board {
	size := b.Size()
	cells := make([]uint8, len(b.Cells))
	for cell, tile := range b.Cells {
		cells[size.Transposed(cell)] = size.TransposedTile(tile)
	}
	return Board{Width: b.Height, Height: b.Width, Cells: cells}
}

// TransposedTile gives the name that tile has after Board.Transpose.
func (s Size) TransposedTile(tile uint8) uint8 {
	if tile == 0 {
		return 0
	}
	return uint8(s.Transposed(int(tile)-1) + 1)
}

// Reaches reports whether moves can turn b into goal, which has the same size and tiles.
func (b Board) Reaches(goal Board) bool { return b.invariant() == goal.invariant() }

// invariant is the parity that no move changes: a move is one swap, and one step of the blank.
func (b Board) invariant() int {
	blank := b.Blank()
	sum := blank/b.Width + blank%b.Width
	for i, tile := range b.Cells {
		for _, later := range b.Cells[i+1:] {
			if later < tile {
				sum++
			}
		}
	}
	return sum % 2
}

// Tiles names the tiles that slide when the blank follows path.
func (b Board) Tiles(path []Direction) []uint8 {
	var cells [MaxCells]uint8
	copy(cells[:], b.Cells)
	blank := b.Blank()
	tiles := make([]uint8, len(path))
	for i, d := range path {
		next, _ := b.Size().Neighbour(blank, d)
		tiles[i], cells[blank] = cells[next], cells[next]
		blank = next
	}
	return tiles
}

// SolvedBy reports whether sliding the tiles in turn is legal and ends at the goal.
func (b Board) SolvedBy(tiles []uint8) bool {
	b.Cells = slices.Clone(b.Cells)
	for _, tile := range tiles {
		blank, cell := b.Blank(), slices.Index(b.Cells, tile)
		if cell < 0 || b.Size().Steps(blank, cell) != 1 {
			return false
		}
		b.Cells[blank], b.Cells[cell] = tile, 0
	}
	return slices.Equal(b.Cells, b.Size().Goal().Cells)
}

// Steps is the Manhattan distance between two cells.
func (s Size) Steps(from, to int) int {
	rows, columns := from/s.Width-to/s.Width, from%s.Width-to%s.Width
	return max(rows, -rows) + max(columns, -columns)
}
