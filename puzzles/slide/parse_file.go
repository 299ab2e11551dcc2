package slide

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/typed"
	"puzzletutor/puzzles/slide/internal/grid"
)

var _ puzzles.FileReader = (*Puzzle)(nil)

// ReadFile finds the boards of a file: one to a line or a row to a line, with or
// without comments, sizes, counts and index columns, or as fields of CSV and JSON.
// A board that the file calls the goal becomes the goal of the board before it.
func (*Puzzle) ReadFile(variant string, lines iter.Seq[string]) iter.Seq[puzzles.Entry] {
	return func(yield func(puzzles.Entry) bool) {
		for found := range findBoards(lines) {
			entry := puzzles.Entry{Line: found.line, Note: found.note, Err: found.err}
			if entry.Err == nil {
				entry.Position, entry.Err = found.aimed(variant)
			}
			if !yield(entry) {
				return
			}
		}
	}
}

// A find is a board of a file, or the fault of what should have been one.
type find struct {
	board, goal Board
	line        int
	label       string // the heading, key or column that it stands under
	note        puzzles.Message
	err         error
}

func (f find) aimed(variant string) (puzzles.Position, error) {
	if variant == "" && f.goal != (Board{}) {
		variant = f.goal.String()
	}
	if variant == "" {
		return f.board, nil
	}
	return f.board.WithGoal(variant)
}

// A fileScanner takes a file statement by statement.
type fileScanner struct {
	found   []find // ready to be handed over
	start   *find  // called the start, so that its goal may follow
	rows    block
	header  *block // the size or count that came before the rows
	heading string // of the next board
	table   table
	boards  int
	passed  find // the first heading, which is a fault if no board ever follows
}

func findBoards(lines iter.Seq[string]) iter.Seq[find] {
	return func(yield func(find) bool) {
		s := fileScanner{table: table{lead: -1}}
		handOver := func() bool {
			ready := s.found
			s.found = s.found[:0]
			return !slices.ContainsFunc(ready, func(f find) bool { return !yield(f) })
		}
		for statement := range typed.Statements(lines) {
			if len(statement.Text) <= mostBytes {
				s.take(statement)
			} else if !s.takeLong(statement, handOver) {
				return
			}
			if !handOver() {
				return
			}
		}
		s.finish()
		handOver()
	}
}

var (
	// A heading ends in a colon, names a figure, numbers a case, or is a word for a board.
	headingPattern = regexp.MustCompile(`^[^\d/]*\d*[^\d/]*:$|^[\pL_][\pL_ ]*[:=] *(?:[\d.,]+ ?\pL*|[\pL ]+)$` +
		`|^(?:(?:puzzle|board|case|test|test case|problem|example|step|move|no\.?|問題?|第|盤面|例) ?#?\d+[問.]?` +
		`|(?:(?:start|initial|goal|target|final) ?)?(?:boards?|puzzles?|states?|positions?|tiles|scrambles?)?|盤面|問題|初期状態|ゴ-ル)$`)
	startPattern = regexp.MustCompile(`start|init|source|初期|開始|スタ-ト`)
	goalPattern  = regexp.MustCompile(`goal|target|final|ゴ-ル|目標|完成|最終`)
)

func (s *fileScanner) take(statement typed.Statement) {
	if statement.Text == "" {
		if s.rows.endsAtGap() {
			s.endRows()
		}
		return
	}
	if board, ok := readOwnNotation(statement.Text); ok {
		s.endRowsBefore(board)
		s.add(find{board: board, line: statement.Line})
		return
	}
	text := fold(statement.Text)
	if row, ok := s.readRow(text); ok {
		s.takeRow(row, text, statement.Line)
		return
	}
	if bare := strings.Trim(text, " \t\"*=-_#,;"); len(text) < 100 && headingPattern.MatchString(bare) || s.boards == 0 && s.table.takeHeader(text) {
		if !s.rows.isHeader() {
			s.endRows()
		}
		if s.heading = bare; s.passed.line == 0 {
			s.passed = find{line: statement.Line, err: refuse(puzzles.Say("slide.board.empty"))}
		}
		return
	}
	finds := s.table.read(text)
	if rows := len(s.rows.lines); finds[0].err != nil && rows > 0 && rows < s.rows.width && countNumbers(text) > 1 && countNumbers(text) <= s.rows.width && !strings.Contains(text, "/") {
		s.rows.add(nil, text, statement.Line) // a row with a slip in it
		return
	}
	s.endRowsBefore(finds[0].board)
	for _, found := range finds {
		found.line = statement.Line
		s.add(found)
	}
}

// takeLong takes a list that is too long for one board item by item, and stops when handOver says so.
func (s *fileScanner) takeLong(statement typed.Statement, handOver func() bool) bool {
	s.endRows()
	items := listItems(fold(statement.Text), 0)
	if len(items) == 0 {
		s.add(find{line: statement.Line, err: refuseTooLongBoard()})
	}
	return !slices.ContainsFunc(items, func(item string) bool {
		for _, found := range s.table.read(item) {
			found.line = statement.Line
			s.add(found)
		}
		return !handOver()
	})
}

// readRow returns the cells of a line that is too short to be a board by itself, or may be.
// A ruled line is a row of none.
func (s *fileScanner) readRow(text string) (cells []int, ok bool) {
	widest := grid.MaxSide + 1 // so that a board that is just too large is called that
	if stated := s.rows.cells; s.rows.isHeader() {
		widest = max(widest, stated[len(stated)-1])
	} else if len(s.rows.lines) > 0 {
		widest = max(widest, s.rows.width)
	}
	if cells, ok = plainCells(text); ok || len(text) > 100 {
		return cells, ok && len(cells) <= widest && !packedPattern.MatchString(text)
	}
	lines := splitRows(strings.Join(strings.Fields(withoutComment(text)), " "))
	if len(lines) == 0 {
		return nil, strings.ContainsAny(text, "-=─━═")
	}
	rows, err := readRows(lines)
	if err != nil || len(rows) > 1 || labelPattern.MatchString(text) && len(rows[0]) < grid.MinSide {
		return nil, false
	}
	return rows[0], len(rows[0]) <= widest && (len(s.rows.lines) > 0 || slices.Max(rows[0]) > 0)
}

func (s *fileScanner) takeRow(cells []int, text string, line int) {
	switch {
	case len(cells) == 0:
		return
	case s.rows.heads(cells):
		header := s.rows
		s.header, s.rows = &header, block{}
	case s.rows.endsBefore(cells):
		s.endRows()
	}
	if label := labelPattern.FindString(text); label != "" && len(s.rows.lines) == 0 {
		s.heading = label
	}
	s.rows.add(cells, withoutComment(text), line)
}

// endRowsBefore ends the rows in hand at a line that is a board by itself.
func (s *fileScanner) endRowsBefore(board Board) {
	if s.rows.isHeader() && (s.boards == 0 || slices.Contains(s.rows.cells, board.grid.Width)) {
		header := s.rows
		s.header, s.rows = &header, block{}
	}
	s.endRows()
}

func (s *fileScanner) endRows() {
	rows := s.rows
	if s.rows = (block{}); len(rows.lines) == 0 {
		return
	}
	found := find{line: rows.first}
	found.board, found.err = parseFor(rows.text(), grid.Size{})
	// Rows that were cut short may be a smaller board by chance.
	if h := s.header; h != nil && found.err == nil && h.width == 1 && h.cells[len(h.cells)-1] == rows.width && len(rows.lines) < rows.width && len(rows.lines) > 1 {
		found.err = refuse(puzzles.Say("slide.read.rows-missing").Int("size", rows.width).Count(len(rows.lines)))
	}
	s.add(found)
}

func (s *fileScanner) add(found find) {
	if found.label == "" {
		found.label = s.heading
	}
	if s.header != nil && found.note.IsZero() {
		found.note = sayPassed(s.header.text())
	}
	s.heading, s.header = "", nil
	s.boards++
	start := s.start
	if s.start = nil; start != nil {
		if found.err == nil && goalPattern.MatchString(found.label) {
			start.goal = found.board
			s.found = append(s.found, *start)
			return
		}
		s.found = append(s.found, *start)
	}
	if found.label != "" && found.err == nil && found.goal == (Board{}) && startPattern.MatchString(found.label) {
		s.start = &found
	} else {
		s.found = append(s.found, found)
	}
}

func (s *fileScanner) finish() {
	if closing := s.boards > 0 && slices.Equal(s.rows.cells, []int{0}); !closing { // a judge's input may end in "0"
		s.endRows()
	}
	if s.start != nil {
		s.found = append(s.found, *s.start)
	}
	if s.boards == 0 && s.passed.line > 0 {
		s.found = append(s.found, s.passed)
	}
}

func sayPassed(text string) puzzles.Message {
	return puzzles.Say("slide.read.passed").Quote("text", text)
}

var (
	// A "#" or "//" with no word after it may be the blank, or an empty row's end.
	commentPattern = regexp.MustCompile(`(?s)(?:\s#|//|\s--|\s%).*\pL.*|[\])}],?\s*(?:#|//).*|\s// .*`)
	// packedPattern finds a whole board that is written without spaces.
	packedPattern = regexp.MustCompile(`\d{9}|^\s*(?:0[1-3]{3}|[1-3]0[1-3]{2}|[1-3]{2}0[1-3]|[1-3]{3}0)\s*$`)
	labelPattern  = regexp.MustCompile(`^\s*["']?\pL[\pL_ ]*\d?["']? ?[:=]`)
)

func withoutComment(line string) string {
	if at := commentPattern.FindStringIndex(line); at != nil && !strings.Contains(line, "\n") {
		return line[:at[0]+len(line[at[0]:])-len(strings.TrimLeft(line[at[0]:], "])}"))]
	}
	return line
}
