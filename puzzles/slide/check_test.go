package slide_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/texttest"
	"puzzletutor/puzzles/slide"
)

// arrangements lists every board of a size, solvable or not.
func arrangements(t *testing.T, width, height int) []slide.Board {
	var boards []slide.Board
	var extend func(tiles []int)
	extend = func(tiles []int) {
		if len(tiles) == width*height {
			boards = append(boards, board(t, fmt.Sprint(slices.Collect(slices.Chunk(tiles, width)))))
		}
		for tile := range width * height {
			if !slices.Contains(tiles, tile) {
				extend(append(tiles, tile))
			}
		}
	}
	extend(nil)
	return boards
}

func TestVerdictsAgreeWithSearch(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {3, 2}, {2, 3}} {
		boards := arrangements(t, size[0], size[1])
		for _, goal := range []slide.Board{goal(t, size[0], size[1]), boards[0], boards[7], boards[len(boards)/2]} {
			reaches := distancesTo(t, goal)
			for _, b := range boards {
				verdict, err := slide.Check(b, goal)
				if _, want := reaches[b]; err != nil || verdict.Solvable != want {
					t.Fatalf("Check(%v, %v) = %t, %v", b, goal, verdict.Solvable, err)
				}
				if verdict.Solvable != (verdict.Repaired == slide.Board{}) || !verdict.Solvable && reaches[verdict.Repaired] == 0 {
					t.Fatalf("%v is repaired for %v as %v", b, goal, verdict.Repaired)
				}
			}
		}
	}
}

func TestNoMoveChangesTheVerdictAndAnySwapDoes(t *testing.T) {
	r, texts := seeded(), texttest.Load(t, shared)
	for width, height := range everySize {
		for _, at := range wander(t, goal(t, width, height), 300, r) {
			if !check(t, at.(slide.Board)).Solvable {
				t.Fatalf("%v was reached by moves, but is called unsolvable", at)
			}
		}
		tiles := random(t, width, height, r).Tiles()
		one, other := slices.Index(tiles, 1), slices.Index(tiles, 2+r.IntN(len(tiles)-2))
		tiles[one], tiles[other] = tiles[other], tiles[one]
		swapped := board(t, fmt.Sprint(slices.Collect(slices.Chunk(tiles, width))))
		verdict := check(t, swapped)
		if verdict.Solvable || !check(t, verdict.Repaired).Solvable {
			t.Errorf("%v: %+v", swapped, verdict)
		}
		for _, goal := range []slide.Board{{}, random(t, width, height, r)} {
			verdict, _ := slide.Check(swapped, goal)
			if text := texts.English(t, verdict.Explain()); utf8.RuneCountInString(text) >= 1700 {
				t.Errorf("the explanation of %v has %d characters", swapped, utf8.RuneCountInString(text))
			}
		}
	}
}

func TestExplain(t *testing.T) {
	texts := texttest.Load(t, shared)
	for _, c := range []struct {
		board, goal string
		wants       []string
	}{
		{"1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", corner, []string{"**Solvable**\n```", "(13, 12) (14, 12) (15, 12)", "`3 + 2 = 5`"}},
		{"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", corner, []string{"**Unsolvable**\n", "`1 + 1 = 2`", "lift out 14 and 15", "swap 13 and 14"}},
		{"812043765", "123456780", []string{"**Unsolvable**", "Inversions: 11", "8 has 7, 4 has 1, 7 has 2 and 6 has 1", "does not count", "To repair"}},
		{"812043765", "123804765", []string{"**Solvable**", "goal `1 2 3/8 0 4/7 6 5` gives `7`"}},
	} {
		verdict, _ := slide.Check(board(t, c.board), board(t, c.goal))
		got := texts.English(t, verdict.Explain())
		for _, want := range c.wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s: %q is missing from\n%s", c.board, want, got)
			}
		}
	}
	if _, err := slide.Check(goal(t, 3, 2), goal(t, 2, 3)); refusal(t, err).Reason.Key != "slide.check.sizes" {
		t.Errorf("differing sizes: %v", err)
	}
}

func TestEveryQuestionRefusesAnUnsolvableBoard(t *testing.T) {
	const text = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
	b, errs := board(t, text), make([]error, 6)
	_, errs[0] = shared.Start(t.Context(), puzzles.Settings{"board": text}, seeded())
	_, errs[1] = shared.Solve(t.Context(), b)
	_, errs[2] = shared.Advise(t.Context(), b)
	_, errs[3] = shared.Teach(t.Context(), b)
	_, errs[4] = shared.SolveTo(t.Context(), b, goal(t, 4, 4))
	_, errs[5] = shared.Measure(t.Context(), []puzzles.Position{b})
	for i, err := range errs {
		if got, want := refusal(t, err), check(t, b); got.Error() != want.Explain().String() || got.Position != want.Repaired {
			t.Errorf("question %d: %v, offering %v", i, got, got.Position)
		}
	}
}
