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

func TestTracesASpeedsolversNotes(t *testing.T) {
	for text, want := range map[string]string{
		"2LU":                       "1 2 3/0 4 5/7 8 6",
		"2L U":                      "1 2 3/0 4 5/7 8 6",
		"2L2U":                      "0 1 2/4 5 3/7 8 6",
		"L2 // row 2\nU // the end": "1 2 3/0 4 5/7 8 6",
		"4x4\nL2":                   "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15",
	} {
		if reading, err := slide.New(slide.Config{}).Trace("", text); err != nil || reading.From.String() != want {
			t.Errorf("%q is traced to %v, %v", text, reading.From, err)
		}
	}
	if reading, err := board(t, "1 2 3/0 4 5/7 8 6").Read("2LU"); err != nil || reading.Illegal.IsZero() || reading.Other == nil || reading.Other.Input != "L2U" {
		t.Errorf("counts before directions give %+v, %v", reading, err)
	}
	if reading, err := board(t, three).Read("DL // row one ULU"); err == nil && len(reading.Turns) == 2 {
		t.Error("a comment swallows the moves after it")
	}
}
