package boardtext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzletutor/puzzles/slide/internal/grid"
)

// Any signs may part the tiles of a board, if the same stand between all the cells of a row, and the same between all rows:
//
//	7; 2; 4 -- 5; *; 6 -- 8; 3; 1
//
// Where no tile is 0, the blank is in the one place that has the signs of two.

// leastPunctuated is the shortest side that can be read so. A sign that comes only once may be a slip of the finger.
const leastPunctuated = 3

// A punctuated run is its numbers, and the text before, between and after them.
type punctuated struct {
	numbers run
	around  []string
}

// An arrangement is a way to put numbers in rows. A flat list is one row.
type arrangement struct {
	width int
	blank int // the index of the number that it comes before, or else numberedBlank
}

// numberedBlank says that the blank is one of the numbers.
const numberedBlank = -1

// readByPunctuation returns the cells of a run that has the numbers of one board, if just one arrangement fits its signs.
func readByPunctuation(r run) run {
	numbers := r.numbers()
	if numbers == nil {
		return nil
	}
	p := punctuated{numbers, r.textAround(numbers)}
	fitting := slices.DeleteFunc(arrangementsOf(numbers), func(a arrangement) bool { return !p.fits(a) })
	if len(fitting) != 1 {
		return nil
	}
	blank, first, last := fitting[0].blank, numbers[0], numbers.last()
	before := slices.DeleteFunc(slices.Clone(r), func(c cell) bool {
		return c.line > first.line || c.line == first.line && (c.end() > first.start || c.isSign() || blank == 0)
	})
	after := slices.DeleteFunc(slices.Clone(r), func(c cell) bool {
		return c.line < last.line || c.line == last.line && (c.start < last.end() || c.isSign() || blank == len(numbers))
	})
	board := fitting[0].arrange(numbers)
	if len(before) == 0 || before.last().line < first.line {
		board[0].gap |= lineBreak
	}
	return slices.Concat(before, board, after)
}

func arrangementsOf(numbers run) (all []arrangement) {
	cells, firstBlank, lastBlank := len(numbers)+1, 0, len(numbers)
	if numbers.hasBlank() {
		cells, firstBlank, lastBlank = len(numbers), numberedBlank, numberedBlank
	}
	for width := leastPunctuated; width <= cells; width++ {
		isPossible := cells%width == 0 && cells/width >= leastPunctuated || width == cells
		for blank := firstBlank; isPossible && blank <= lastBlank; blank++ {
			all = append(all, arrangement{width, blank})
		}
	}
	return all
}

// arrange returns the numbers and the blank, with plain gaps.
func (a arrangement) arrange(numbers run) run {
	cells := slices.Clone(numbers)
	if a.blank != numberedBlank {
		from := a.blank - a.blank%a.width
		to := from + a.width - 1
		cells = slices.Concat(numbers[:from], numbers[from:to].withBlankAt(a.blank-from), numbers[to:])
	}
	for i := 1; i < len(cells); i++ {
		switch {
		case cells[i].line != cells[i-1].line:
			cells[i].gap = lineBreak | cells[i].gap&bracket
		case i%a.width == 0:
			cells[i].gap = slash
		default:
			cells[i].gap = 0
		}
	}
	return cells
}

// numbers returns a cell for each number of a run, even if signs join it to others. It is nil unless they are one board's.
func (r run) numbers() (numbers run) {
	var seen tileSet
	for _, c := range r {
		if c.isWord() || c.text == "-1" {
			continue
		}
		for _, number := range c.parts(strings.FieldsFunc(c.text, func(char rune) bool { return !unicode.IsDigit(char) })) {
			if len(number.text) > 2 || !seen.add(number.tile) {
				return nil
			}
			numbers = append(numbers, number)
		}
	}
	if len(numbers) <= longestShortRow || len(numbers) > grid.MaxCells || !seen.isBoardOf(len(numbers)) {
		return nil
	}
	return numbers
}

// textAround returns what stands before, between and after some of a run's cells. At the ends, that is the rest of their line.
func (r run) textAround(cells run) []string {
	around := []string{cells[0].source[:cells[0].start]}
	for i, c := range cells {
		rest := strings.TrimSuffix(c.source[c.end():], "\n")
		switch {
		case i+1 == len(cells):
		case cells[i+1].line == c.line:
			rest = c.source[c.end():cells[i+1].start]
		default:
			for _, other := range r {
				if other.line > c.line && other.line < cells[i+1].line {
					rest += other.text
				}
			}
			rest += "\n" + cells[i+1].source[:cells[i+1].start]
		}
		around = append(around, rest)
	}
	return around
}

// A joint is what stands between two cells of a row, or between two rows.
type joint struct {
	signs    string // without spaces
	shortest int    // its length with spaces, which padding may increase; 0 until one is seen
}

func signsOf(text string) string { return strings.ReplaceAll(text, " ", "") }

// admit reports whether a text has the joint's signs. The first that it is given sets those.
func (j *joint) admit(text string) bool {
	if j.shortest == 0 {
		*j = joint{signsOf(text), len(text)}
		return !hasLetter(text)
	}
	j.shortest = min(j.shortest, len(text))
	return signsOf(text) == j.signs
}

// labelEnd matches a line up to the end of its label, as in "board: _ 1 2".
var labelEnd = regexp.MustCompile(`^.*\pL\pL *[:=]?`)

// fits reports whether the signs are those of an arrangement.
func (p punctuated) fits(a arrangement) bool {
	var inRow, ofRows joint
	jointBefore := func(place int) *joint {
		if place%a.width == 0 {
			return &ofRows
		}
		return &inRow
	}
	for i := 1; i < len(p.numbers); i++ {
		place := i
		if a.blank != numberedBlank && i > a.blank {
			place++
		}
		if i != a.blank && !jointBefore(place).admit(p.around[i]) {
			return false
		}
	}
	isFlat := ofRows.shortest == 0
	if !isFlat && inRow.signs == ofRows.signs {
		return false
	}
	lineEnd, lineStart, isInLines := strings.Cut(ofRows.signs, "\n")
	if !isInLines {
		lineEnd = ""
	}
	// At an end of the board, an empty place could be the signs that each row has, as in "1,2,3, / 4,5,6, / 7,8,".
	mayEndEmpty := !isFlat && (isInLines || inRow.signs == "" || !strings.Contains(ofRows.signs, inRow.signs))
	switch a.blank {
	case numberedBlank:
		return true
	case 0:
		return showsBlank(joint{signs: lineStart}, labelEnd.ReplaceAllString(p.around[0], ""), inRow, mayEndEmpty)
	case len(p.numbers):
		return showsBlank(inRow, p.around[a.blank], joint{signs: lineEnd}, mayEndEmpty)
	}
	return showsBlank(*jointBefore(a.blank), p.around[a.blank], *jointBefore(a.blank + 1), !isFlat)
}

// showsBlank reports whether a text is two joints with a blank between them. An
// empty one shows in their signs, or else in more spaces than they have together.
func showsBlank(before joint, text string, after joint, mayBeEmpty bool) bool {
	written, opens := strings.CutPrefix(signsOf(text), before.signs)
	written, closes := strings.CutSuffix(written, after.signs)
	if !opens || !closes {
		return false
	}
	if written == "" {
		isMarked := func(j joint) bool { return j.signs != "" || j.shortest == 0 }
		return mayBeEmpty && (isMarked(before) && isMarked(after) || len(text) > before.shortest+after.shortest)
	}
	standsApart := len(text) >= len(written)+min(before.shortest, 1)+min(after.shortest, 1) // unlike the full stop in "7 8."
	written = strings.TrimFunc(written, func(char rune) bool { return gapOf(char)&separator != 0 })
	return standsApart && (written == "[]" || written != "" && tileOf(written) == 0)
}
