package slide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
)

// drawGoal is the lines that show another goal than the usual one under a drawn board. They have
// no frame, so that [Parse] still finds just one board in the drawing.
func (b Board) drawGoal() string {
	if b.usualGoal() || b.Solved() {
		return ""
	}
	var text strings.Builder
	lead := "=>"
	for row := range slices.Chunk(b.target().Tiles(), b.grid.Width) {
		text.WriteString("\n" + lead)
		for _, tile := range row {
			label := "_"
			if tile != 0 {
				label = strconv.Itoa(tile)
			}
			fmt.Fprintf(&text, "%3s", label)
		}
		lead = "  "
	}
	return text.String()
}

// pictureGoal adds another goal than the usual one to the board's picture, small and on the right.
func (b Board) pictureGoal(picture puzzles.Picture) puzzles.Picture {
	if b.usualGoal() {
		return picture
	}
	const gap = 56.0 // holds the arrow
	pitch := pictureSide / 2 / float64(max(b.grid.Width, b.grid.Height, 3))
	width, height := pitch*float64(b.grid.Width), pitch*float64(b.grid.Height)
	left, middle := float64(picture.Width)+gap, float64(picture.Height)/2
	top := middle - height/2
	picture.Arrow(left-gap, middle, left-trayMargin, middle, 8, puzzles.Grey)
	picture.Box(left-trayMargin/4, top-trayMargin/4, width+trayMargin/2, height+trayMargin/2, trayMargin/2, puzzles.Shade)
	for cell, tile := range b.target().Tiles() {
		if tile != 0 {
			at := square{x: left + pitch*(float64(b.grid.Column(cell))+0.5), y: top + pitch*(float64(b.grid.Row(cell))+0.5), pitch: pitch}
			at.fill(&picture, 0.04, puzzles.Paper)
			picture.Label(at.x, at.y, 0.5*pitch, strconv.Itoa(tile), puzzles.Dark)
		}
	}
	picture.Width = int(left + width + trayMargin)
	return picture
}
