package movetext

import (
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/printout"
	"puzzletutor/puzzles/slide/internal/boardtext"
	"puzzletutor/puzzles/slide/internal/grid"
)

// A printed board is one that a program printed, once or several times running.
type printed struct {
	*boardtext.Shown
	isRepeated bool
}

// at returns the board as if it were printed at a line.
func (p printed) at(line int) printed {
	return printed{Shown: &boardtext.Shown{Board: p.Board, Line: line}}
}

// A chain is boards in the order that a program printed them. None is the same as the one before it.
type chain []printed

func chainOf(boards []boardtext.Shown) (c chain) {
	for i := range boards {
		c = c.with(printed{Shown: &boards[i]})
	}
	return c
}

func (c chain) with(next printed) chain {
	if len(c) > 0 && c[len(c)-1].Board == next.Board {
		c[len(c)-1].isRepeated = true
		return c
	}
	return append(c, next)
}

// stepBetween returns the one turn, if there is one, that leads from one board to another.
func stepBetween(from, to grid.Grid) (step item, ok bool) {
	if from.Size != to.Size || from == to {
		return item{}, false
	}
	step = item{tile: int32(from.At(to.Blank()))}
	return step, moveList{items: []item{step}}.try(from).reaches(to)
}

func isNextTo(from, to grid.Grid) bool {
	_, ok := stepBetween(from, to)
	return ok
}

// isGoal reports whether a board is the given goal, or a well-known one.
func isGoal(board, goal grid.Grid) bool {
	return board == goal || board == grid.BlankFirst(board.Size) || board == grid.Spiral(board.Size)
}

// stepsTo reports whether there is such a board, and it is one step from the one before it.
func (c chain) stepsTo(i int) bool {
	return i > 0 && i < len(c) && isNextTo(c[i-1].Board, c[i].Board)
}

func (c chain) steps() (steps int) {
	for i := range c {
		if c.stepsTo(i) {
			steps++
		}
	}
	return steps
}

// withoutShownGoals leaves out each goal that is printed for its own sake: no step leads to it or from it, and it is not the last board.
func (c chain) withoutShownGoals(goal grid.Grid) (kept chain) {
	for i, shown := range c {
		last := len(c) - 1
		mayBeGoal := isGoal(shown.Board, goal) || shown.Board == c[last].Board
		if !mayBeGoal || c.stepsTo(i) || c.stepsTo(i+1) || i == last {
			kept = kept.with(shown)
		}
	}
	return kept
}

// withoutExamples leaves out what comes before a start that is printed twice: as it was typed in, and as the first of the path.
func (c chain) withoutExamples() chain {
	for i, shown := range c {
		if c.stepsTo(i + 1) {
			if shown.isRepeated {
				return c[i:]
			}
			break
		}
	}
	return c
}

// withStartLast moves the start to the end, if it is shown first and the path then leads back to it from the goal.
func (c chain) withStartLast(goal grid.Grid) chain {
	if len(c) < 3 || c.stepsTo(1) {
		return c
	}
	start, back := c[0], c[1:]
	if start.Goal != nil && isNextTo(*start.Goal, back[0].Board) { // the label made the first board of the path the goal
		back = slices.Concat(chainOf([]boardtext.Shown{{Board: *start.Goal, Line: back[0].Line}}), back)
	}
	last := back[len(back)-1]
	if !isGoal(back[0].Board, goal) || !back.stepsTo(1) || last.Board != start.Board && !isNextTo(last.Board, start.Board) {
		return c
	}
	return slices.Clone(back).with(start.at(last.Line))
}

// cut returns each solution of a chain. One ends at a jump from a goal, or at a jump back to the
// start or to its neighbour, if a step comes on both sides of the jump.
func (c chain) cut(goal grid.Grid) (paths []chain) {
	var path chain
	for i, found := range c {
		mayCut := len(path) > 1 && !c.stepsTo(i) && c.stepsTo(i+1)
		followsGoal := len(path) > 1 && c[i-1].Board == goal
		switch {
		case followsGoal && i == len(c)-1 && found.Board == c[0].Board && (!c.stepsTo(i) || len(path) > 2): // the start again, above other moves
			return append(paths, path)
		case followsGoal && c[i-1].isRepeated && c.stepsTo(i): // another solution, printed backwards
			paths, path = append(paths, path), chain{c[i-1]}
		case mayCut && (found.Board == c[0].Board || isGoal(c[i-1].Board, goal) && !isNextTo(c[0].Board, found.Board)):
			paths, path = append(paths, path), nil
		case mayCut && isNextTo(c[0].Board, found.Board):
			paths, path = append(paths, path), chain{c[0].at(found.Line)}
		}
		path = append(path, found)
	}
	return append(paths, path)
}

// runsBackwards reports whether a path leads from the goal to the start, as a search prints it that follows each board's parent. The start may be zero.
func (c chain) runsBackwards(start grid.Grid, goals []grid.Grid) bool {
	first, last := c[0].Board, c[len(c)-1].Board
	if start == (grid.Grid{}) {
		return slices.Contains(goals, first) && !slices.Contains(goals, last)
	}
	endsNearStart := first == goals[0] && isNextTo(last, start) && !isNextTo(start, first)
	return first != start && last == start || endsNearStart
}

// runsByColumns reports whether a path lists each board column by column, as its first shows beside a known start.
func (c chain) runsByColumns(start grid.Grid) bool {
	return c[0].Board != start && transposed(c[0].Board) == start
}

func (c chain) transposed() (turned chain) {
	for _, shown := range c {
		turned = append(turned, printed{Shown: &boardtext.Shown{Board: transposed(shown.Board), Line: shown.Line}})
	}
	return turned
}

// transposed exchanges a board's rows and columns. Unlike [grid.Grid.Transpose], it leaves the tiles their numbers.
func transposed(board grid.Grid) grid.Grid {
	tiles := make([]int, board.Cells())
	for cell := range tiles {
		tiles[board.Transposed(cell)] = board.At(cell)
	}
	return grid.New(grid.Size{Width: board.Height, Height: board.Width}, tiles)
}

// turnsFrom returns the turns that lead from a start along a path, up to any board that none does, and says why.
// Where all other steps of a longer path slide one tile, one that slides several has left out a board.
func (c chain) turnsFrom(start grid.Grid) (turns []puzzles.Turn, fault puzzles.Message) {
	var list moveList
	at := start
	for _, next := range c {
		step, ok := stepBetween(at, next.Board)
		if !ok {
			fault = puzzles.Say("slide.read.jump")
			break
		}
		list.items = append(list.items, step)
		at = next.Board
	}
	turns = list.try(start).reading().Turns
	push := lonePush(turns)
	if push >= 0 {
		return turns[:push], puzzles.Say("slide.read.pushed").Int("tiles", len(turns[push]))
	}
	return turns, fault
}

// lonePush returns the index of the only turn that slides several tiles, among enough that slide one, or -1.
func lonePush(turns []puzzles.Turn) int {
	isPush := func(turn puzzles.Turn) bool { return len(turn) > 1 }
	push := slices.IndexFunc(turns, isPush)
	if len(turns) < printout.FewestRepeats || slices.ContainsFunc(turns[push+1:], isPush) {
		return -1
	}
	return push
}
