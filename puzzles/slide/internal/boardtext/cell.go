package boardtext

import (
	"bytes"
	"slices"
	"strings"

	"puzzletutor/puzzles/slide/internal/grid"
)

// A gap is the set of separators that stand between two cells. Plain spaces are the empty set.
type gap uint16

const (
	lineBreak gap = 1 << iota
	slash         // also a ruled line
	semicolon
	opening
	closing
	quote
	tab
	bar
	dash // also an arrow, or any other sign
	wide // three spaces or more
	comma
	twice  // the same separator again
	nested // a second bracket that opens, or a second that closes
	packed // nothing at all, as in "123"

	rowEnd    = lineBreak | slash | semicolon
	bracket   = opening | closing
	separator = comma | tab | bar
)

// isLike reports whether two gaps differ only in their spaces.
func (g gap) isLike(other gap) bool { return g&^wide == other&^wide }

// The tiles of cells that are neither a number nor a blank.
const (
	unread = -1 // it may be several tiles, as "9abc" is, or a slip
	word   = -2
)

// A cell is a tile, the blank or a word, as it was written.
type cell struct {
	text   string
	tile   int
	gap    gap    // what stands before it
	source string // its whole line, folded
	start  int    // its first byte there
	line   int
}

func (c cell) end() int { return c.start + len(c.text) }

func (c cell) isTile() bool { return c.tile >= 0 }

func (c cell) isWord() bool { return c.tile == word }

// isSign reports whether a cell is written as a blank that may be mere punctuation.
func (c cell) isSign() bool {
	return c.text != "" && c.gap != packed && strings.Trim(c.text, "-*#.?") == ""
}

func (c cell) endsLabel() bool { return c.text == ":" || c.text == "=" }

// A run is cells that follow each other, on one line or on several.
type run []cell

func (r run) last() cell { return r[len(r)-1] }

// has reports whether one of the separators stands between two of the cells.
func (r run) has(kinds gap) bool {
	return len(r) > 1 && slices.ContainsFunc(r[1:], func(c cell) bool { return c.gap&kinds != 0 })
}

// separators counts the different gaps between the cells.
func (r run) separators() int {
	seen := make([]gap, 0, 4)
	for _, c := range r[1:] {
		if !slices.ContainsFunc(seen, c.gap.isLike) {
			seen = append(seen, c.gap)
		}
	}
	return len(seen)
}

func (r run) hasTile(tile int) bool {
	return slices.ContainsFunc(r, func(c cell) bool { return c.tile == tile })
}

func (r run) hasBlank() bool { return r.hasTile(0) }

func (r run) tiles() []int {
	tiles := make([]int, len(r))
	for i, c := range r {
		tiles[i] = c.tile
	}
	return tiles
}

func (r run) words() (count int) {
	for _, c := range r {
		if c.isWord() {
			count++
		}
	}
	return count
}

// misfits counts the cells that a board of so many cannot have: repeated tiles, those too high, and words.
func (r run) misfits() int {
	var seen tileSet
	seen.addAll(r)
	return len(r) - seen.countUpTo(len(r))
}

// isPermutation reports whether a run has every tile once, and a blank.
func (r run) isPermutation() bool { return r.hasBlank() && r.misfits() == 0 && !r.hasTile(len(r)) }

// cutWhere cuts a run before each cell that begins a part.
func (r run) cutWhere(begins func(previous, c cell) bool) (parts []run) {
	parts = make([]run, 0, min(len(r), 8))
	start := 0
	for i := 1; i <= len(r); i++ {
		if i == len(r) || begins(r[i-1], r[i]) {
			parts = append(parts, r[start:i])
			start = i
		}
	}
	return parts
}

// cutAt cuts a run at each gap with one of those separators, or for 0 at each gap of spaces alone.
func (r run) cutAt(kinds gap) []run {
	return r.cutWhere(func(_, c cell) bool { return c.gap&kinds != 0 || c.gap.isLike(0) && kinds == 0 })
}

// longest returns the longest part of a run that has no word.
func (r run) longest() (longest run) {
	start := 0
	for i, c := range r {
		if c.isWord() {
			start = i + 1
		} else if i+1-start > len(longest) {
			longest = r[start : i+1]
		}
	}
	return longest
}

func byLength(a, b run) int { return len(a) - len(b) }

func areEqual(rows []run) bool {
	return !slices.ContainsFunc(rows, func(row run) bool { return len(row) != len(rows[0]) })
}

const (
	fewestCells = grid.MinSide * grid.MinSide
	mostCounted = 2 * grid.MaxCells // so that a board that is somewhat too large can be called that
)

// A tileSet has a 1 for each tile that was seen.
type tileSet [mostCounted + 1]byte

// add reports whether the tile is one, and is new.
func (s *tileSet) add(tile int) bool {
	if tile < 0 || tile > mostCounted || s[tile] == 1 {
		return false
	}
	s[tile] = 1
	return true
}

func (s *tileSet) addAll(r run) {
	for _, c := range r {
		s.add(c.tile)
	}
}

func (s *tileSet) countUpTo(highest int) int {
	return bytes.Count(s[:min(highest, mostCounted)+1], []byte{1})
}

// isBoardOf reports whether the set has the tiles of a board with so many cells. Its blank is 0 or else the highest.
func (s *tileSet) isBoardOf(cells int) bool {
	highest := cells - int(s[0])
	return cells >= fewestCells && s.countUpTo(highest) == cells
}
