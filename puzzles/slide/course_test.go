package slide_test

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/texttest"
	"puzzletutor/puzzles/slide"
)

func TestFigures(t *testing.T) {
	for query, want := range map[string]string{
		"boards size=3x3":                       "181440",
		"boards size=4x4":                       "10461394944000",
		"sum position=1 2 3 0/5 6 7 4":          "3 + 2 = 5",
		"verdict position=1 2 3/4 5 6/8 7 0":    "slide.unsolvable",
		"distance position=8 6 7/2 5 4/3 0 1":   "31",
		"manhattan position=8 6 7/2 5 4/3 0 1":  "21",
		"inversions position=8 6 7/2 5 4/3 0 1": "24",
		"stage position=1 2 3/4 6 8/7 5 0":      "4",
		"next position=1 2 3/4 5 6/7 0 8":       "8",
	} {
		if got, err := shared.Figure(t.Context(), query); got.String() != want {
			t.Errorf("Figure(%q) = %v, %v; want %s", query, got, err, want)
		}
	}
}

// Only the lessons on solvability may show a board that cannot be solved, and never as one to solve.
func TestLessonBoardsCanBeSolved(t *testing.T) {
	names, _ := fs.Glob(shared.Files(), "lessons/*.yaml")
	for _, name := range names {
		var lesson struct {
			Track string
			Pages []struct {
				Board struct{ Position string }
				Task  struct{ Goal string }
			}
		}
		data, _ := fs.ReadFile(shared.Files(), name)
		if err := yaml.Unmarshal(data, &lesson); err != nil {
			t.Fatal(err)
		}
		for _, page := range lesson.Pages {
			exempt := lesson.Track == "solvability" && (page.Task.Goal == "" || page.Task.Goal == "moves")
			if text := page.Board.Position; text != "" && !exempt && !check(t, board(t, text)).Solvable {
				t.Errorf("%s: %s is unsolvable", name, text)
			}
		}
	}
}

func TestWatchShowsWhatAMoveChanged(t *testing.T) {
	texts, before := texttest.Load(t, shared), board(t, "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
	for move, wants := range map[puzzles.Move][]string{
		"12": {"12 jumped past 13, 14 and 15", "Inversions: 3 → 0", "2 → 1", "`0 + 1 = 1`, **odd**"},
		"11": {"sideways", "Inversions: 3 → 3", "2 → 2", "`3 + 2 = 5`, **odd**"},
	} {
		got := texts.English(t, shared.Watch("parity", before, apply(t, before, move)))
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("after %s, %q lacks %q", move, got, want)
			}
		}
	}
}

func TestDrillsStartAtTheirStage(t *testing.T) {
	r := seeded()
	for name, starts := range map[string][]int{"first-tiles": {0}, "row-end": {2, 6}, "trapped-tile": {2, 6}, "last-rows": {8}} {
		for range 20 {
			at, _, _, err := shared.Drill(name, r)
			if err != nil || !slices.Contains(starts, len(at.Settled())) {
				t.Fatalf("%s dealt %v, %v", name, at, err)
			}
			idea := teach(t, at.(slide.Board)).Idea.String()
			trapped := strings.Contains(idea, "stuck.trapped") || strings.Contains(idea, "stuck.reversed")
			if name != "last-rows" && trapped != (name == "trapped-tile") {
				t.Fatalf("%s dealt %v: %s", name, at, idea)
			}
		}
	}
}

func TestADrillsParIsMadeWithOneSetUpOrBothAndNoUntaughtParking(t *testing.T) {
	r := seeded()
	for _, name := range []string{"first-tiles", "row-end", "trapped-tile", "last-rows"} {
		for i := range 80 {
			start, settled, par, _ := shared.Drill(name, r)
			for at, used := start, 1; len(at.Settled()) < settled; used++ {
				hint := teachers[i%len(teachers)](t, at.(slide.Board))
				if used > par || name == "row-end" && strings.Contains(hint.Idea.String(), "park") {
					t.Fatalf("%s from %v, par %d: move %d is %v", name, start, par, used, hint.Idea)
				}
				at = apply(t, at.(slide.Board), hint.Move)
			}
		}
	}
}

func TestQuizAnswersAreRight(t *testing.T) {
	r, distances := seeded(), distancesTo(t, goal(t, 3, 3))
	oddYetSolvable := 0
	for _, topic := range []string{"solvable", "inversions", "fewest", "move"} {
		for range 100 {
			question, err := shared.Question(t.Context(), topic, r)
			if err != nil {
				t.Fatal(err)
			}
			b := question.Board.(slide.Board)
			verdict := check(t, b)
			if topic == "solvable" && verdict.Solvable && verdict.Inversions%2 == 1 {
				oddYetSolvable++
			}
			for _, choice := range question.Choices {
				label := choice.Label.String()
				var right bool
				switch topic {
				case "solvable":
					right = verdict.Solvable == (label == "slide.solvable")
				case "inversions":
					right = label == strconv.Itoa(verdict.Inversions)
				case "fewest":
					right = label == strconv.Itoa(distances[b]) && b.Estimate() == distances[b]
				case "move":
					right = distances[apply(t, b, puzzles.Move(label))] < distances[b]
				}
				if choice.Right != right {
					t.Fatalf("%s on %v: %s is marked %t", topic, b, label, choice.Right)
				}
			}
		}
	}
	if oddYetSolvable < 10 {
		t.Errorf("only %d boards of 100 catch the rule that odd inversions are unsolvable", oddYetSolvable)
	}
}
