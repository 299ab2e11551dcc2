package puzzles

import "context"

// A LineSolver is a [Puzzle] that can solve in the fewest whole-line moves, as
// its positions count them ([LineCounter]).
type LineSolver interface {
	// SolveLines returns the best solution that it finds, and refuses an unsolvable
	// position. With a context that has ended it returns what is known or instant,
	// and opens no tables: a reply that must not wait asks that way, and shows the
	// count only if it is proved.
	SolveLines(ctx context.Context, from Position) (LineSolution, error)
}

// A LineSolution leads from a position to the goal in few whole-line moves.
type LineSolution struct {
	Moves      []Move // single moves
	Lines      int    // the whole-line moves that they make
	Proved     bool   // no solution has fewer Lines
	LowerBound int    // no solution has fewer Lines than this
	Nodes      uint64 // positions that the search generated
	Preparing  bool   // the tables for a proof are on their way, so asking again soon will do better
}

// An Enumerator is a [Puzzle] that can find every shortest solution.
type Enumerator interface {
	// AllShortest counts the solutions with the fewest single moves, and lists up
	// to [MaxListed] of them. It refuses an unsolvable position.
	AllShortest(ctx context.Context, from Position) (Enumeration, error)
}

// MaxListed is the most solutions that an [Enumeration] lists.
const MaxListed = 100

// An Enumeration holds the shortest solutions of a position. A solved position has one, of no moves.
type Enumeration struct {
	// Best is what Solve returns. Unless it is proved, nothing is counted or listed.
	Best   Solution
	Count  int      // of shortest solutions
	Exact  bool     // there are no more; otherwise time ran out, and there are at least Count
	Listed [][]Move // different from each other, and in a fixed order if Exact
}
