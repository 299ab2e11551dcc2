package slide

import (
	"context"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/engine"
	"puzzletutor/puzzles/slide/internal/grid"
)

// SolveTo is [Puzzle.Solve] for any goal of the same size; a zero goal is the
// usual one. Up to 9 cells, and wherever the goal's blank is in a corner, it
// does just as well. Otherwise it proves only short solutions.
func (p *Puzzle) SolveTo(ctx context.Context, board, goal Board) (puzzles.Solution, error) {
	if goal == (Board{}) || goal.Solved() && goal.grid.Size == board.grid.Size {
		return p.Solve(ctx, board)
	}
	if err := refuseUnsolvable(board, goal); err != nil {
		return puzzles.Solution{}, err
	}
	cornered, back := goal.blankToCorner()
	var direct engine.Result
	if len(back) > 0 {
		if direct = searchDirectly(ctx, board, goal); direct.Proved {
			return answer{path: direct.Moves, least: len(direct.Moves)}.solution(direct.Nodes), nil
		}
	}
	renamed, names := board.seenFrom(cornered)
	known, nodes := p.solve(ctx, renamed)
	moves := make(path, len(known.path))
	for i, tile := range known.path {
		moves[i] = names[tile]
	}
	whole := answer{path: append(moves, back...).tidy()}.atLeast(max(known.least-len(back), direct.LowerBound, 0))
	return whole.solution(nodes + direct.Nodes), nil
}

func searchDirectly(ctx context.Context, board, goal Board) engine.Result {
	if board.grid.Cells() <= instantCells {
		return engine.SolveTo(context.WithoutCancel(ctx), board.grid, goal.grid)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return engine.SolveTo(ctx, board.grid, goal.grid)
}

// blankToCorner walks the blank to the nearest corner, and returns the way back too.
func (b Board) blankToCorner() (cornered Board, back path) {
	g := b.grid
	vertical, horizontal := grid.Down, grid.Right
	if 2*g.Row(g.Blank()) < g.Height-1 {
		vertical = grid.Up
	}
	if 2*g.Column(g.Blank()) < g.Width-1 {
		horizontal = grid.Left
	}
	for _, way := range []grid.Direction{vertical, horizontal} {
		for cell, ok := g.Step(g.Blank(), way); ok; cell, ok = g.Step(cell, way) {
			back, g = append(back, uint8(g.At(cell))), g.Slide(cell)
		}
	}
	slices.Reverse(back)
	return Board{g}, back
}

// seenFrom mirrors the board and renames its tiles, in the way that makes a goal
// with its blank in a corner the usual goal. It returns each tile's old name.
func (b Board) seenFrom(goal Board) (renamed Board, names [grid.MaxCells]uint8) {
	size, corner := goal.grid.Size, goal.grid.Blank()
	mirror := func(cell int) int {
		row, column := size.Row(cell), size.Column(cell)
		if size.Row(corner) == 0 {
			row = size.Height - 1 - row
		}
		if size.Column(corner) == 0 {
			column = size.Width - 1 - column
		}
		return row*size.Width + column
	}
	tiles := make([]int, size.Cells())
	for cell, tile := range b.Tiles() {
		if tile != 0 {
			name := mirror(goal.grid.Find(tile)) + 1
			tiles[mirror(cell)], names[name] = name, uint8(tile)
		}
	}
	return Board{grid.New(size, tiles)}, names
}
