package main

import (
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
	"puzzletutor/puzzles/london"
	"puzzletutor/puzzles/rings"
	"puzzletutor/puzzles/slide"
)

// allPuzzles lists the puzzles in the order in which they are offered. A new one is one line here.
func allPuzzles(tiles *slide.Puzzle) []puzzles.Puzzle {
	return []puzzles.Puzzle{
		hanoi.New(),
		tiles,
		london.New(),
		rings.New(),
	}
}
