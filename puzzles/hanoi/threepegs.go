package hanoi

import (
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

// On three pegs a disk can move only while every smaller one is on the third
// peg. So the largest misplaced disk fixes where all the others must go first,
// under every rule, and there is just one shortest way.

// third returns the peg that a step leaves alone.
func third(step pegs.Step) int { return 3 - step.From - step.To }

// toward returns a disk's next step on its way between two of three pegs.
func (r Rule) toward(from, to int) pegs.Step {
	step := pegs.Step{From: from, To: to}
	if !r.allows(step, minPegs) {
		step.To = third(step)
	}
	return step
}

// An aim is one link in the chain that leads from the goal to the next move.
type aim struct {
	disk   int
	target int       // where it must get to
	step   pegs.Step // its next step on the way there
}

// aims returns the chain on three pegs, from the largest misplaced disk to the one that can move.
func (p Position) aims() []aim { return p.appendAims(make([]aim, 0, maxDisks)) }

// appendAims is apart so that aims can be inlined, which keeps a short-lived chain off the heap.
func (p Position) appendAims(chain []aim) []aim {
	target := p.goal()
	for disk := int(p.disks); disk > 0; disk-- {
		if from := p.peg(disk); from != target {
			step := p.rule.toward(from, target)
			chain = append(chain, aim{disk: disk, target: target, step: step})
			target = third(step)
		}
	}
	return chain
}

func (p Position) threePegDistance() int {
	moves := 0
	for _, aim := range p.aims() {
		moves += threePegTowers[p.rule].finish(p.rule, aim)
	}
	return moves
}

// towerMoves holds the fewest moves that carry a tower: by height, from peg and to peg.
type towerMoves [maxDisks][minPegs][minPegs]int

var threePegTowers = [...]*towerMoves{Classic: countTowers(Classic), Adjacent: countTowers(Adjacent), Cyclic: countTowers(Cyclic)}

func countTowers(rule Rule) *towerMoves {
	var towers towerMoves
	for height := 1; height < len(towers); height++ {
		for _, trip := range Classic.steps(minPegs) {
			bottom := aim{disk: height, target: trip.To, step: rule.toward(trip.From, trip.To)}
			towers[height][trip.From][trip.To] = towers[height-1][trip.From][third(bottom.step)] + towers.finish(rule, bottom)
		}
	}
	return &towers
}

// finish counts the moves from the moment that the aim's step is free until its
// disk and all smaller ones are on the target.
func (t *towerMoves) finish(rule Rule, a aim) int {
	smaller := &t[a.disk-1]
	if a.step.To == a.target {
		return 1 + smaller[third(a.step)][a.target]
	}
	next := aim{disk: a.disk, target: a.target, step: rule.toward(a.step.To, a.target)}
	return 1 + smaller[third(a.step)][third(next.step)] + t.finish(rule, next)
}

// threePegWay writes out the moves that [Position.threePegDistance] counts.
func (p Position) threePegWay() []puzzles.Move {
	w := way{rule: p.rule, moves: make([]puzzles.Move, 0, p.threePegDistance())}
	for _, aim := range slices.Backward(p.aims()) {
		w.finish(aim)
	}
	return w.moves
}

// A way collects the moves of the recursion.
type way struct {
	rule  Rule
	moves []puzzles.Move
}

func (w *way) carry(height, from, to int) {
	if height == 0 || from == to {
		return
	}
	step := w.rule.toward(from, to)
	w.carry(height-1, from, third(step))
	w.finish(aim{disk: height, target: to, step: step})
}

// finish plays the aim's step, which is free, and brings its disk and all smaller ones to the target.
func (w *way) finish(a aim) {
	w.moves = append(w.moves, a.step.Move())
	if a.step.To == a.target {
		w.carry(a.disk-1, third(a.step), a.target)
		return
	}
	next := aim{disk: a.disk, target: a.target, step: w.rule.toward(a.step.To, a.target)}
	w.carry(a.disk-1, third(a.step), third(next.step))
	w.finish(next)
}
