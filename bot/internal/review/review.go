// Package review finds out where a game's moves went.
package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"puzzletutor/puzzles"
)

// A Review is the analysis of the moves that stand in a game.
type Review struct {
	Line      []puzzles.Position
	Distances []puzzles.Distance // one for each position of Line
	Best      puzzles.Solution   // from the start
	Left      puzzles.Distance   // from the last position
	Stages    []puzzles.StageScore
	Moments   []Moment // the costliest first

	underWay int // moves of an unfinished last stage, if they are all the method's own
}

// A Moment is a run of moves that each lost ground. It rests on proved distances only.
type Moment struct {
	Index  int // of the position in Line at which it began
	Played []puzzles.Move
	Cost   int // moves added to the shortest finish
	Better []puzzles.Move
	Why    puzzles.Message
}

const mostMoments = 3

// Analyse reviews moves from a start. As time runs out, less of it is proved.
func Analyse(ctx context.Context, puzzle puzzles.Puzzle, start puzzles.Position, moves []puzzles.Move) (*Review, error) {
	line, err := puzzles.Replay(start, moves)
	if err != nil {
		return nil, err
	}
	r := &Review{Line: line}
	if critic, ok := puzzle.(puzzles.Critic); ok {
		withShare(ctx, 0.25, func(ctx context.Context) { r.Stages = critic.Stages(ctx, line) })
		r.underWay = r.methodMovesUnderWay(ctx, puzzle, moves)
	}
	if withShare(ctx, 0.7, func(ctx context.Context) { r.Distances, err = measure(ctx, puzzle, line) }); err != nil {
		return nil, err
	}
	if withShare(ctx, 0.6, func(ctx context.Context) { r.Best, err = puzzle.Solve(ctx, start) }); err != nil {
		return nil, err
	}
	if r.Solved() && len(moves) < len(r.Best.Moves) {
		r.Best.Moves = moves
	}
	if r.Best.Proved { // an unproved best would not compare with the estimates after it
		r.Distances[0] = puzzles.Distance{Moves: len(r.Best.Moves), Proved: true}
	}
	if r.Left = r.Distances[len(moves)]; !r.Left.Proved {
		withShare(ctx, 0.6, func(ctx context.Context) {
			if rest, err := puzzle.Solve(ctx, line[len(moves)]); err == nil && len(rest.Moves) <= r.Left.Moves {
				r.Left = puzzles.Distance{Moves: len(rest.Moves), Proved: rest.Proved}
			}
		})
	}
	for _, moment := range costliest(moves, r.Distances) {
		if moment.explain(ctx, puzzle, line[moment.Index]) {
			r.Moments = append(r.Moments, moment)
		}
	}
	return r, nil
}

func (r *Review) methodMovesUnderWay(ctx context.Context, puzzle puzzles.Puzzle, moves []puzzles.Move) int {
	first := 0
	for _, stage := range r.Stages {
		first += stage.Used
	}
	for i := first; i < len(moves); i++ {
		if hint, err := puzzle.Teach(ctx, r.Line[i]); err != nil || hint.Move != moves[i] {
			return 0
		}
	}
	return len(moves) - first
}

// withShare gives one step a share of the time left, so that later steps get some too.
func withShare(ctx context.Context, share float64, step func(context.Context)) {
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
		defer cancel()
	}
	step(ctx)
}

func measure(ctx context.Context, puzzle puzzles.Puzzle, line []puzzles.Position) ([]puzzles.Distance, error) {
	if measurer, ok := puzzle.(puzzles.Measurer); ok {
		return measurer.Measure(ctx, line)
	}
	distances := make([]puzzles.Distance, len(line))
	for i, at := range line {
		advice, err := puzzle.Advise(ctx, at)
		if err != nil {
			return nil, err
		}
		distances[i] = puzzles.Distance{Moves: advice.Distance, Proved: advice.Proved}
	}
	return distances, nil
}

func costliest(moves []puzzles.Move, distances []puzzles.Distance) []Moment {
	var moments []Moment
	inRun := false
	for i := range moves {
		before, after := distances[i], distances[i+1]
		cost := after.Moves + 1 - before.Moves
		if !before.Proved || !after.Proved || cost == 0 {
			inRun = false
			continue
		}
		if !inRun {
			moments, inRun = append(moments, Moment{Index: i}), true
		}
		run := &moments[len(moments)-1]
		run.Played, run.Cost = moves[run.Index:i+1], run.Cost+cost
	}
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.Cost, a.Cost) })
	return moments[:min(len(moments), mostMoments)]
}

// explain finds what was better and why, and reports whether that is proved.
func (m *Moment) explain(ctx context.Context, puzzle puzzles.Puzzle, at puzzles.Position) bool {
	advice, err := puzzle.Advise(ctx, at)
	if err != nil || !advice.Proved || len(advice.Moves) == 0 {
		return false
	}
	m.Better = advice.Moves
	if critic, ok := puzzle.(puzzles.Critic); ok {
		m.Why = critic.Compare(at, m.Played[0], m.Better[0])
	} else if hint, err := puzzle.Teach(ctx, at); err == nil && slices.Contains(m.Better, hint.Move) {
		m.Why = puzzles.Lines(hint.Idea, hint.Effect)
	}
	return true
}

// Solved reports whether the game reached the goal.
func (r *Review) Solved() bool { return r.Line[len(r.Line)-1].Solved() }

// Exact reports whether every distance is proved.
func (r *Review) Exact() bool {
	return !slices.ContainsFunc(r.Distances, func(d puzzles.Distance) bool { return !d.Proved })
}

// Flawless reports whether every move is proved to lie on a shortest path.
func (r *Review) Flawless() bool {
	first, last := r.Distances[0], r.Distances[len(r.Distances)-1]
	return first.Proved && last.Proved && first.Moves == last.Moves+len(r.Line)-1
}

// FollowsMethod reports whether the stages so far took at most a tenth more
// than the method would have, and make up most of the game.
func (r *Review) FollowsMethod() bool {
	used, method := r.underWay, r.underWay
	for _, stage := range r.Stages {
		used, method = used+stage.Used, method+stage.Method
	}
	return 2*used > len(r.Line)-1 && used <= method+method/10
}

// WeakestStage returns the stage that took the most moves more than the method, if any did.
func (r *Review) WeakestStage() (puzzles.StageScore, bool) {
	var weakest puzzles.StageScore
	for _, stage := range r.Stages {
		if stage.Used-stage.Method > weakest.Used-weakest.Method {
			weakest = stage
		}
	}
	return weakest, weakest.Used > 0
}
