package hanoi

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
	"puzzletutor/puzzles/internal/setting"
)

// Figure computes a figure for a lesson. A query is a name and its settings, as in "fewest disks=3".
//
//	fewest, positions, split, time, years, universes   of a tower: disks, and optionally pegs and rule
//	distance, choices, best, tree, triangle            of a position, and optionally a rule
//	source, listing, output                            of a program in Python: sound or broken
func (z *Puzzle) Figure(ctx context.Context, query string) (puzzles.Message, error) {
	figure, settings := setting.Query(query)
	if program, given := settings["program"]; given {
		return programFigure(figure, program)
	}
	rule, err := ParseRule(settings["rule"])
	if err != nil {
		return puzzles.Message{}, err
	}
	if text, given := settings["position"]; given {
		position, err := Parse(text, rule)
		if err != nil {
			return puzzles.Message{}, err
		}
		return z.positionFigure(ctx, figure, position)
	}
	disks, disksErr := strconv.Atoi(settings["disks"])
	pegs, pegsErr := setting.Int(name, settings, pegsOption, minPegs)
	if err := cmp.Or(disksErr, pegsErr); err != nil {
		return puzzles.Message{}, fmt.Errorf("hanoi: query %q: %w", query, err)
	}
	count, err := z.Count(ctx, disks, pegs, rule)
	if err != nil {
		return puzzles.Message{}, err
	}
	return count.figure(figure)
}

func (z *Puzzle) positionFigure(ctx context.Context, figure string, p Position) (puzzles.Message, error) {
	advice, err := z.Advise(ctx, p)
	switch {
	case err != nil:
		return puzzles.Message{}, err
	case figure == "distance":
		return puzzles.Number(advice.Distance), nil
	case figure == "choices":
		return puzzles.Number(len(p.steps())), nil
	case figure == "tree":
		return puzzles.Literal("```\n" + p.String() + p.branches(2, "") + "\n```"), nil
	case figure == "triangle" && p.pegs == minPegs && p.rule == Classic:
		return p.triangle(), nil
	case figure == "best" && len(advice.Moves) == 1:
		return puzzles.Literal(string(advice.Moves[0])), nil
	}
	return puzzles.Message{}, fmt.Errorf("hanoi: no figure %q for %s", figure, p)
}

// branches draws so many levels of the search tree under the position.
func (p Position) branches(levels int, indent string) string {
	if levels == 0 {
		return ""
	}
	var drawn strings.Builder
	steps, tops := p.steps(), p.tops()
	for i, step := range steps {
		next, trunk := p.with(tops[step.From], step.To), "|  "
		if i == len(steps)-1 {
			trunk = "   "
		}
		fmt.Fprintf(&drawn, "\n%s+- %s: %s%s", indent, step.Move(), next, next.branches(levels-1, indent+trunk))
	}
	return drawn.String()
}

func (c Count) figure(figure string) (puzzles.Message, error) {
	switch {
	case figure == "positions":
		return readable(c.Positions), nil
	case c.Moves == nil:
		return puzzles.Message{}, fmt.Errorf("hanoi: the moves for %d disks are unknown", c.Disks)
	case figure == "fewest":
		return readable(c.Moves), nil
	case figure == "split":
		return puzzles.Number(c.Split), nil
	case figure == "time":
		return duration(c.Moves), nil
	case figure == "years" && len(wholeYears(c.Moves).String()) <= longestPlain:
		return puzzles.Message{}.Big("", wholeYears(c.Moves)), nil
	case figure == "years":
		return rounded(wholeYears(c.Moves)), nil
	case figure == "universes":
		return universes(c.Moves), nil
	}
	return puzzles.Message{}, fmt.Errorf("hanoi: no figure %q for a tower", figure)
}

// Watch comments on a lesson's board, and says nothing if it knows no such commentary.
//
//	states   the position as a state, with its operators and where they lead
//	stack    the call stack of the recursion, on three classic pegs
//	largest  what keeps the largest disk from moving, on three classic pegs
func (*Puzzle) Watch(name string, before, now puzzles.Position) puzzles.Message {
	p := now.(Position)
	classic := p.pegs == minPegs && p.rule == Classic
	switch {
	case name == "states":
		return p.watchStates()
	case name == "stack" && classic:
		return p.watchStack(before)
	case name == "largest" && classic:
		return p.watchLargest(before)
	}
	return puzzles.Message{}
}

func (p Position) watchStates() puzzles.Message {
	steps, tops := p.steps(), p.tops()
	lines := []puzzles.Message{puzzles.Say("hanoi.watch.state").Text("state", p.String()).Count(len(steps))}
	for _, step := range steps {
		lines = append(lines, step.Say("hanoi.watch.operator").Text("state", p.with(tops[step.From], step.To).String()))
	}
	return puzzles.Lines(lines...)
}

func (p Position) watchStack(before puzzles.Position) puzzles.Message {
	if p.Solved() {
		return puzzles.Say("hanoi.stack.done")
	}
	stack, onPath := p.callStack()
	if !onPath {
		return puzzles.Lines(puzzles.Say("hanoi.stack.off"), p.explainForced(p.aims()))
	}
	heading := puzzles.Say("hanoi.stack")
	if previous, ok := before.(Position); ok && previous.threePegDistance() < p.threePegDistance() {
		heading = puzzles.Say("hanoi.stack.back")
	}
	return puzzles.Lines(heading, puzzles.Lines(stack...))
}

// callStack words the calls that are open when the recursion, begun on the full
// tower, makes its next move. It reports false for a position that it never passes.
func (p Position) callStack() (stack []puzzles.Message, onPath bool) {
	chain := p.aims()
	mover := chain[len(chain)-1].disk
	call := pegs.Step{From: 0, To: p.goal()}
	for disk := int(p.disks); disk > 0; disk-- {
		key, inner := "hanoi.stack.clear", pegs.Step{From: call.From, To: third(call)}
		switch p.peg(disk) {
		case third(call):
			return nil, false
		case call.To:
			key, inner = "hanoi.stack.rebuild", pegs.Step{From: third(call), To: call.To}
		}
		if disk == mover {
			key = "hanoi.stack.move"
		}
		if disk >= mover {
			stack = append(stack, call.Say(key).Text("depth", strings.Repeat("↳ ", len(stack))).Int("disk", disk).
				Part("smaller", diskRange(1, max(disk-1, 1))).Text("spare", pegs.Name(third(call))))
		}
		call = inner
	}
	return stack, true
}

func (p Position) watchLargest(before puzzles.Position) puzzles.Message {
	largest := int(p.disks)
	if largest == 1 || p.Solved() {
		return puzzles.Message{}
	}
	say := func(key string, spare int) puzzles.Message {
		return puzzles.Say(key).Int("disk", largest).Part("smaller", diskRange(1, largest-1)).Text("spare", pegs.Name(spare))
	}
	if previous, ok := before.(Position); ok && previous.peg(largest) != p.peg(largest) {
		return say("hanoi.watch.moved", p.peg(1))
	}
	chain := p.aims()
	switch {
	case chain[0].disk != largest:
		return say("hanoi.watch.home", p.goal())
	case len(chain) == 1:
		return say("hanoi.watch.free", p.peg(1))
	}
	return say("hanoi.watch.blocked", third(chain[0].step))
}
