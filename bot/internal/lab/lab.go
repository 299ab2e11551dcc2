// Package lab runs the textbook search algorithms on any puzzle, and counts what they do.
// They are written to be compared, not to be fast.
package lab

import (
	"context"
	"reflect"
	"runtime"
	"time"

	"puzzletutor/puzzles"
)

// An Algorithm is a way to search.
type Algorithm string

// The algorithms.
const (
	BruteForce   Algorithm = "brute"
	BreadthFirst Algorithm = "bfs"
	DepthFirst   Algorithm = "dfs"
	Deepening    Algorithm = "iddfs"
	AStar        Algorithm = "astar"
	IDAStar      Algorithm = "idastar"
)

// Algorithms lists them all, in the order in which they are taught.
var Algorithms = []Algorithm{BruteForce, BreadthFirst, DepthFirst, Deepening, AStar, IDAStar}

// Optimal reports whether any path that the algorithm finds is a shortest one.
func (a Algorithm) Optimal() bool { return a != BruteForce && a != DepthFirst }

// A Budget bounds one run.
type Budget struct {
	States int
	Time   time.Duration
	Bytes  int
}

// An Ending tells why a run stopped.
type Ending string

// The endings.
const (
	Found       Ending = "found"
	Exhausted   Ending = "exhausted" // it tried all that it ever would
	OutOfStates Ending = "states"
	OutOfTime   Ending = "time"
	OutOfMemory Ending = "memory"
)

// A Result is what one run did.
type Result struct {
	Algorithm Algorithm
	Ending    Ending
	Length    int // of the path, if one was found
	Visited   int // states taken up, each time anew
	Frontier  int // the most states that waited at once, or for the depth-first kinds that lay on the path

	// For the algorithms that search in rounds, these describe the last round.
	AtDepth []int   // states visited at each depth
	Top     []Visit // the visits to the first TopLevels levels, in order
}

// TopLevels is how deep Result.Top goes.
const TopLevels = 3

// A Visit is one node near the root of the search tree.
type Visit struct {
	Path  []puzzles.Move
	Order int // 1 for the root
}

type node struct {
	at     puzzles.Position
	parent *node
	move   puzzles.Move
	depth  int
}

func (n *node) children(yield func(*node) bool) {
	for _, move := range n.at.Moves() {
		if next, err := n.at.Apply(move); err == nil && !yield(&node{next, n, move, n.depth + 1}) {
			return
		}
	}
}

func (n *node) path() []puzzles.Move {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.path(), n.move)
}

// stateCost returns the bytes that a kept state takes from the budget: the
// position, its node, and its slots in a growing map and queue. All that counts
// twice, as the collector lets the heap double. BenchmarkMemory measures the sum.
func stateCost(at puzzles.Position) int {
	const bookkeeping = 130
	return 2 * (int(reflect.TypeOf(at).Size()) + bookkeeping)
}

type run struct {
	Result
	ctx       context.Context
	maxStates int
	maxKept   int
	inRound   int
}

// Run searches from a position within a budget.
func Run(ctx context.Context, algorithm Algorithm, from puzzles.Position, budget Budget) Result {
	ctx, cancel := context.WithTimeout(ctx, budget.Time)
	defer cancel()
	r := run{Result: Result{Algorithm: algorithm}, ctx: ctx, maxStates: budget.States, maxKept: budget.Bytes / stateCost(from)}
	root := &node{at: from}
	switch algorithm {
	case BruteForce:
		r.bruteForce(root)
	case BreadthFirst:
		r.breadthFirst(root)
	case DepthFirst:
		r.depthFirst(root)
	case Deepening:
		r.deepen(root, func(puzzles.Position) int { return 0 })
	case AStar:
		r.aStar(root)
	case IDAStar:
		r.deepen(root, estimate)
	}
	if r.Ending == "" {
		r.Ending = Exhausted
	}
	return r.Result
}

// estimate is 0 for a puzzle without a heuristic, which leaves A* correct but blind.
func estimate(at puzzles.Position) int {
	if estimator, ok := at.(puzzles.Estimator); ok {
		return estimator.Estimate()
	}
	return 0
}

// clockInterval is the number of visits between two looks at the clock.
const clockInterval = 256

// visit counts a state, and reports whether the search goes on.
func (r *run) visit(n *node, frontier, kept int) bool {
	r.Visited++
	r.inRound++
	r.Frontier = max(r.Frontier, frontier)
	if n.depth == len(r.AtDepth) {
		r.AtDepth = append(r.AtDepth, 0)
	}
	r.AtDepth[n.depth]++
	if n.depth <= TopLevels {
		r.Top = append(r.Top, Visit{n.path(), r.inRound})
	}
	switch {
	case n.at.Solved():
		r.Ending, r.Length = Found, n.depth
	case r.Visited >= r.maxStates:
		r.Ending = OutOfStates
	case kept >= r.maxKept:
		r.Ending = OutOfMemory
	case r.Visited%clockInterval == 0:
		runtime.Gosched() // players' moves come first
		if r.ctx.Err() != nil {
			r.Ending = OutOfTime
		}
	}
	return r.Ending == ""
}
