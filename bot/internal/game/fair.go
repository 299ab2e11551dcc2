package game

import (
	"fmt"
	"slices"
	"time"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// One rule keeps rankings fair. While an attempt can still rank, two things ask first,
// and mark it if the player goes on: the solver's help on any other board of the same
// puzzle and size, and a hint on a typed one. It compares no positions, since a
// neighbouring, mirrored or renumbered board gives as much away as the board itself.

// RanksFor is how long an attempt can rank, unless its game says otherwise.
const RanksFor = 24 * time.Hour

// InTime reports whether a result at that moment is early enough to rank.
func InTime(head store.Game, now time.Time) bool {
	if head.RanksUntil.IsZero() {
		return now.Sub(head.Started) <= RanksFor
	}
	return !now.After(head.RanksUntil)
}

// CanRank reports whether a game is an attempt whose place in a ranking is still open.
func CanRank(head store.Game, now time.Time) bool {
	mode := ModeOf(head)
	return mode.Ranked && !head.Assisted && (head.Status != store.Won || mode.RanksAfterWin) && InTime(head, now)
}

// AtStake holds help back until the player agrees to [Rules.Forfeit] these attempts.
type AtStake struct{ Attempts []*Game }

func (e AtStake) Error() string {
	return fmt.Sprintf("the help would mark %d attempts", len(e.Attempts))
}

// Forfeit marks attempts as assisted.
func (r *Rules) Forfeit(p Player, ids []int64) error {
	return p.Commit(func(tx *store.Tx) error { return r.mark(tx, p, ids) })
}

// reachesOtherGames is false for lessons, and for the method's hints on a board that the player did not choose.
func (h Help) reachesOtherGames() bool {
	g := h.Game
	if h.Kind == LessonHelp || g.Mode() == Lesson {
		return false
	}
	return h.Kind == SolverHelp || g.Typed || g.Ladder.Style == ShortestStyle
}

// askFirst returns AtStake if help that reaches other games reaches an attempt. Help
// with an unfinished attempt itself is plainly that, and marks it without asking.
func (r *Rules) askFirst(heads []store.Game, help Help, now time.Time) error {
	var stake AtStake
	for _, head := range heads {
		isOwn := head.ID == help.Game.ID && head.Status != store.Won
		if isOwn || head.Puzzle != help.Game.Puzzle || !CanRank(head, now) {
			continue
		}
		if attempt, err := r.open(head); err == nil && isSameSize(attempt.At, help.Game.At) {
			stake.Attempts = append(stake.Attempts, attempt)
		}
	}
	if stake.Attempts == nil {
		return nil
	}
	slices.Reverse(stake.Attempts) // the latest first
	return stake
}

func isSameSize(a, b puzzles.Position) bool {
	first, firstOK := a.(puzzles.Specimen)
	second, secondOK := b.(puzzles.Specimen)
	if firstOK && secondOK {
		return first.Pieces() == second.Pieces()
	}
	return a.Title().String() == b.Title().String()
}
