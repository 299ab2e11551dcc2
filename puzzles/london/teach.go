package london

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

func ballName(ball byte) puzzles.Message { return puzzles.Say("london.ball." + string(ball)) }

func ballNames(stack string) []puzzles.Message {
	names := make([]puzzles.Message, len(stack))
	for i := range names {
		names[i] = ballName(stack[i])
	}
	return names
}

// A task is to bring one ball to its place for good.
type task struct {
	ball         byte
	home, height int    // its place in the goal
	moves        int    // that the plan spends on it
	covering     string // the balls on top of it
	occupying    string // the other balls that must leave its peg in the goal
}

// nextTask is for the first ball that the plan finishes with. The balls that
// belong under it are therefore finished already.
func (p position) nextTask(plan []shift) task {
	last := 0
	for moves(plan[last+1:], plan[last].ball) {
		last++
	}
	next := task{ball: plan[last].ball, moves: last + 1}
	next.home, next.height = p.goal.find(next.ball)
	peg, height := p.now.find(next.ball)
	next.covering, next.occupying = p.now[peg][height+1:], p.now[next.home][next.height:]
	if peg == next.home {
		next.occupying = p.now[peg][next.height:height]
	}
	return next
}

func (puzzle) Teach(_ context.Context, from puzzles.Position) (puzzles.Hint, error) {
	p := from.(position)
	if p.Solved() {
		return puzzles.Hint{}, errors.New("london: nothing to teach in a solved position")
	}
	plan := p.plan()
	next := p.nextTask(plan)
	var pieces []int
	for _, ball := range []byte(string(next.ball) + next.covering + next.occupying) {
		pieces = append(pieces, piece(ball))
	}
	return puzzles.Hint{
		Stage:  next.say("london.stage"),
		Aim:    next.say("london.aim").Part("place", puzzles.Say("london.height."+strconv.Itoa(next.height))),
		Idea:   p.idea(next),
		Effect: next.effect(plan[0]),
		Pieces: pieces,
		Move:   plan[0].Move(),
	}, nil
}

func (t task) say(key string) puzzles.Message {
	return puzzles.Say(key).Part("ball", ballName(t.ball)).Text("home", pegs.Name(t.home))
}

func (p position) idea(t task) puzzles.Message {
	if t.moves == 1 {
		return t.say("london.idea.free")
	}
	var lines []puzzles.Message
	peg, height := p.now.find(t.ball)
	switch {
	case peg == t.home && height == t.height:
		lines = append(lines, t.say("london.idea.aside"))
	case peg == t.home:
		lines = append(lines, t.say("london.idea.return"))
	case t.covering == "" && t.occupying == "":
		lines = append(lines, t.say("london.idea.early"))
	}
	if t.covering != "" {
		lines = append(lines, t.say("london.idea.covered").List("others", ballNames(t.covering)...))
	}
	if t.occupying != "" {
		lines = append(lines, t.say("london.idea.occupied").List("others", ballNames(t.occupying)...))
	}
	return puzzles.Lines(append(lines, t.say("london.idea.length").Count(t.moves))...)
}

func (t task) effect(first shift) puzzles.Message {
	key := "london.effect.waits"
	switch {
	case t.moves == 1:
		key = "london.effect.home"
	case strings.IndexByte(t.covering, first.ball) >= 0:
		key = "london.effect.uncovers"
	case strings.IndexByte(t.occupying, first.ball) >= 0:
		key = "london.effect.clears"
	}
	return first.Say(key).Part("moved", ballName(first.ball)).Part("ball", ballName(t.ball))
}
