package slide_test

import (
	"slices"
	"testing"

	"puzzletutor/puzzles/slide"
)

func TestABoardBesideItsMovesIsNotPlayed(t *testing.T) {
	const start = "1 2 3/0 4 5/7 8 6"
	for _, text := range []string{
		start + "\nL2U",
		start + "\n4 5 6",
		"3\n1 2 3\n_ 4 5\n7 8 6\nL L U",
		"[1, 2, 3, 0, 4, 5, 7, 8, 6]\n['left', 'left', 'up']",
		"Initial state:\n1 2 3\n0 4 5\n7 8 6\nGoal state:\n1 2 3\n4 5 6\n7 8 0\nMoves: Left Left Up",
		"1 2 3\n0 4 5\n7 8 6\n\n1 2 3\n4 5 0\n7 8 6\n\n1 2 3\n4 5 6\n7 8 0\n", // a whole line at a time
	} {
		reading, err := slide.New(slide.Config{}).Trace("", text)
		if err != nil || reading.From.String() != start || !reading.Illegal.IsZero() || !apply(t, board(t, start), slices.Concat(reading.Turns...)...).Solved() {
			t.Errorf("%q gives %+v, %v", text, reading, err)
		}
	}
}
