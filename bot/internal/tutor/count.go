package tutor

import (
	"context"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles/hanoi"
)

// hanoiCommands are about the Tower of Hanoi alone, and exist only with it.
func (t *Tutor) hanoiCommands() []command {
	puzzle, ok := t.puzzle("hanoi").(*hanoi.Puzzle)
	if !ok {
		return nil
	}
	count := command{
		name:    "count",
		options: []option{{name: "disks", kind: chat.Integer, required: true, min: 1, max: 1000}},
		run:     func(x *exchange, v values) (*page, error) { return x.countMoves(puzzle, v) },
	}
	for _, o := range playCommand(puzzle).options {
		if o.name == "pegs" || o.name == "rule" {
			count.options = append(count.options, o)
		}
	}
	return []command{count}
}

func (x *exchange) countMoves(puzzle *hanoi.Puzzle, v values) (*page, error) {
	rule, err := hanoi.ParseRule(v["rule"])
	if err != nil {
		return nil, err
	}
	counted, err := soon(x, askedBudget, func(ctx context.Context) (hanoi.Count, error) {
		return puzzle.Count(ctx, v.number("disks", 0), v.number("pegs", 3), rule)
	})
	if err != nil {
		return nil, err
	}
	return newPage(counted.Explain()), nil
}
