package hanoi

import (
	"context"
	"embed"
	"io/fs"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/exact"
	"puzzletutor/puzzles/internal/pegs"
)

const name = "hanoi"

//go:embed texts lessons
var files embed.FS

// A Puzzle answers questions about positions, and keeps the tables that it
// builds for them. It is safe for concurrent use. Every [puzzles.Position] that
// it takes or returns is a [Position].
type Puzzle struct {
	// One table for each number of pegs above three and each rule: that bounds the cache.
	tables [maxPegs - minPegs][len(ruleNames)]slot
}

var (
	_ puzzles.Puzzle    = (*Puzzle)(nil)
	_ puzzles.Measurer  = (*Puzzle)(nil)
	_ puzzles.Planner   = (*Puzzle)(nil)
	_ puzzles.Course    = (*Puzzle)(nil)
	_ puzzles.Quizzer   = (*Puzzle)(nil)
	_ puzzles.Estimator = Position{}
	_ puzzles.Mapper    = Position{}
)

// New returns the Tower of Hanoi. It builds nothing until it is asked.
func New() *Puzzle { return &Puzzle{} }

// Name returns "hanoi".
func (*Puzzle) Name() string { return name }

// Files holds the texts and the lessons.
func (*Puzzle) Files() fs.FS { return files }

// Solve returns a shortest solution. Its only error is the context's, when that
// ends before a table is ready; the table is then still built for the next call.
func (z *Puzzle) Solve(ctx context.Context, from puzzles.Position) (puzzles.Solution, error) {
	if p := from.(Position); p.pegs == minPegs {
		moves := p.threePegWay()
		return puzzles.Solution{Moves: moves, Proved: true, LowerBound: len(moves), Nodes: uint64(len(moves))}, nil
	}
	distance, err := z.distance(ctx, from.(Position))
	if err != nil {
		return puzzles.Solution{}, err
	}
	return distance.Solve(from), nil
}

// SolveTo returns a shortest way to any other position with the same disks and
// pegs, under the rule of the first. Each call searches anew, in up to 12 MB.
func (*Puzzle) SolveTo(ctx context.Context, from, goal Position) (puzzles.Solution, error) {
	if from.disks != goal.disks || from.pegs != goal.pegs {
		return puzzles.Solution{}, refuse(puzzles.Say("hanoi.goal.size").Text("position", from.String()).Text("goal", goal.String()))
	}
	// The largest disks obstruct nothing, so those that are in place can be left out.
	for from.disks > 0 && from.peg(int(from.disks)) == goal.peg(int(goal.disks)) {
		from.disks, goal.disks = from.disks-1, goal.disks-1
	}
	table, err := searchBack(ctx, int(from.disks), int(from.pegs), from.rule, goal.index())
	if err != nil {
		return puzzles.Solution{}, err
	}
	return table.measure().Solve(from), nil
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

// Measure returns the fewest moves to the goal from each position of a game. It
// fails only as [Puzzle.Solve] does.
func (z *Puzzle) Measure(ctx context.Context, line []puzzles.Position) ([]puzzles.Distance, error) {
	var distance exact.Distance
	distances, covered := make([]puzzles.Distance, len(line)), -1
	for i, at := range line {
		// A game may take a large disk off the goal again, and so need a larger table.
		if p := at.(Position); p.largestMisplaced() > covered {
			var err error
			if distance, err = z.distance(ctx, p); err != nil {
				return nil, err
			}
			covered = p.largestMisplaced()
		}
		distances[i] = puzzles.Distance{Moves: distance(at), Proved: true}
	}
	return distances, nil
}

// Plan returns the moves of [Puzzle.Teach] in stages, and words only the first
// hint of each. It fails only as [Puzzle.Solve] does.
func (z *Puzzle) Plan(ctx context.Context, from puzzles.Position) ([]puzzles.Stage, error) {
	at := from.(Position)
	moves, err := z.taughtMoves(ctx, at)
	if err != nil {
		return nil, err
	}
	var stages []puzzles.Stage
	for len(moves) > 0 {
		hint, err := z.Teach(ctx, at)
		if err != nil {
			return nil, err
		}
		stage, length := puzzles.Stage{Name: hint.Stage, Aim: hint.Aim, From: at}, 0
		for disk := at.largestMisplaced(); at.peg(disk) != at.goal(); length++ {
			step, _ := pegs.StepOf(moves[length], int(at.pegs))
			at = at.with(at.tops()[step.From], step.To)
		}
		stage.Moves, moves = moves[:length:length], moves[length:]
		stages = append(stages, stage)
	}
	return stages, nil
}

func (z *Puzzle) taughtMoves(ctx context.Context, from Position) ([]puzzles.Move, error) {
	if from.pegs == minPegs {
		return from.threePegWay(), nil
	}
	table, err := z.table(ctx, from)
	if err != nil {
		return nil, err
	}
	moves := make([]puzzles.Move, table.distance(from))
	for i := range moves {
		next := table.best(from)
		moves[i], from = next.step.Move(), from.with(next.disk, next.step.To)
	}
	return moves, nil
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
	return table.measure(), nil
}

func (t table) measure() exact.Distance {
	return func(p puzzles.Position) int { return t.distance(p.(Position)) }
}

func (z *Puzzle) table(ctx context.Context, from Position) (table, error) {
	return z.tables[from.pegs-minPegs-1][from.rule].get(ctx, from.largestMisplaced(), int(from.pegs), from.rule)
}
