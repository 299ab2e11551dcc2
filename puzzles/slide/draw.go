package slide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/grid"
)

const (
	cellColumns = 4 // "[12]": six of them and the frame fit 30 columns
	keypadSide  = 4 // of the largest board that is its own keypad
)

// Draw renders the board in ASCII. A finished tile has a star and a marked one
// brackets; the blank shows the way that a marked move goes. [Parse] reads it back.
func (b Board) Draw(marks puzzles.Marks) string { return b.draw(marks, b.Settled()) }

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

// Keypad is the board itself, up to 4x4. Otherwise it has the tiles that
// can move: those above the blank, those in its row, and those below it.
func (b Board) Keypad() [][]puzzles.Key {
	settled := b.Settled()
	keys := make([]puzzles.Key, b.grid.Cells())
	for cell, tile := range b.Tiles() {
		number := strconv.Itoa(tile)
		keys[cell] = puzzles.Key{Label: number, Input: number, Settled: slices.Contains(settled, tile)}
	}
	keys[b.grid.Blank()] = puzzles.Key{Label: "·"}
	if max(b.grid.Width, b.grid.Height) <= keypadSide {
		return slices.Collect(slices.Chunk(keys, b.grid.Width))
	}
	rowFor := [...]int{grid.Down: 0, grid.Left: 1, grid.Right: 1, grid.Up: 2}
	rows := make([][]puzzles.Key, 3)
	for cell, key := range keys {
		if way, ok := b.grid.Way(cell, b.grid.Blank()); ok {
			rows[rowFor[way]] = append(rows[rowFor[way]], key)
		}
	}
	return slices.DeleteFunc(rows, func(row []puzzles.Key) bool { return len(row) == 0 })
}
