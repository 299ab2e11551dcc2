package hanoi

import (
	"context"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

var _ puzzles.ProgramChecker = (*Puzzle)(nil)

// mostCheckedDisks keeps the fewest moves within an int under every rule.
const mostCheckedDisks = 19

// CheckProgram plays a program's output from a full tower, whose disks and pegs
// it works out. It fails only on text that is no moves, or as [Puzzle.Solve] does.
func (z *Puzzle) CheckProgram(ctx context.Context, variant, output string) (puzzles.ProgramCheck, error) {
	rule, err := ParseRule(variant)
	if err != nil {
		return puzzles.ProgramCheck{}, err
	}
	printed, err := readProgram(output, rule)
	if err != nil {
		if moves, ok := movesBetweenLists(output); ok {
			printed, err = readProgram(moves, rule)
		}
	}
	if err != nil {
		return puzzles.ProgramCheck{}, err
	}
	count := len(printed.names)
	var slip puzzles.Message
	if count == minPegs && rule == Classic {
		slip, printed.disks = printed.diagnose()
	}
	if printed.disks > mostCheckedDisks {
		return puzzles.ProgramCheck{}, refuse(puzzles.Say("hanoi.program.large").Int("max", mostCheckedDisks).Count(printed.disks))
	}
	check := printed.play(rule)
	check.Slip = slip
	if printed.fromZero && check.EndsOn != "" && check.Illegal.IsZero() {
		check.Note = puzzles.Lines(check.Note, puzzles.Say("hanoi.program.from-zero").Int("fewer", printed.disks-1))
	}
	if named := pegs.Name(max(printed.goal, 0)); slip.IsZero() && printed.goal > 0 && check.EndsOn != "" && check.EndsOn != named {
		check.Slip = puzzles.Say("hanoi.slip.other-peg").Quote("name", printed.names[printed.goal])
	}
	if tower, err := Tower(printed.disks, count, rule); err == nil {
		check.From = tower
	}
	fewest, err := z.Count(ctx, printed.disks, count, rule)
	if fewest.Moves != nil {
		check.Shortest = puzzles.Distance{Moves: int(fewest.Moves.Int64()), Proved: fewest.Proved}
	}
	return check, err
}

// play follows the steps on stacks, since a program may have more disks than a [Position].
func (p program) play(rule Rule) puzzles.ProgramCheck {
	count := len(p.names)
	stacks := make([][]int, count)
	for disk := p.disks; disk > 0; disk-- {
		stacks[0] = append(stacks[0], disk)
	}
	top := func(peg int) int {
		if len(stacks[peg]) == 0 {
			return noDisk
		}
		return stacks[peg][len(stacks[peg])-1]
	}
	check := puzzles.ProgramCheck{
		Reading: puzzles.Reading{Note: p.note, Length: len(p.steps)},
		Title:   title(p.disks, count, rule),
		Start:   joinInts(stacks[0], " ") + strings.Repeat("/-", count-1),
	}
	moves := pegs.Moves(p.steps)
	for i, step := range p.steps {
		disk := top(step.From)
		check.Illegal = rule.fault(step, count, disk, top(step.To))
		if said := p.said[i]; said != 0 && said != disk && disk != noDisk {
			check.Illegal = puzzles.Say("hanoi.program.named").Text("peg", pegs.Name(step.From)).Int("said", said).Int("top", disk)
		}
		if !check.Illegal.IsZero() {
			check.Typed = step.Label()
			break
		}
		stacks[step.From], stacks[step.To] = stacks[step.From][:len(stacks[step.From])-1], append(stacks[step.To], disk)
		check.Turns = append(check.Turns, moves[i:i+1:i+1])
	}
	if peg := slices.IndexFunc(stacks, func(stack []int) bool { return len(stack) == p.disks }); peg > 0 {
		check.EndsOn, check.Solved = pegs.Name(peg), peg == count-1
		check.AsFar = check.Solved || rule == Classic
	}
	return check
}
