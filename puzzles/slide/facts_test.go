package slide_test

import (
	"fmt"
	"testing"
)

func TestSmallSizesMatchPublishedCounts(t *testing.T) {
	for size, want := range map[[2]int]string{
		{2, 2}: "12 boards, mean 3.00, longest 6",
		{3, 2}: "360 boards, mean 12.62, longest 21",
		{2, 3}: "360 boards, mean 12.62, longest 21",
		{4, 2}: "20160 boards, mean 22.68, longest 36",
		{3, 3}: "181440 boards, mean 21.97, longest 31",
	} {
		distances, sum, longest := distancesTo(t, goal(t, size[0], size[1])), 0, 0
		for b, distance := range distances {
			sum, longest = sum+distance, max(longest, distance)
			if !b.Solvable() {
				t.Fatalf("%v is reached by moves, but is called unsolvable", b)
			}
			if len(distances) <= 360 || distance == 31 && size[0] == 3 || distance >= 35 {
				if moves := len(solve(t, b).Moves); moves != distance {
					t.Fatalf("%v is solved in %d moves, want %d", b, moves, distance)
				}
			}
		}
		if got := fmt.Sprintf("%d boards, mean %.2f, longest %d", len(distances), float64(sum)/float64(len(distances)), longest); got != want {
			t.Errorf("%v: %s, want %s", size, got, want)
		}
	}
}

func TestLastTwoRowsOf4x4(t *testing.T) {
	const unsolvable = -1
	for rows, want := range map[string][2]int{ // inversions and moves
		"9 10 11 12/13 14 15 0": {0, 0},
		"9 10 11 12/13 15 14 0": {1, unsolvable},
		"9 10 11 0/13 14 15 12": {3, 1},
		"9 10 11 12/13 0 14 15": {0, 2},
		"9 10 11 12/14 15 13 0": {2, 18},
	} {
		b := board(t, "1 2 3 4/5 6 7 8/"+rows)
		verdict := check(t, b)
		got := [2]int{verdict.Inversions, unsolvable}
		if verdict.Solvable {
			got[1] = len(solve(t, b).Moves)
		}
		if got != want {
			t.Errorf("%s: %v, want %v", rows, got, want)
		}
	}
}
