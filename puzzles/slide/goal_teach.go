package slide

import (
	"context"

	"puzzletutor/puzzles"
)

// teachGoal is the hint for a goal that the method does not know. It follows the best solution
// that is known, which only ever gives way to a shorter one, so following it ends.
func (p *Puzzle) teachGoal(ctx context.Context, board Board) (puzzles.Hint, error) {
	if board.Solved() {
		return puzzles.Hint{}, refuse(puzzles.Say("slide.check.solved"))
	}
	known, remembered := p.recall(board)
	switch {
	case remembered && (known.proved() || !board.provable()):
		p.memory.learn(board, known)
	case ctx.Err() != nil && !remembered && board.grid.Cells() > instantCells && !board.isNear():
		return puzzles.Hint{}, ctx.Err()
	default:
		known, _ = p.solve(ctx, board)
	}
	tile := int(known.path[0])
	way, _ := board.wayOf(tile)
	distance := "slide.goal.hint.found"
	if known.proved() {
		distance = "slide.goal.hint.shortest"
	}
	idea := "slide.goal.hint.away"
	if board.after(tile).Estimate() < board.Estimate() {
		idea = "slide.goal.hint.nearer"
	}
	return puzzles.Hint{
		Stage:  puzzles.Say("slide.goal.hint.stage"),
		Aim:    puzzles.Say(distance).Count(len(known.path)),
		Idea:   withSquare(puzzles.Say(idea).Int("tile", tile), board.grid.Size, board.target().Find(tile)),
		Effect: puzzles.Say("slide.goal.hint.move").Int("tile", tile).Part("way", sayWay(way)),
		Pieces: []int{tile},
		Move:   moveOf(tile),
	}, nil
}

func (b Board) isNear() bool {
	_, near := b.near(instantMoves)
	return near
}
