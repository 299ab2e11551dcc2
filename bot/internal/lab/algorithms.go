package lab

import (
	"math"

	"puzzletutor/puzzles"
)

// BruteLength is the length of the sequences that brute force tries.
const BruteLength = 20

// bruteForce tries every sequence in order, remembering nothing, and takes the first that works.
func (r *run) bruteForce(n *node) {
	if !r.visit(n, n.depth+1, n.depth+1) || n.depth == BruteLength {
		return
	}
	for child := range n.children {
		if r.bruteForce(child); r.Ending != "" {
			return
		}
	}
}

// breadthFirst visits states in the order in which it first saw them.
func (r *run) breadthFirst(root *node) {
	seen := map[puzzles.Position]bool{root.at: true}
	for queue := []*node{root}; len(queue) > 0; queue = queue[1:] {
		if !r.visit(queue[0], len(queue), len(seen)) {
			return
		}
		for child := range queue[0].children {
			if !seen[child.at] {
				seen[child.at] = true
				queue = append(queue, child)
			}
		}
	}
}

// depthFirst takes the first move that leads to a new state, and steps back when there is none.
func (r *run) depthFirst(root *node) {
	seen := map[puzzles.Position]bool{}
	for n := root; n != nil; {
		if !seen[n.at] {
			seen[n.at] = true
			if !r.visit(n, n.depth+1, len(seen)) {
				return
			}
		}
		next := n.parent
		for child := range n.children {
			if !seen[child.at] {
				next = child
				break
			}
		}
		n = next
	}
}

// aStar takes up the state with the least moves made plus moves estimated.
func (r *run) aStar(root *node) {
	var waiting buckets
	nearest := map[puzzles.Position]int{root.at: 0}
	kept := 1
	for waiting.add(root, estimate(root.at)); waiting.count > 0; {
		n := waiting.take()
		if n.depth > nearest[n.at] {
			continue // it has been reached by a shorter path since
		}
		if !r.visit(n, waiting.count+1, kept) {
			return
		}
		for child := range n.children {
			if depth, seen := nearest[child.at]; !seen || child.depth < depth {
				nearest[child.at] = child.depth
				waiting.add(child, child.depth+estimate(child.at))
				kept++
			}
		}
	}
}

// deepen searches depth-first in rounds with a rising bound. With an estimate
// of 0 it is iterative deepening, otherwise IDA*. It keeps only its path.
func (r *run) deepen(root *node, estimate func(puzzles.Position) int) {
	onPath := map[puzzles.Position]bool{}
	var bound, nextBound int
	var descend func(n *node)
	descend = func(n *node) {
		if cost := n.depth + estimate(n.at); cost > bound {
			nextBound = min(nextBound, cost)
			return
		}
		if !r.visit(n, n.depth+1, n.depth+1) {
			return
		}
		onPath[n.at] = true
		for child := range n.children {
			if onPath[child.at] {
				continue
			}
			if descend(child); r.Ending != "" {
				return
			}
		}
		delete(onPath, n.at)
	}
	for bound = estimate(root.at); r.Ending == "" && bound < math.MaxInt; bound = nextBound {
		nextBound, r.inRound, r.AtDepth, r.Top = math.MaxInt, 0, nil, nil
		descend(root)
	}
}
