package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzletutor/puzzles/slide/internal/grid"
)

// These leniencies find a blank that is not written, but shown.

// fillEmptyCells finds the blank of a flat list on each line: two separators together, or one at just one of its ends.
func fillEmptyCells(r run) (cells run) {
	if r.hasBlank() || !r.has(separator) || r.has(slash) {
		return nil
	}
	for _, line := range r.cutAt(lineBreak) {
		followsTwo := func(c cell) bool { return c.gap&(twice|bracket) == twice }
		doubled := 1 + slices.IndexFunc(line[1:], followsTwo)
		opens := line[0].field() > 0
		closes := strings.ContainsAny(line.margin(), separatorSigns)
		switch {
		case slices.ContainsFunc(line[doubled+1:], followsTwo): // they may part rows, and do not say where the blank is
			return nil
		case doubled > 0:
			cells = append(cells, line.withBlankAt(doubled)...)
		case slices.ContainsFunc(line[1:], func(c cell) bool { return c.gap&separator == 0 }): // the separators are those of rows
			return nil
		case opens && !closes:
			cells = append(cells, line.withBlankAt(0)...)
		case closes && !opens:
			cells = append(cells, line.withBlankAt(len(line))...)
		default:
			return nil
		}
	}
	return cells
}

// fillShortRows puts a blank into each row that leaves out a place that the row below or above it has.
func fillShortRows(r run) (cells run) {
	rows := r.cutAt(rowEnd)
	if areEqual(rows) {
		return nil
	}
	cells = make(run, 0, len(r)+1)
	for i, row := range rows {
		at := max(row.gapBeside(rows[min(i+1, len(rows)-1)]), row.gapBeside(rows[max(i-1, 0)]))
		if at >= 0 {
			row = row.withBlankAt(at)
		}
		cells = append(cells, row...)
	}
	if len(cells) == len(r) {
		return nil
	}
	return cells
}

// gapBeside returns the place that a row leaves out of a full one, or -1. Places go by separators, or by where cells end
// or begin. A row that just stops short shows no blank, unless it has a separator or two spaces more after it.
func (r run) gapBeside(full run) int {
	if len(r)+1 != len(full) || len(full) > grid.MaxSide {
		return -1
	}
	for _, place := range []func(cell) int{cell.field, cell.rightColumn, cell.leftColumn} {
		same := func(a, b cell) bool { return place(a) == place(b) }
		at := 0
		for at < len(r) && same(r[at], full[at]) {
			at++
		}
		hasRoom := len(r.margin()) > len(full.margin()) && r.margin() != full.margin()+" "
		if (at < len(r) || hasRoom) && !same(full[0], full[1]) && slices.EqualFunc(r[at:], full[at+1:], same) {
			return at
		}
	}
	return -1
}

// withHolesFilled puts a blank wherever a row has no cell under or above one of another row.
func withHolesFilled(rows []run) (filled []run) {
	column := func(c cell) int { return utf8.RuneCountInString(c.source[:c.end()]) }
	var columns []int
	for _, c := range slices.Concat(rows...) {
		columns = append(columns, column(c))
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	if len(columns) > 2*len(rows[0]) { // the rows are not aligned
		return rows
	}
	for _, row := range rows {
		for at, wanted := range columns {
			if at == len(row) || row[at].text != "" && column(row[at]) != wanted {
				row = row.withBlankAt(at)
			}
		}
		filled = append(filled, row)
	}
	return filled
}

const separatorSigns = ",、・\t|│┃║"

// lead returns the text of a cell's row before it.
func (c cell) lead() string {
	before := c.source[:c.start]
	return before[strings.LastIndexAny(before, "/;+[({")+1:]
}

func (c cell) leftColumn() int { return len(c.lead()) }

func (c cell) rightColumn() int { return c.leftColumn() + len(c.text) }

// field counts the separators before a cell in its row.
func (c cell) field() (count int) {
	for _, char := range c.lead() {
		if gapOf(char)&separator != 0 {
			count++
		}
	}
	return count
}

// margin returns the spaces, separators and symbols after the last cell.
func (r run) margin() string {
	rest := r.last().source[r.last().end():]
	isMargin := func(char rune) bool {
		return strings.ContainsRune(" "+separatorSigns, char) || unicode.Is(unicode.So, char)
	}
	return rest[:len(rest)-len(strings.TrimLeftFunc(rest, isMargin))]
}

// withBlankAt returns a row with a blank inserted, and with plain gaps, since its separators now stand unevenly.
func (r run) withBlankAt(at int) run {
	blank := r[min(at, len(r)-1)]
	blank.text = ""
	blank.tile = 0
	cells := slices.Insert(slices.Clone(r), at, blank)
	for i := range cells[1:] {
		cells[i+1].gap = 0
	}
	return cells
}
