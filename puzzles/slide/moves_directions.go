package slide

import (
	"strconv"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/grid"
)

var _ puzzles.DirectionWriter = Board{}

// Directions writes legal moves from here as the ways in which the tiles slide, as in "R2D3".
func (b Board) Directions(moves []puzzles.Move) string {
	var runs []item
	for _, move := range moves {
		way, ok := b.wayOf(tileOf(move))
		if !ok {
			break
		}
		if len(runs) == 0 || runs[len(runs)-1].way != way {
			runs = append(runs, item{tile: -1, way: way})
		}
		runs[len(runs)-1].count++
		b = b.after(tileOf(move))
	}
	return spell(runs)
}

func spellWay(way grid.Direction, count int) string {
	letter := "UDLR"[way : way+1]
	if count == 1 {
		return letter
	}
	return letter + strconv.Itoa(count)
}
