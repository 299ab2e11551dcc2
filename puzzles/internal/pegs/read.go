package pegs

import (
	"regexp"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/typed"
)

// A Reader reads typed moves for one puzzle, whose texts must include
// PUZZLE.move.unreadable, .none, .half, .where and .peg.
type Reader struct {
	Puzzle string
	Pegs   int
	// Tag rewrites each mention of a piece in folded text as "#" and its number.
	Tag func(text string) string
	// Find returns the peg that has a piece on top, or refuses. The player said
	// that the piece is on the peg from, unless that is [Unsaid].
	Find func(at puzzles.Position, piece, from int) (peg int, err error)
}

// Unsaid is the first peg of a move such as "disk 2 to C".
const Unsaid = -1

// An item is one typed move.
type item struct {
	Step
	piece int // 0 unless it was named
}

func (i item) label() string {
	if i.From == Unsaid {
		return "→" + Name(i.To)
	}
	return i.Label()
}

var (
	arrows = strings.NewReplacer("->", ">", "=>", ">", "→", ">", "⇒", ">", "➡", ">", "⟶", ">", "➔", ">", "➜", ">")
	// listNumber is the "2." of a numbered list, which only makes sense beside lettered pegs.
	listNumber  = regexp.MustCompile(`(?m)(?:^|[\s,;])\d+(?:[.):]|手目:?)\s*([\pL#])`)
	runTogether = regexp.MustCompile(`\b([a-f1-6])to([a-f1-6])\b`)
	journey     = regexp.MustCompile(`\b(\w) *> *(\w) *> *(\w)\b`)
	token       = regexp.MustCompile(`#([1-9]\d?)` +
		`|(\b(?:move|take|put|the|from|to|on|onto|then|and|peg|rod|pole|tower)\b|から|まで|移動|動かします|動かす|移す|置く|[へにをと杭棒柱]` +
		"|[-\\s>,.;:/|_~*`'\"()\\[\\]{}、。・「」〜])" +
		`|[a-z0-9]+|[^\s,]+`)
)

// Read reads the moves and checks them from a position, as [puzzles.Position.ReadMoves] does.
func (r Reader) Read(at puzzles.Position, text string) ([]puzzles.Turn, error) {
	items, err := r.items(text)
	if err != nil {
		return nil, err
	}
	turns := make([]puzzles.Turn, len(items))
	for i, item := range items {
		step := item.Step
		if item.piece != 0 {
			step.From, err = r.Find(at, item.piece, item.From)
		}
		if err == nil {
			at, err = at.Apply(step.Move())
		}
		if err != nil {
			return nil, typed.InSequence(err, i, len(items), item.label())
		}
		turns[i] = puzzles.Turn{step.Move()}
	}
	return turns, nil
}

// Unreadable refuses text that is no move.
func (r Reader) Unreadable(text string) error {
	return puzzles.Refuse(r.say("unreadable").Quote("text", text))
}

func (r Reader) say(fault string) puzzles.Message { return puzzles.Say(r.Puzzle + ".move." + fault) }

// items reads the text in clauses, each of which begins where a piece is named.
func (r Reader) items(text string) ([]item, error) {
	if step, ok := StepOf(puzzles.Move(strings.ToUpper(strings.Replace(text, "→", "", 1))), r.Pegs); ok {
		return []item{{Step: step}}, nil // as a button sends it or shows it, and as most people type it
	}
	clauses := []clause{{}}
	for _, match := range token.FindAllStringSubmatch(r.tidy(text), -1) {
		word, named, filler := match[0], match[1], match[2]
		if piece, err := strconv.Atoi(named); err == nil {
			clauses = append(clauses, clause{piece: piece})
		} else if filler == "" {
			last := &clauses[len(clauses)-1]
			last.words = append(last.words, word)
		}
	}
	var items []item
	for _, clause := range clauses {
		read, err := r.pair(clause)
		if err != nil {
			return nil, err
		}
		items = append(items, read...)
	}
	if len(items) == 0 {
		return nil, puzzles.Refuse(r.say("none"))
	}
	return items, nil
}

// A clause is the words for some pegs, and the piece that their first move is about, if any.
type clause struct {
	piece int
	words []string
}

// pair makes moves of a clause's pegs. A peg that stands alone pairs only with
// another that does, so that one dropped letter cannot shift every later move.
func (r Reader) pair(c clause) (items []item, err error) {
	var waiting []int
	switch {
	case c.piece != 0 && len(c.words) == 0:
		return nil, puzzles.Refuse(r.say("where"))
	case c.piece != 0 && len(c.words) == 1 && len(c.words[0]) == 1:
		waiting = []int{Unsaid}
	}
	for _, word := range c.words {
		pegs, err := r.pegsOf(word)
		switch {
		case err != nil:
			return nil, err
		case len(pegs) > 1 && len(waiting) > 0:
			return nil, r.half(Name(waiting[0]))
		case len(pegs) > 1 && len(pegs)%2 == 1:
			return nil, r.half(strings.ToUpper(word))
		}
		for waiting = append(waiting, pegs...); len(waiting) >= 2; waiting = waiting[2:] {
			items, c.piece = append(items, item{Step: Step{From: waiting[0], To: waiting[1]}, piece: c.piece}), 0
		}
	}
	if len(waiting) > 0 {
		return nil, r.half(Name(waiting[0]))
	}
	return items, nil
}

func (r Reader) half(word string) error { return puzzles.Refuse(r.say("half").Quote("text", word)) }

// tidy folds the text, tags the pieces, drops the numbers of a list, and spells "A→B→C" as two moves.
func (r Reader) tidy(text string) string {
	text = arrows.Replace(typed.Fold(text))
	text = r.Tag(runTogether.ReplaceAllString(text, "$1>$2"))
	text = listNumber.ReplaceAllString(text, " $1")
	for journey.MatchString(text) {
		text = journey.ReplaceAllString(text, "$1>$2 $2>$3")
	}
	return text
}

// pegsOf reads a word that is all letters or all digits, one for each peg.
func (r Reader) pegsOf(word string) ([]int, error) {
	var first rune
	switch {
	case strings.Trim(word, "0123456789") == "":
		first = '1'
	case strings.Trim(word, "abcdef") == "", len(word) <= 2 && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "":
		first = 'a'
	default:
		return nil, r.Unreadable(word)
	}
	pegs := make([]int, len(word))
	for i, char := range word {
		pegs[i] = int(char - first)
		if pegs[i] < 0 || pegs[i] >= r.Pegs {
			return nil, puzzles.Refuse(r.say("peg").Quote("peg", strings.ToUpper(string(char))).
				Text("last", Name(r.Pegs-1)).Count(r.Pegs))
		}
	}
	return pegs, nil
}
