package slide

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/grid"
)

// readBoard reads folded text that is a board and nothing else.
func readBoard(text string, size grid.Size) (Board, error) {
	if match := statedSizePattern.FindStringSubmatch(text); match != nil {
		size, text = grid.Size{Width: int(match[1][0] - '0'), Height: int(match[2][0] - '0')}, text[len(match[0]):]
	}
	lines := splitRows(text)
	if rows, ok := packedRows(lines); ok {
		return assemble(rows, size)
	}
	rows, err := readRows(lines)
	if err != nil {
		return Board{}, err
	}
	board, err := assemble(rows, size)
	if err == nil || slices.Contains(slices.Concat(rows...), 0) {
		return board, err
	}
	// Without a written blank, an empty cell or a gap in a column is the blank.
	for _, fill := range []func([]string) []string{fillEmptyCells, fillAlignedGap} {
		rows, _ := readRows(fill(lines))
		if board, err := assemble(rows, size); err == nil {
			return board, nil
		}
	}
	return Board{}, err
}

var statedSizePattern = regexp.MustCompile(`^\s*([2-6]) ?[x×] ?([2-6])\s*[:\n]`)

// rewrites take away what surrounds a board, and turn whatever ends a row into a line break.
var rewrites = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?m)^(?:>+|-#) `), ""},                                        // quotation, small print
	{regexp.MustCompile(`(?s)^\s*(?:\|\||\*\*)(.*)(?:\|\||\*\*)\s*$`), "$1"},           // spoiler, bold
	{regexp.MustCompile(`^\s*\pL[\pL_ ]*\d? ?(?::=|[:=])`), ""},                        // board =
	{regexp.MustCompile(`(?:\w+\.)?(?:array|tensor)|,\s*dtype=[\w.]+`), ""},            // numpy
	{regexp.MustCompile(`(?:\[\d*\])+u?int\d*`), ""},                                   // Go
	{regexp.MustCompile(`([,\[(]\s*)(?:" ?"|' ?')`), "${1}_"},                          // an empty string
	{regexp.MustCompile("[\"'`“”‘’「」。\u20e3]"), ""},                                    // quotes, keycaps
	{regexp.MustCompile(`[│┃║]`), "|"},                                                 // box drawing
	{regexp.MustCompile(`\+[-=+]{2,}\+|[\x{2500}-\x{257f}]+`), "\n"},                   // ruled lines
	{regexp.MustCompile(`(?m)^[-=:| ]*[-=]{3}[-=:| ]*$|\|(?: ?:?-{3,}:? ?\|)+`), "\n"}, // table rules
	{regexp.MustCompile(`\[ ?\]`), "[_]"},                                              // an empty box
	{regexp.MustCompile(`[、・]`), ","},
}

var (
	boxedCellsPattern = regexp.MustCompile(`^(?:\s*\[ ?[^\s,\[\]]{1,2} ?\])+\s*$`)
	listBreakPattern  = regexp.MustCompile(`[\])}]\s*,?\s*[\[({]`)
	crowdedPattern    = regexp.MustCompile(`[^\s|][ ,]+[^\s|]`)
	brackets          = strings.NewReplacer("[", " ", "]", " ", "(", " ", ")", " ", "{", " ", "}", " ")
	rowEnds           = strings.NewReplacer("/", "\n", ";", "\n", `\`, "\n")
)

// splitRows returns the text of each row.
func splitRows(text string) []string {
	for _, rewrite := range rewrites {
		text = rewrite.pattern.ReplaceAllString(text, rewrite.with)
	}
	if !boxedCellsPattern.MatchString(text) {
		text = listBreakPattern.ReplaceAllString(text, "\n")
	}
	lines := nonEmpty(strings.Split(rowEnds.Replace(brackets.Replace(text)), "\n"))
	if len(lines) == 1 && crowdedPattern.MatchString(lines[0]) {
		return nonEmpty(strings.Split(lines[0], "|")) // the pipes part rows, not cells
	}
	return lines
}

func nonEmpty(lines []string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, " \t,|") == "" })
}

const blankSigns = "_x×*.-□■空?#○◯●·☐⬜⬛"

var blankWords = []string{"-1", "b", "blank", "empty", "gap", "space", "none", "null", "nil", "nan", "空白", "空き", "空欄"}

var (
	numberPattern = regexp.MustCompile(`^(\d{1,3})(?:\.0*)?$`)
	dashedPattern = regexp.MustCompile(`^\d{1,2}(?:-(?:\d{1,2}|[_x*]))+$`)
	cellPattern   = regexp.MustCompile(`[^\s,|]+`)
	digitsPattern = regexp.MustCompile(`^\d+$`)
)

func readRows(lines []string) ([][]int, error) {
	rows := make([][]int, len(lines))
	for i, line := range lines {
		for _, word := range cellPattern.FindAllString(line, -1) {
			cells := []string{word}
			if dashedPattern.MatchString(word) {
				cells = strings.Split(word, "-")
			}
			for _, cell := range cells {
				tile, err := readCell(cell)
				if err != nil {
					return nil, err
				}
				rows[i] = append(rows[i], tile)
			}
		}
	}
	return rows, nil
}

func readCell(cell string) (int, error) {
	if match := numberPattern.FindStringSubmatch(cell); match != nil {
		return strconv.Atoi(match[1])
	}
	switch {
	case strings.Trim(cell, blankSigns) == "", slices.Contains(blankWords, cell):
		return 0, nil
	case digitsPattern.MatchString(cell):
		return 0, puzzles.Refuse(puzzles.Say("slide.board.run-together").Quote("text", cell))
	default:
		return 0, puzzles.Refuse(puzzles.Say("slide.board.unreadable").Quote("text", cell))
	}
}

// packedRows reads a board of up to 16 cells with one character for each, as in
// "812043765", "123 456 780" or "0xfe169b4c0a73d852".
func packedRows(lines []string) (rows [][]int, ok bool) {
	words := cellPattern.FindAllString(strings.Join(lines, " "), -1)
	if len(words) == 0 || len(lines) > 1 && len(words) != len(lines) {
		return nil, false
	}
	if len(words) == 1 && len(words[0]) == len("0x")+16 {
		words[0] = strings.TrimPrefix(words[0], "0x")
	}
	cells, highest := 0, 0
	for _, word := range words {
		var row []int
		for _, sign := range word {
			tile := strings.IndexRune("0123456789abcdef", sign)
			if tile < 0 && !strings.ContainsRune(blankSigns, sign) {
				return nil, false
			}
			row, highest = append(row, max(tile, 0)), max(highest, tile)
		}
		if len(row) < grid.MinSide {
			return nil, false
		}
		rows, cells = append(rows, row), cells+len(row)
	}
	// Digits alone reach only to 9, and a short word of the letters a to f is just a word.
	return rows, cells >= 4 && cells <= 16 && (highest > 9) == (cells > 10)
}

// fillEmptyCells writes the blank between two separators that have nothing between them.
func fillEmptyCells(lines []string) []string {
	all := strings.Join(lines, "\n")
	at := slices.IndexFunc([]rune("\t|,"), func(r rune) bool { return strings.ContainsRune(all, r) })
	if at < 0 {
		return lines
	}
	separator := "\t|,"[at : at+1]
	table := make([][]string, len(lines))
	opens, closes := true, true
	for i, line := range lines {
		table[i] = strings.Split(line, separator)
		opens = opens && strings.TrimSpace(table[i][0]) == ""
		closes = closes && strings.TrimSpace(table[i][len(table[i])-1]) == ""
	}
	// Separators that open or close every row are borders; a flat list has them only in pairs.
	if len(lines) == 1 && opens != closes {
		opens, closes = false, false
	}
	filled := make([]string, len(lines))
	for i, cells := range table {
		for j, cell := range cells {
			if border := opens && j == 0 || closes && j == len(cells)-1; !border && strings.TrimSpace(cell) == "" {
				cell = "_"
			}
			filled[i] += cell + " "
		}
	}
	return filled
}

// fillAlignedGap writes the blank where a row leaves out one of the columns in
// which the other rows end their numbers. A row that just stops short shows no gap.
func fillAlignedGap(lines []string) []string {
	if len(lines) < grid.MinSide {
		return lines
	}
	filled := slices.Clone(lines)
	for i, line := range lines {
		short := cellPattern.FindAllStringIndex(line, -1)
		full := cellPattern.FindAllStringIndex(lines[(i+1)%len(lines)], -1)
		if len(short)+1 != len(full) {
			continue
		}
		ends := func(a, b []int) bool { return a[1] == b[1] }
		for gap := range short {
			if slices.EqualFunc(short[:gap], full[:gap], ends) && slices.EqualFunc(short[gap:], full[gap+1:], ends) {
				filled[i] = line[:short[gap][0]] + "_ " + line[short[gap][0]:]
			}
		}
	}
	return filled
}
