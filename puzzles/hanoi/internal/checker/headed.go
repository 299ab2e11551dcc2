package checker

import (
	"errors"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi/internal/towers"
	"puzzletutor/puzzles/internal/pegtext"
	"puzzletutor/puzzles/internal/printout"
	"puzzletutor/puzzles/internal/typed"
)

// checkHeaded checks each output of a text as if it had been sent alone. It returns nil
// unless at least half of them are whole outputs, and no heading is a move.
func (g Game) checkHeaded(text printout.Text, outputs []printout.Span) (all []Result) {
	whole := 0
	for _, output := range outputs {
		results, err := g.checkOutput(text.Only(output))
		line := text.Quote(output).Number
		switch {
		case err != nil:
			results = []Result{{Check: puzzles.ProgramCheck{Reading: typed.Unread(err, line)}}}
		case results[0].Check.FirstLine == line:
			return nil
		case results[0].isWholeOutput():
			whole++
		}
		all = append(all, results...)
	}
	areStages := len(all) == 3 && all[1].Check.Length == 1 && all[0].Check.Length == all[2].Check.Length // of one recursion
	if 2*whole < len(outputs) || areStages {
		return nil
	}
	return all
}

// checkOutput checks what one program printed.
func (g Game) checkOutput(text printout.Text) ([]Result, error) {
	if refusal := refuseBroken(text); refusal != nil {
		return nil, refusal
	}
	runs, err := g.readWhole(text)
	if err != nil {
		return nil, err
	}
	return g.checkRuns(runs)
}

// outputsOf joins each headed part that has no moves to the next, or else to the last, so that no line is left out.
func (g Game) outputsOf(text printout.Text) (outputs []printout.Span) {
	var next printout.Span
	for _, part := range text.Headed() {
		next.End = part.End
		if g.hasMoves(text.Only(part)) {
			outputs = append(outputs, next)
			next.Start = part.End
		}
	}
	if outputs != nil {
		outputs[len(outputs)-1].End = next.End
	}
	return outputs
}

// hasMoves reports whether a text is plainly a program's moves, even refused ones, and no prompt with a number or two.
func (g Game) hasMoves(text printout.Text) bool {
	results, err := g.checkOutput(text)
	if err != nil {
		refusal, isRefused := errors.AsType[*puzzles.Refusal](err)
		return isRefused && refusal.Recognised
	}
	return results[0].Pegs == towers.MinPegs || results[0].Check.Length >= printout.FewestRepeats
}

// IsUnread reports whether the run was refused, among others that were not. It then has no size.
func (r Result) IsUnread() bool { return r.Check.Start == "" }

// isWholeOutput reports whether a run is likely all of a program's, and no figures or single step.
func (r Result) isWholeOutput() bool {
	beginsWell := len(r.Check.Turns) > 1
	isAsLong := r.Check.Length > 1 && pegtext.IsTowersLength(r.Check.Length)
	return beginsWell && r.Check.EndsOn != "" || r.Pegs == towers.MinPegs && (beginsWell || isAsLong)
}

// isOneRun reports whether so many headings are only those of a run's steps or stages. It then runs on under
// the last, and is legal, is as long as a tower's, or has about one move for each.
func isOneRun(results []Result, headings, lastHeadingLine int) bool {
	if len(results) != 1 {
		return false
	}
	run := results[0].Check
	runsThrough := run.FirstLine < lastHeadingLine && lastHeadingLine <= run.LastLine
	return runsThrough && (run.Illegal.IsZero() || pegtext.IsTowersLength(run.Length) || run.Length < 2*headings)
}

func legalIn(results []Result) (legal int) {
	for _, result := range results {
		legal += len(result.Check.Turns)
	}
	return legal
}
