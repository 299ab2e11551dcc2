package hanoi_test

import (
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
	"puzzletutor/puzzles/puzzletest"
)

func TestConformance(t *testing.T) {
	settings := []puzzles.Settings{
		{}, {"disks": "1"}, {"disks": "10"}, {"position": "3 2/1/-", "limit": "9"}, {"disks": "8", "pegs": "4"},
	}
	for _, rule := range []string{"classic", "adjacent", "cyclic"} {
		for _, pegs := range []string{"3", "4", "5", "6"} {
			settings = append(settings, puzzles.Settings{"disks": "4", "pegs": pegs, "rule": rule, "start": "random"})
		}
	}
	puzzletest.Run(t, hanoi.New(), settings...)
}
