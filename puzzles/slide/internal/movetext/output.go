package movetext

import (
	"regexp"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/printout"
	"puzzletutor/puzzles/internal/typed"
	"puzzletutor/puzzles/slide/internal/boardtext"
)

// An output is a whole text, taken apart into boards, moves and the rest.
type output struct {
	sheet
	boards   []boardtext.Shown
	badBoard boardtext.Found // the first rows that are nearly a board, if its Err is not nil
	hasLines bool            // as it was sent, for its boards are blanked in the sheet
	recorded bool            // its tokens are from the fields of JSON or CSV
	lists    []moveList      // the ways to pick out its moves, the likeliest first
	fault    error           // why there are none
}

var (
	// Capitals, so that "new" is no move; with N or E, so that they are not a keyboard's WASD.
	compassPattern = regexp.MustCompile(`^[NESW\PL]*[NE][NESW\PL]*$`)
	compassLetters = strings.NewReplacer("N", "U", "S", "D", "W", "L", "E", "R")
	// dashes are narrowed as folding does it, so that the text with its capitals stays as long as the folded one.
	dashes = strings.NewReplacer("—", "-", "–", "-", "−", "-")
	// glossPattern matches what only comments on a move, and would be taken for one: the cell that a tile
	// leaves or reaches, a speedsolver's name for the last two rows, and the end of "==> ann.txt <==".
	glossPattern = regexp.MustCompile(` (?:from|to) \(\d, ?\d\)| \(l2r\)| <==`)
	// wrappedCountPattern matches a line break between a direction and its count, as in "R3U3L\n3D".
	wrappedCountPattern = regexp.MustCompile(`([UDLR]\d[UDLR]+)(\r?\n)(\d)([UDLR])`)
	linkPattern         = regexp.MustCompile(`https://slidysim\.[\w./]+\?r=([\w%+/=]+)`)
)

// keycap makes an emoji of the digit before it.
const keycap = "\u20e3"

// mayHoldBoard spares most texts the search for boards. Any board of six cells or more has the tiles 1 and 5.
func mayHoldBoard(text string) bool {
	return strings.Contains(text, "1") && strings.Contains(text, "5")
}

// takeApart finds the boards and the moves of a text. A text without moves is no error, since its boards may be a path.
func takeApart(sent string) (*output, error) {
	if _, ok := printout.Text(sent).Overflow(); ok {
		return nil, &puzzles.Refusal{Reason: puzzles.Say("slide.read.overflow")}
	}
	if link := linkPattern.FindStringSubmatch(sent[:min(len(sent), typed.MostPositionBytes)]); link != nil {
		replay, err := openReplay(link[1])
		beside := strings.Replace(sent, link[0], "", 1)
		switch {
		case err == nil:
			sent = replay
		case strings.ContainsAny(beside, "UDLR"): // the solution is there too
			sent = beside
		default:
			return nil, &puzzles.Refusal{Reason: puzzles.Say("slide.read.link"), Recognised: true}
		}
	}
	sent = wrappedCountPattern.ReplaceAllString(sent, "$1$3$2$4")
	o := &output{sheet: sheet{quoted: printout.Clean(dashes.Replace(sent))}, hasLines: printout.Text(sent).HasLines()}
	if marked, ok := o.quoted.Correction(); ok {
		return nil, puzzles.Refuse(sayUnreadable(o.quoted.Quote(marked).Text))
	}
	if compassPattern.MatchString(sent) {
		sent = compassLetters.Replace(sent)
	}
	sent = strings.ReplaceAll(printout.Strip(sent), keycap, " ")
	rest := glossPattern.ReplaceAllStringFunc(boardtext.Fold(sent), func(gloss string) string { return " to" + strings.Repeat(" ", len(gloss)-len(" to")) })
	parted := boardtext.Separation{Rest: rest}
	if mayHoldBoard(rest) {
		parted = separate(rest)
	}
	if opening := openingOf(rest); opening != "" && parted.Boards == nil && !o.hasLines {
		parted = separate(opening) // a long line hides its board, so that is looked for by itself
		parted.Rest += rest[len(opening):]
	}
	o.boards, o.badBoard = parted.Boards, parted.Fault
	o.text = printout.Text(parted.Rest)
	if len(o.quoted) != len(o.text) {
		o.quoted = o.text
	}
	o.fault = o.findMoves()
	return o, nil
}

func (o *output) findMoves() (err error) {
	o.tokens = scanRecords(string(o.text))
	o.recorded = o.tokens != nil
	if !o.recorded {
		o.tokens, err = scan(string(o.text))
	}
	if err != nil {
		return err
	}
	o.countWords()
	if towers := o.where(func(t token) bool { return t.kind == towerWord }); towers != nil {
		return o.refuseWord(o.tokens[towers[0]])
	}
	if !o.recorded {
		for _, leniency := range leniencies {
			leniency.apply(&o.sheet)
		}
	}
	o.lists = o.findLists()
	if o.lists == nil {
		return o.refuseWithoutMoves()
	}
	items := o.lists[0].items
	mayBePairs := len(items) > 1 && (items[0].isDirection() || items[1].isDirection()) // a tile and its direction are one move
	if len(items) > 2*typed.MostMoves || len(items) > typed.MostMoves && !mayBePairs {
		o.lists = nil
		return refuseTooLong()
	}
	return nil
}

// findLists returns the ways to pick the moves out of what the leniencies have kept, the likeliest first.
func (o *output) findLists() (lists []moveList) {
	const mostLists = 8
	directions := o.where(token.isDirection)
	switch {
	case o.recorded:
		lists = []moveList{listOf(o.at(o.where(token.isMove)))}
	case directions != nil:
		if moves := o.withoutAsides(directions); moves != nil {
			lists = append(lists, o.directedList(moves))
		}
		lists = append(lists, o.directedList(directions))
	default:
		lists = o.tileLists()
	}
	for i := range lists {
		lists[i].ofBlank = o.ofBlank
	}
	return lists[:min(len(lists), mostLists)]
}

// likeliest returns the first list that solves the board, or else the first of all.
func (o *output) likeliest(solves func(moveList) bool) moveList {
	if len(o.lists) == 1 {
		return o.lists[0]
	}
	return o.lists[max(0, slices.IndexFunc(o.lists, solves))]
}
