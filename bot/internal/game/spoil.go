package game

import (
	"slices"

	"puzzletutor/puzzles"
)

// nearMoves is how far from a board its neighbours reach. Anyone sees the way between the two.
const nearMoves = 3

// GivesAway reports whether showing a board with its solution would give one of the others
// away: whether it is one of them, by any goal or rule, or a few moves from one.
func (s Subject) GivesAway(others []Subject) bool {
	if len(others) == 0 || s.At.Solved() {
		return false
	}
	near, edge := map[string]bool{s.At.String(): true}, []puzzles.Position{s.At}
	for range nearMoves {
		var beyond []puzzles.Position
		for _, at := range edge {
			for _, move := range at.Moves() {
				if next, err := at.Apply(move); err == nil && !near[next.String()] {
					near[next.String()], beyond = true, append(beyond, next)
				}
			}
		}
		edge = beyond
	}
	return slices.ContainsFunc(others, func(other Subject) bool { return other.Kind.Name() == s.Kind.Name() && near[other.At.String()] })
}
