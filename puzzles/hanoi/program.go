package hanoi

import (
	"cmp"
	"context"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi/internal/checker"
)

var _ puzzles.RunReader = (*Puzzle)(nil)

// Trace reads moves that start from a full tower, and works out its disks and pegs.
// Of several runs it reads the last.
func (*Puzzle) Trace(variant, text string) (puzzles.Reading, error) {
	game, err := gameOf(variant, nil)
	if err != nil {
		return puzzles.Reading{}, err
	}
	results, err := game.Check(text)
	if err != nil {
		return puzzles.Reading{}, book.Plain(err)
	}
	last := results[len(results)-1]
	if last.IsUnread() {
		return puzzles.Reading{}, book.Plain(puzzles.Refuse(last.Check.Illegal))
	}
	reading := noteEarlierRuns(last.Check.Reading, len(results))
	reading.From, err = Tower(last.Disks, last.Pegs, Rule(game.Rule))
	if err != nil {
		return puzzles.Reading{}, err
	}
	return reading, nil
}

// CheckProgram plays a program's output from a full tower, whose disks and pegs it works out.
// Of several runs it checks the last. It fails only on text that is no moves, or as [Puzzle.Solve] does.
func (z *Puzzle) CheckProgram(ctx context.Context, variant, output string) (puzzles.ProgramCheck, error) {
	checks, err := z.ReadRuns(ctx, variant, nil, output)
	if len(checks) == 0 {
		return puzzles.ProgramCheck{}, err
	}
	last := checks[len(checks)-1]
	if last.Start == "" {
		return puzzles.ProgramCheck{}, book.Plain(puzzles.Refuse(last.Illegal))
	}
	last.Reading = noteEarlierRuns(last.Reading, len(checks))
	return last, err
}

// noteEarlierRuns says that a reading is the last of so many, if there are several.
func noteEarlierRuns(last puzzles.Reading, runs int) puzzles.Reading {
	if runs > 1 {
		last.Note = puzzles.Lines(puzzles.Say("hanoi.program.last-run").Int("runs", runs), last.Note)
	}
	return last
}

// ReadRuns checks each run in a program's output, as [puzzles.RunReader] describes. Without a
// start, a run begins from a full tower of as many disks as it states, or else as its moves need.
func (z *Puzzle) ReadRuns(ctx context.Context, variant string, start puzzles.Position, text string) ([]puzzles.ProgramCheck, error) {
	game, err := gameOf(variant, start)
	if err != nil {
		return nil, err
	}
	results, err := game.Check(text)
	if err != nil {
		return nil, book.Plain(err)
	}
	rule := Rule(game.Rule)
	checks := make([]puzzles.ProgramCheck, len(results))
	for i, result := range results {
		checks[i] = result.Check
		if result.IsUnread() {
			continue
		}
		checks[i].From = start
		tower, tooLarge := Tower(result.Disks, result.Pegs, rule)
		if start == nil && tooLarge == nil {
			checks[i].From = tower
		}
		if start != nil && start != puzzles.Position(tower) {
			continue
		}
		fewest, fault := z.Count(ctx, result.Disks, result.Pegs, rule)
		if fewest.Moves != nil {
			checks[i].Shortest = puzzles.Distance{Moves: int(fewest.Moves.Int64()), Proved: fewest.Proved}
		}
		err = cmp.Or(err, fault)
	}
	return checks, err
}

// gameOf returns the game that begins at a start or, if that is nil, any under the variant's rule.
func gameOf(variant string, start puzzles.Position) (checker.Game, error) {
	if start != nil {
		return checker.Game{Rule: coreOf(start).Rule(), Start: coreOf(start).Stacks()}, nil
	}
	rule, err := ParseRule(variant)
	return checker.Game{Rule: rule.core()}, err
}
