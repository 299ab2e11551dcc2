package review

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
	"puzzletutor/puzzles/slide"
)

var tiles = slide.New(slide.Config{Tables: slide.Small})

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// distancesTo searches breadth-first from the goal, which suits puzzles whose moves can be taken back.
func distancesTo(goal puzzles.Position) map[puzzles.Position]int {
	distances := map[puzzles.Position]int{goal: 0}
	for queue := []puzzles.Position{goal}; len(queue) > 0; queue = queue[1:] {
		for _, move := range queue[0].Moves() {
			next := must(queue[0].Apply(move))
			if _, seen := distances[next]; !seen {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

func wander(from puzzles.Position, length int, random *rand.Rand) (moves []puzzles.Move, to puzzles.Position) {
	for range length {
		legal := from.Moves()
		moves = append(moves, legal[random.IntN(len(legal))])
		from = must(from.Apply(moves[len(moves)-1]))
	}
	return moves, from
}

func TestAReviewAgreesWithExhaustiveSearch(t *testing.T) {
	for goal, puzzle := range map[string]puzzles.Puzzle{"1 2 3 4/5 6 7 0": tiles, "-/-/4 3 2 1": hanoi.New(), "-/-/-/4 3 2 1": hanoi.New()} {
		random := rand.New(rand.NewPCG(3, 4))
		solved := must(puzzle.Parse("", goal))
		exact := distancesTo(solved)
		for range 20 {
			_, start := wander(solved, 201, random)
			moves, _ := wander(start, 30, random)
			if slices.ContainsFunc(must(puzzles.Replay(start, moves)), puzzles.Position.Solved) {
				continue // a game ends there
			}
			r := must(Analyse(context.Background(), puzzle, start, moves))
			for i, at := range r.Line {
				if r.Distances[i] != (puzzles.Distance{Moves: exact[at], Proved: true}) {
					t.Fatalf("%s is %d away, not %+v", at, exact[at], r.Distances[i])
				}
			}
			if len(r.Moments) == 0 || !slices.IsSortedFunc(r.Moments, func(a, b Moment) int { return b.Cost - a.Cost }) {
				t.Fatalf("%s %s has the moments %+v", start, moves, r.Moments)
			}
			for _, moment := range r.Moments {
				at, after := r.Line[moment.Index], r.Line[moment.Index+len(moment.Played)]
				best := slices.DeleteFunc(at.Moves(), func(move puzzles.Move) bool { return exact[must(at.Apply(move))] >= exact[at] })
				slices.Sort(best)
				if moment.Cost != len(moment.Played)+exact[after]-exact[at] || !slices.Equal(slices.Sorted(slices.Values(moment.Better)), best) || moment.Why.IsZero() {
					t.Fatalf("at %s the best moves are %s, and the moment is %+v", at, best, moment)
				}
			}
		}
	}
}

func byMethod(from puzzles.Position) (moves []puzzles.Move) {
	for _, stage := range must(puzzles.Method(context.Background(), tiles, from)) {
		moves = append(moves, stage.Moves...)
	}
	return moves
}

func TestFollowingTheMethodIsRecognised(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		start := must(slide.Random(3, 3, random))
		if r := must(Analyse(context.Background(), tiles, start, byMethod(start))); !r.FollowsMethod() || !r.Solved() {
			t.Errorf("the method from %s is scored %+v", start, r.Stages)
		}
		if r := must(Analyse(context.Background(), tiles, start, byMethod(start)[:2])); !r.FollowsMethod() {
			t.Errorf("the method's first moves from %s are not recognised", start)
		}
		detour, at := wander(start, 60, random)
		r := must(Analyse(context.Background(), tiles, start, append(detour, byMethod(at)...)))
		if _, weak := r.WeakestStage(); r.FollowsMethod() || r.Flawless() || !weak {
			t.Errorf("wandering from %s is scored %+v", start, r.Stages)
		}
	}
}

func TestWithoutTimeNothingUnprovedIsClaimed(t *testing.T) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	start := must(slide.Random(5, 5, rand.New(rand.NewPCG(7, 8))))
	r := must(Analyse(ended, tiles, start, byMethod(start)))
	if r.Exact() || r.Best.Proved || r.Flawless() || !strings.Contains(r.Chart(), ":") {
		t.Errorf("best %+v, chart\n%s", r.Best, r.Chart())
	}
}

func TestAnUnprovedBestStaysOutOfTheChart(t *testing.T) {
	start := must(slide.Random(5, 5, rand.New(rand.NewPCG(9, 10))))
	r := must(Analyse(context.Background(), tiles, start, byMethod(start)[:3]))
	if rise := r.Distances[1].Moves - r.Distances[0].Moves; rise > 1 || r.Left.Moves >= r.Distances[3].Moves {
		t.Errorf("the distances are %v, with %v left", r.Distances, r.Left)
	}
}

func TestTheChartHasAColumnForEachPosition(t *testing.T) {
	r := Review{Distances: []puzzles.Distance{{Moves: 3}, {Moves: 2, Proved: true}, {Moves: 3, Proved: true}, {Moves: 1, Proved: true}, {Proved: true}}}
	const want = `
3|: #
 |:##
 |:###
0+-----
  0   4`
	if got := "\n" + r.Chart(); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
