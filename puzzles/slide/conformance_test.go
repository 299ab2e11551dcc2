package slide_test

import (
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/puzzletest"
	"puzzletutor/puzzles/slide"
)

// shared builds the small tables once for all the tests that search on 4x4.
var shared = slide.New(slide.Config{Tables: slide.Small})

func TestConformance(t *testing.T) {
	puzzletest.Run(t, shared,
		puzzles.Settings{},
		puzzles.Settings{"size": "2x2", "difficulty": "easy"},
		puzzles.Settings{"size": "3x2", "difficulty": "hard"},
		puzzles.Settings{"size": "2x3"},
		puzzles.Settings{"board": "8 6 7/2 5 4/3 0 1"},
		puzzles.Settings{"size": "6x6", "difficulty": "hard"},
		puzzles.Settings{"size": "3x2", "difficulty": "hard", "goal": "spiral"},
		puzzles.Settings{"goal": "5 4/0 3/1 2"},
		puzzles.Settings{"goal": "blank-first"},
	)
}
