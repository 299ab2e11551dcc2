package slide

import (
	"context"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/method"
)

// Stages scores each stage that a game completed, from where the player first
// reached it. The fewest moves are those that leave finished tiles alone, unless
// the player beat that: then they are the fewest of any kind, and a stage for
// which that cannot be proved is left out.
func (*Puzzle) Stages(ctx context.Context, line []puzzles.Position) []puzzles.StageScore {
	var scores []puzzles.StageScore
	for start := 0; start < len(line); {
		board := line[start].(Board)
		step, ok := method.Next(board.grid)
		if !ok {
			break
		}
		used := slices.IndexFunc(line[start:], func(at puzzles.Position) bool {
			stage, unsolved := method.Current(at.(Board).grid)
			return !unsolved || len(stage.Finished) > len(step.Stage.Finished)
		})
		if used < 0 {
			break
		}
		if fewest, ok := method.Fewest(ctx, board.grid, used); ok {
			scores = append(scores, puzzles.StageScore{
				Name: stageName(step), Used: used, Fewest: fewest, Method: step.Left,
				Lesson: lessonFor(step.Stage, line[start:start+used]),
			})
		}
		start += used
	}
	return scores
}

// lessonFor picks the lesson for a stage, given the positions that the player went through.
func lessonFor(stage *method.Stage, played []puzzles.Position) string {
	switch stage.Kind {
	case method.Single:
		return firstTiles
	case method.RowEnd:
		if slices.ContainsFunc(played, func(at puzzles.Position) bool {
			_, trapped := trapOn(at.(Board), stage)
			return trapped
		}) {
			return trappedTile
		}
		return rowEnd
	default:
		return lastRows
	}
}

// Compare says what can be seen of why one legal move is better than another,
// and how the short way goes on, where that is known.
func (p *Puzzle) Compare(at puzzles.Position, played, better puzzles.Move) puzzles.Message {
	board := at.(Board)
	reason := puzzles.Say(board.contrast(tileOf(played), tileOf(better))).Int("played", tileOf(played)).Int("better", tileOf(better))
	const shown = 6
	known, ok := p.memory.recall(board.after(tileOf(better)))
	if !ok || !known.proved() {
		return reason
	}
	moves := known.path.via(tileOf(better))
	text := moves[:min(len(moves), shown)].String()
	if len(moves) > shown {
		text += " ..."
	}
	return puzzles.Lines(reason, puzzles.Say("slide.compare.line").Text("moves", text))
}

// contrast returns the key of the plainest difference between sliding two tiles.
func (b Board) contrast(played, better int) string {
	nearer := func(tile int) bool { return b.after(tile).Estimate() < b.Estimate() }
	settled := b.Settled()
	switch {
	case slices.Contains(settled, played) && !slices.Contains(settled, better):
		return "slide.compare.finished"
	case nearer(better) && !nearer(played):
		return "slide.compare.away"
	case nearer(played) && b.after(played).blocked(played) && !b.blocked(played):
		return "slide.compare.blocked"
	case nearer(played) && !nearer(better):
		return "slide.compare.make-room"
	case nearer(played):
		return "slide.compare.both-nearer"
	default:
		return "slide.compare.both-away"
	}
}

// blocked reports whether a tile and another share the row or the column in
// which both belong, in the wrong order, so that one of them must leave it.
func (b Board) blocked(tile int) bool {
	g, cell, home := b.grid, b.grid.Find(tile), method.Home(tile)
	for otherCell, other := range b.Tiles() {
		if other == 0 || (otherCell < cell) == (other < tile) {
			continue
		}
		for _, line := range []func(int) int{g.Row, g.Column} {
			if n := line(home); line(cell) == n && line(otherCell) == n && line(method.Home(other)) == n {
				return true
			}
		}
	}
	return false
}
