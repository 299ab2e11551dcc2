package slide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
)

const cellColumns = 4 // "[12]": six of them and the frame fit 30 columns

// Draw renders the board in ASCII. A finished tile has a star and a marked one
// brackets; the blank shows the way that a marked move goes. [Parse] reads it back.
func (b Board) Draw(marks puzzles.Marks) string { return b.draw(marks, b.Settled()) + b.drawGoal() }

func (b Board) draw(marks puzzles.Marks, settled []int) string {
	edge := "+" + strings.Repeat("-", b.grid.Width*cellColumns+1) + "+"
	lines := []string{edge}
	for row := range slices.Chunk(b.Tiles(), b.grid.Width) {
		var line strings.Builder
		for _, tile := range row {
			fmt.Fprintf(&line, "%*s", cellColumns, b.drawCell(tile, marks, settled))
		}
		lines = append(lines, "|"+line.String()+" |")
	}
	return strings.Join(append(lines, edge), "\n")
}

func (b Board) drawCell(tile int, marks puzzles.Marks, settled []int) string {
	number := strconv.Itoa(tile)
	switch {
	case tile == 0:
		if way, ok := b.wayOf(tileOf(marks.Move)); ok {
			return [...]string{"^ ", "v ", "< ", "> "}[way]
		}
		return "_ "
	case slices.Contains(marks.Pieces, tile):
		return "[" + number + "]"
	case slices.Contains(settled, tile):
		return number + "*"
	default:
		return number + " "
	}
}
