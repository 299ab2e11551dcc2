// Package slide is the 15-puzzle and its relatives, from 2x2 to 6x6: rules,
// solvability, shortest solutions, and a method that people can learn.
//
// A [Board] is an immutable value. [Parse] reads one as people type it, and
// [Check] tells whether it can be solved, and why. A [Puzzle] does the searching
// and teaching; it holds tables and remembers solutions, so make one and share it.
//
// A move is the number of the tile that slides, and the goal has the blank last.
// Faults in input are [*puzzles.Refusal] errors, whose texts are in [Puzzle.Files].
package slide
