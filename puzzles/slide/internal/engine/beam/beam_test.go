package beam

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzletutor/puzzles/slide/internal/engine/oracle"
	"puzzletutor/puzzles/slide/internal/grid"
)

var five = grid.Size{Width: 5, Height: 5}

func TestSolvesEverySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for width := 2; width <= grid.MaxSide; width++ {
		for height := 2; height <= grid.MaxSide; height++ {
			size := grid.Size{Width: width, Height: height}
			for _, b := range []grid.Grid{grid.Goal(size), grid.Random(size, random)} {
				if r := Search(t.Context(), b, 300, 1000); !r.Found || r.Proved || !oracle.Solves(b, r.Moves) {
					t.Errorf("%v: got %+v", b, r)
				}
			}
		}
	}
}

func TestWideBeamIsShortestAndKeepsItsLimit(t *testing.T) {
	for _, known := range oracle.All(grid.Goal(grid.Size{Width: 3, Height: 2}))[1:] {
		if r := Search(t.Context(), known.Board, 360, known.Distance); !r.Found || len(r.Moves) != known.Distance {
			t.Fatalf("%v: got %+v, want %d moves", known.Board, r, known.Distance)
		}
		if r := Search(t.Context(), known.Board, 360, known.Distance-1); r.Found {
			t.Fatalf("%v: %d moves are over the limit", known.Board, len(r.Moves))
		}
	}
}

func TestIsRepeatableAndKeepsItsWidth(t *testing.T) {
	const width = 200
	b := grid.Random(five, rand.New(rand.NewPCG(2, 0)))
	first, second := Search(t.Context(), b, width, 1000), Search(t.Context(), b, width, 1000)
	if !first.Found || !slices.Equal(first.Moves, second.Moves) || first.Nodes > uint64(3*width*len(first.Moves)) {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestNoScoreIsOutOfRange(t *testing.T) {
	size := grid.Size{Width: grid.MaxSide, Height: grid.MaxSide}
	farthest := 2*(grid.MaxSide-1)*stepWeight + 2*(grid.MaxSide-1)*(grid.MaxSide-1)
	conflicts := 2 * grid.MaxSide * (grid.MaxSide - 1)
	if worst := size.Cells()*farthest + 2*conflicts*conflictWeight; worst >= maxScore {
		t.Errorf("a score may reach %d", worst)
	}
}

func TestStopsWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r := Search(ctx, grid.Random(five, rand.New(rand.NewPCG(3, 0))), 1000, 1000); r.Found || r.Nodes > nodesPerCheck {
		t.Errorf("got %+v", r)
	}
}
