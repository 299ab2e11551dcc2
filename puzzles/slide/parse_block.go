package slide

import (
	"slices"
	"strings"

	"puzzletutor/puzzles/slide/internal/grid"
)

// A block is the lines of a file that may be the rows of one board.
type block struct {
	lines  []string
	cells  []int
	first  int  // the number of its first line
	width  int  // of its widest row
	spaced bool // its rows have blank lines between them
}

func (b *block) add(cells []int, text string, line int) {
	if len(b.lines) == 0 {
		b.first = line
	}
	b.lines, b.cells, b.width = append(b.lines, text), append(b.cells, cells...), max(b.width, len(cells))
}

func (b *block) text() string { return strings.Join(b.lines, "\n") }

// isHeader reports whether the block is no more than a count, a size, or a size and the blank's place.
func (b *block) isHeader() bool { return len(b.cells) > 0 && len(b.cells) <= 3 && b.width <= 2 }

// heads reports whether the block is a header, given the row that follows it.
func (b *block) heads(row []int) bool {
	if !b.isHeader() || len(row) < grid.MinSide {
		return false
	}
	if b.width == 1 {
		return true
	}
	last := b.cells[len(b.cells)-2:]
	return last[0] == last[1] || len(row) > 2 && (slices.Contains(last, len(row)) || last[0] == len(row)*len(row)-1)
}

// endsAtGap reports whether a blank line ends the block.
func (b *block) endsAtGap() bool {
	if len(b.lines) == 1 {
		b.spaced = true
	}
	return !b.spaced && !b.isHeader()
}

// endsBefore reports whether a row starts another board. Being a board already is
// not enough: "1 2 3 4" is one, and also the top of a larger one.
func (b *block) endsBefore(row []int) bool {
	tall := len(b.lines) >= b.width && b.width > 1 || len(b.lines) == grid.MaxCells
	repeats := slices.ContainsFunc(row, func(tile int) bool { return slices.Contains(b.cells, tile) })
	switch difference := len(row) - b.width; {
	case len(b.lines) == 0:
		return false
	case len(b.lines) > grid.MaxCells, tall && (repeats || difference != 0):
		return true
	case !repeats && difference >= -1 && difference <= 1:
		return false
	case len(b.lines) == 1 && b.width == 4 && len(row) == 4 && slices.Max(row) > 4:
		return false // the second row of a 4x4 board with a tile twice
	}
	_, err := parseFor(b.text(), grid.Size{})
	return err == nil
}
