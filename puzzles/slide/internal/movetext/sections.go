package movetext

import (
	"cmp"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/printout"
	"puzzletutor/puzzles/slide/internal/boardtext"
	"puzzletutor/puzzles/slide/internal/grid"
)

// A section is the lines that give moves in one form, with the board that they start from. The
// programs of a class print in different forms: one board after another, directions, or tiles.
type section struct {
	printout.Span
	opening stretch   // its first with moves
	start   grid.Grid // for when it shows none
}

// readSections reads each section by itself. It returns nil unless there are several, and one solves its board.
func (task Task) readSections(o *output, text printout.Text) (all []Run) {
	for _, s := range o.sections(text, task.Start) {
		all = append(all, task.readSection(text, s)...)
	}
	if !slices.ContainsFunc(all, Run.isSolved) {
		return nil
	}
	return all
}

func (task Task) readSection(text printout.Text, s section) []Run {
	o, err := takeApart(string(text.Only(s.Span)))
	if err != nil {
		return []Run{unchecked(err, s.opening.first)}
	}
	showsOneBoard := len(o.boards) == 1
	if o.boards == nil && task.Start == (grid.Grid{}) {
		o.boards = []boardtext.Shown{{Board: s.start}}
	}
	runs, err := task.readWhole(o)
	if err != nil {
		runs = []Run{unchecked(err, s.opening.first)}
	}
	runs[0].followsOwnBoard = showsOneBoard
	return runs
}

// weightOf counts the legal moves of some runs, each that passes, and each further start that they show. Where
// a run only says the one before it in another form, as far as both go, it counts the shorter.
func weightOf(runs []Run) (weight int) {
	var before []puzzles.Move
	for i, run := range runs {
		singles := slices.Concat(run.Turns...)
		both := min(len(singles), len(before))
		hasOwnStart := i == 0 || run.followsOwnBoard || run.Start != runs[i-1].Start
		isRestated := !hasOwnStart && slices.Equal(singles[:both], before[:both])
		if isRestated {
			weight -= len(before) - both
		} else {
			weight += len(singles)
		}
		if !isRestated && run.passes() || i > 0 && run.followsOwnBoard {
			weight++
		}
		before = singles
	}
	return weight
}

// sections cuts the text that was taken apart, or returns nil if it has one section. The given start may be zero.
func (o *output) sections(text printout.Text, given grid.Grid) []section {
	if len(text) > printout.MostRereadBytes || o.recorded || !o.hasLines {
		return nil
	}
	c := cutter{text: text, lines: strings.SplitAfter(string(text), "\n"), given: given}
	if len(o.boards) > 0 {
		c.lastBoardLine = o.boards[len(o.boards)-1].Line
	}
	for _, s := range o.stretches() {
		c.take(s)
		if printout.CheckRuns(tooManyRuns, len(c.sections)) != nil {
			break
		}
	}
	if !text.MayReadIn(len(c.sections)) {
		return nil
	}
	return c.sections
}

// A cutter makes sections of a text's stretches, which it takes in order.
type cutter struct {
	text          printout.Text
	lines         []string
	given         grid.Grid // the start of every section, or zero
	lastBoardLine int
	sections      []section

	start     stretch // the last board that moves may start from
	moves     stretch // the last with moves
	boardLine int     // of a lone board since those, or 0
	listLine  int     // of a list since those that is about boards below it, or 0
}

func (c *cutter) take(s stretch) {
	start := cmp.Or(c.given, c.start.board)
	mayLookDown := c.given == grid.Grid{} && c.boardLine == 0 && s.last < c.lastBoardLine
	switch {
	case s.form == lone:
		c.start, c.boardLine = s, s.first
	case s.form == stepped && c.moves.form == stepped && !s.beginsPath(c.sections[len(c.sections)-1].opening, c.moves):
		c.moves, c.boardLine, c.listLine = s, 0, 0
	case s.form == stepped:
		c.start = s
		c.begin(s)
	case start != grid.Grid{} && s.givesMoves(c.lines, start, mayLookDown):
		c.begin(s)
	case s.form == directed && !s.isShort():
		c.listLine = cmp.Or(c.listLine, s.first)
	}
}

// begin begins a section for some moves. It does so after the last empty line since the moves before them, so that it has its heading.
func (c *cutter) begin(s stretch) {
	cut := 0
	if c.sections != nil {
		latest := min(cmp.Or(c.listLine, c.boardLine, s.first), len(c.lines))
		cut = len(strings.Join(c.lines[:afterEmptyLine(c.lines, c.moves.last, latest)-1], ""))
		c.sections[len(c.sections)-1].End = int32(cut)
	}
	c.sections = append(c.sections, section{printout.Between(cut, len(c.text)), s, cmp.Or(c.given, c.start.board)})
	c.moves, c.boardLine, c.listLine = s, 0, 0
}

// afterEmptyLine returns the number of the line after the last empty one between two, or else that of the later.
func afterEmptyLine(lines []string, earlier, later int) int {
	for line := later - 1; line > earlier; line-- {
		if strings.TrimSpace(lines[line-1]) == "" {
			return line + 1
		}
	}
	return later
}
