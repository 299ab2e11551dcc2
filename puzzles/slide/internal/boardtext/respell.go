package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzletutor/puzzles/slide/internal/grid"
)

// split replaces each cell by the parts that cut returns for it, if there are several. It returns nil if there never are.
func (r run) split(between gap, cut func(cell) []string) (cells run) {
	if !slices.ContainsFunc(r, func(c cell) bool { return !c.isWord() && len(cut(c)) > 1 }) {
		return nil
	}
	cells = make(run, 0, 2*len(r))
	for _, c := range r {
		texts := cut(c)
		if c.isWord() || len(texts) < 2 {
			cells = append(cells, c)
			continue
		}
		parts := c.parts(texts)
		for i := range parts[1:] {
			parts[i+1].gap = between
		}
		cells = append(cells, parts...)
	}
	return cells
}

// parts returns a cell for each of some parts of a cell's text.
func (c cell) parts(texts []string) (parts run) {
	at := 0
	for _, text := range texts {
		at += strings.Index(c.text[at:], text)
		parts = append(parts, cell{text: text, tile: tileOf(text), gap: c.gap, source: c.source, start: c.start + at, line: c.line})
		at += len(text)
	}
	return parts
}

// dropSideWords keeps the longest part of each line, if that leaves equal rows.
func dropSideWords(r run) (cells run) {
	if !r.has(lineBreak) || !slices.ContainsFunc(r, cell.isWord) {
		return nil
	}
	for _, line := range r.cutAt(lineBreak) {
		row := line.longest()
		if len(row) < grid.MinSide {
			return nil
		}
		cells = cells.withLine(row)
	}
	if !areEqual(cells.cutAt(lineBreak)) {
		return nil
	}
	return cells
}

// splitJoined cuts at dashes and dots, if that gives tiles or equal rows. A date and "0.213" stay whole.
func splitJoined(r run) run {
	return r.split(dash, func(c cell) []string {
		isBlankAmongTiles := len(c.text) == 9 && !strings.Contains(c.text, "0") && strings.Count(c.text, "-") < 2 // "7132-4586"
		if c.tile != unread || isBlankAmongTiles {
			return nil
		}
		parts := strings.FieldsFunc(c.text, func(char rune) bool { return char == '-' || char == '.' })
		isOdd := func(part string) bool { return max(len(part), 2) != max(len(parts[0]), 2) }
		if slices.ContainsFunc(parts, isOdd) {
			return nil
		}
		return parts
	})
}

func splitPairs(r run) run {
	return r.split(packed, func(c cell) (texts []string) {
		if c.tile != unread || len(c.text)%2 == 1 || len(c.text) > 2*grid.MaxCells {
			return nil
		}
		for at := 0; at < len(c.text); at += 2 {
			texts = append(texts, c.text[at:at+2])
		}
		return texts
	})
}

// unpack reads a word as a cell for each character, if it is as long as a board of 3x3 or 4x4, or if as many as a square's rows, or half
// of the numbers, are as long. So "123 405" is unpacked, but the index of "102: 4 3 5" stays whole. Two digits are
// one tile, unless each row of a small board is so.
func unpack(r run) run {
	const most = 16
	var ofLength [most + 1]int
	for _, c := range r {
		if length := utf8.RuneCountInString(c.text); !c.isWord() && length <= most {
			ofLength[length]++
		}
	}
	numbers := len(r) - r.words()
	half := min(max((numbers+1)/2, 2), numbers) // but two, so that the count of "6609838 123857046" stays whole
	arePairs := ofLength[2] == len(r) && (len(r) == 2 || len(r) <= 5 && r.has(rowEnd))
	return r.split(packed, func(c cell) []string {
		text := c.text
		if len(text) == len("0x")+most {
			text = strings.TrimPrefix(text, "0x")
		}
		length := utf8.RuneCountInString(text)
		isOneTile := length < 3 || c.tile == 0 && text[0] != '0' // "12", "7-" or "none"
		isPacked := length == 9 || length == most || length < most && ofLength[length] >= min(length, half)
		isSize := len(text) == len("3x3") && text[1] == 'x' && text[0] == text[2]
		if isOneTile && !arePairs || !isPacked || isSize {
			return nil
		}
		return strings.Split(text, "")
	})
}

// readLetters wants an "a" and a "b", since "a" alone is a word, and "b" and "e" alone are blanks.
func readLetters(r run) run {
	letter := func(c cell) string { return strings.TrimPrefix(c.text, "0x") }
	has := func(wanted string) bool {
		return slices.ContainsFunc(r, func(c cell) bool { return letter(c) == wanted })
	}
	if !has("a") || !has("b") {
		return nil
	}
	cells := slices.Clone(r)
	for i, c := range cells {
		if len(letter(c)) == 1 && strings.ContainsAny(letter(c), "abcdef") {
			cells[i].tile = 10 + int(letter(c)[0]-'a')
		}
	}
	return cells
}

// dropIndexes takes off a first row that counts the columns, and a first column that counts the rows under it.
func dropIndexes(r run) (cells run) {
	var header run
	index := 0
	for _, row := range r.cutAt(lineBreak) {
		switch {
		case header != nil && len(row) == len(header)+1 && row[0].tile == index:
			cells = cells.withLine(row[1:])
			index++
		case len(row) > 1 && row.countsUp():
			header = row
			index = row[0].tile
		default:
			return nil
		}
	}
	return cells
}

// countsUp reports whether the cells count from 0 or from 1.
func (r run) countsUp() bool {
	for i, c := range r {
		if c.tile != r[0].tile+i {
			return false
		}
	}
	return r[0].tile == 0 || r[0].tile == 1
}

// withLine appends a row as a line of its own.
func (r run) withLine(row run) run {
	first := len(r)
	r = append(r, row...)
	r[first].gap = lineBreak
	return r
}

// stackSideBySide cuts rows that are several times as wide as they are many into squares, each with
// a blank. It leaves out captions, which are the lines with a word or with half as many cells.
func stackSideBySide(r run) (cells run) {
	rows := r.cutAt(lineBreak)
	widest := len(slices.MaxFunc(rows, byLength))
	rows = slices.DeleteFunc(rows, func(row run) bool { return row.words() > 0 || 2*len(row) <= widest })
	side := len(rows)
	if side < grid.MinSide || side > grid.MaxSide || widest <= side {
		return nil
	}
	if !slices.ContainsFunc(rows, run.hasBlank) {
		rows = withHolesFilled(rows)
	}
	width := len(rows[0])
	if width%side != 0 || !areEqual(rows) {
		return nil
	}
	for left := 0; left < width; left += side {
		for _, row := range rows {
			cells = cells.withLine(row[left : left+side])
		}
		if !cells[left*side:].hasBlank() {
			return nil
		}
	}
	return cells
}

// dropSigns leaves out dashes, stars and the like, where the blank is written more plainly, or where they part equal rows.
func dropSigns(r run) (cells run) {
	if !slices.ContainsFunc(r, cell.isSign) {
		return nil
	}
	cells = make(run, 0, len(r))
	var dropped gap
	for _, c := range r {
		c.gap |= dropped
		dropped = c.gap | dash
		if !c.isSign() {
			cells = append(cells, c)
			dropped = 0
		}
	}
	partsRows := cells.misfits() == 0 && cells.has(dash) && !cells.has(rowEnd) && areEqual(cells.cutAt(dash)) // "1 2 3 - 4 6 5"
	if !cells.longest().isPermutation() && !partsRows {                                                       // a sign may have stood for a missing tile
		return nil
	}
	return cells
}
