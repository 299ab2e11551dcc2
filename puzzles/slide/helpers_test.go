package slide_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

func goal(t testing.TB, width, height int) slide.Board {
	t.Helper()
	b, err := slide.Goal(width, height)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func check(t testing.TB, b slide.Board) slide.Verdict {
	t.Helper()
	verdict, err := slide.Check(b, slide.Board{})
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func teach(t testing.TB, b slide.Board) puzzles.Hint {
	hint, err := shared.Teach(ended(), b)
	if err != nil {
		t.Fatalf("Teach(%v): %v", b, err)
	}
	return hint
}

func ended() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

var searched = map[slide.Board]map[slide.Board]int{}

// distancesTo is plain breadth-first search over every board that reaches a goal.
func distancesTo(t testing.TB, goal slide.Board) map[slide.Board]int {
	if searched[goal] != nil {
		return searched[goal]
	}
	distances := map[slide.Board]int{goal: 0}
	for queue := []slide.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, move := range queue[0].Moves() {
			next := apply(t, queue[0], move)
			if _, seen := distances[next]; !seen {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	searched[goal] = distances
	return distances
}

// wander returns a line of random moves.
func wander(t testing.TB, from slide.Board, moves int, r *rand.Rand) []puzzles.Position {
	line := []puzzles.Position{from}
	for range moves {
		legal := from.Moves()
		from = apply(t, from, legal[r.IntN(len(legal))])
		line = append(line, from)
	}
	return line
}

// byHints returns the line of a game that follows every hint.
func byHints(t testing.TB, from slide.Board) []puzzles.Position {
	line := []puzzles.Position{from}
	for !from.Solved() {
		from = apply(t, from, teach(t, from).Move)
		line = append(line, from)
	}
	return line
}

func board(t testing.TB, text string) slide.Board {
	t.Helper()
	b, err := slide.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return b
}

func refusal(t testing.TB, err error) *puzzles.Refusal {
	t.Helper()
	refused, ok := errors.AsType[*puzzles.Refusal](err)
	if !ok {
		t.Fatalf("got %v, want a refusal", err)
	}
	return refused
}

// reason shows the keys and arguments of an error's refusal.
func reason(err error) string {
	if refused, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return refused.Error()
	}
	return "no refusal"
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(15, 16)) }

// everySize yields the 25 widths and heights.
func everySize(yield func(width, height int) bool) {
	for n := range 25 {
		if !yield(2+n/5, 2+n%5) {
			return
		}
	}
}

func random(t testing.TB, width, height int, r *rand.Rand) slide.Board {
	t.Helper()
	b, err := slide.Random(width, height, r)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func apply(t testing.TB, b slide.Board, moves ...puzzles.Move) slide.Board {
	for _, move := range moves {
		next, err := b.Apply(move)
		if err != nil {
			t.Fatalf("%v, move %s: %v", b, move, err)
		}
		b = next.(slide.Board)
	}
	return b
}
