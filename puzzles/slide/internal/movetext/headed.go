package movetext

import (
	"slices"

	"puzzletutor/puzzles/internal/printout"
	"puzzletutor/puzzles/slide/internal/boardtext"
	"puzzletutor/puzzles/slide/internal/grid"
)

// A submission is the text under a heading, read as if it had been sent alone.
type submission struct {
	printout.Span
	boards []boardtext.Shown
	runs   []Run // one that is unchecked, if it is refused
	isOwn  bool  // it has a start of its own, or else moves from the given one
}

// readHeaded reads the text under each heading by itself, and weighs the runs. It
// returns nil unless that gives several submissions.
func (task Task) readHeaded(text printout.Text) (all []Run, weight int) {
	var joined []submission // one that was joined from several parts has no runs, and is read again
	var last submission     // of the parts that have something of their own
	for _, part := range text.Headed() {
		next := task.readSubmission(text, part)
		if joined == nil || next.isOwn && last.isOwn && last.endsBefore(next) {
			joined = append(joined, next)
		} else {
			joined[len(joined)-1] = submission{Span: printout.Span{Start: joined[len(joined)-1].Start, End: part.End}}
		}
		if next.isOwn {
			last = next
		}
	}
	if len(joined) < 2 {
		return nil, 0
	}
	for _, s := range joined {
		if s.runs == nil {
			s = task.readSubmission(text, s.Span)
		}
		all = append(all, s.runs...)
		weight += weightOf(s.runs)
	}
	return all, weight
}

// isOneOutput reports whether a text is better read whole than by its headings, whose runs have that
// weight. They may be those of one solution's stages, or the first may give the goal of all the others.
func isOneOutput(whole, headed []Run, weight int) bool {
	lastPart := headed[len(headed)-1].FirstLine
	runsThrough := whole[0].FirstLine < lastPart && whole[0].LastLine >= lastPart
	switch {
	case headed[0].passes(): // the next start may be one move from the goal
		return false
	case len(whole) == 1 && !whole[0].isIllegal() && runsThrough:
		return true
	}
	return weightOf(whole) >= weight && (len(whole) == 1 || headed[0].isUnchecked())
}

func (task Task) readSubmission(text printout.Text, part printout.Span) submission {
	line := text.Quote(part).Number
	o, err := takeApart(string(text.Only(part)))
	if err != nil { // such as a stack overflow
		return submission{Span: part, runs: []Run{unchecked(err, line)}, isOwn: true}
	}
	s := submission{Span: part, boards: o.boards}
	if task.hasStart(o) {
		s.runs, err = task.readWhole(o)
	}
	if err != nil {
		s.runs = []Run{unchecked(err, line)}
	}
	isStart := func(shown boardtext.Shown) bool { return !isGoal(shown.Board, grid.Goal(shown.Board.Size)) }
	opensWithDirection := len(o.tokens) > 0 && o.tokens[0].isDirection()
	isHeadingAMove := opensWithDirection || err == nil && s.runs != nil && s.runs[0].FirstLine == line
	s.isOwn = (slices.ContainsFunc(o.boards, isStart) || s.hasMoves()) && !isHeadingAMove
	return s
}

// hasMoves reports whether a submission has more moves than the caption of a board does.
func (s submission) hasMoves() bool {
	return slices.ContainsFunc(s.runs, func(run Run) bool {
		return len(run.Turns) > 1 && s.boards != nil || run.Length >= printout.FewestRepeats
	})
}

// endsBefore reports whether the next heading begins another output. One
// without moves is only the start of the next, if that goes on from its board.
func (s submission) endsBefore(next submission) bool {
	if s.hasMoves() || !next.hasMoves() {
		return s.hasMoves()
	}
	leadsToNext := func(shown boardtext.Shown) bool {
		return len(next.boards) > 0 && (shown.Board == next.boards[0].Board || isNextTo(shown.Board, next.boards[0].Board))
	}
	return !slices.ContainsFunc(s.boards, leadsToNext)
}
