package hanoi

import (
	"context"
	"embed"
	"io/fs"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/exact"
)

const name = "hanoi"

//go:embed texts lessons
var files embed.FS

// A Puzzle answers questions about positions, and keeps the tables that it
// builds for them. It is safe for concurrent use.
type Puzzle struct {
	// One table for each number of pegs above three and each rule: that bounds the cache.
	tables [maxPegs - minPegs][len(ruleNames)]slot
}

// New returns the Tower of Hanoi. It builds nothing until it is asked.
func New() *Puzzle { return &Puzzle{} }

// Name returns "hanoi".
func (*Puzzle) Name() string { return name }

// Files holds the texts and the lessons.
func (*Puzzle) Files() fs.FS { return files }

// Solve returns a shortest solution. Its only error is the context's, when that
// ends before a table is ready; the table is then still built for the next call.
func (z *Puzzle) Solve(ctx context.Context, from puzzles.Position) (puzzles.Solution, error) {
	distance, err := z.distance(ctx, from.(Position))
	if err != nil {
		return puzzles.Solution{}, err
	}
	return distance.Solve(from), nil
}

// Advise returns the fewest moves to the goal, and every move that keeps to
// them. It fails only as [Puzzle.Solve] does.
func (z *Puzzle) Advise(ctx context.Context, from puzzles.Position) (puzzles.Advice, error) {
	distance, err := z.distance(ctx, from.(Position))
	if err != nil {
		return puzzles.Advice{}, err
	}
	return distance.Advise(from), nil
}

// distance returns a measure that is exact for the position and its shortest ways to the goal.
func (z *Puzzle) distance(ctx context.Context, from Position) (exact.Distance, error) {
	if from.pegs == minPegs {
		return func(p puzzles.Position) int { return p.(Position).threePegDistance() }, nil
	}
	table, err := z.table(ctx, from)
	if err != nil {
		return nil, err
	}
	return func(p puzzles.Position) int { return table.distance(p.(Position)) }, nil
}

func (z *Puzzle) table(ctx context.Context, from Position) (table, error) {
	return z.tables[from.pegs-minPegs-1][from.rule].get(ctx, from.largestMisplaced(), int(from.pegs), from.rule)
}
