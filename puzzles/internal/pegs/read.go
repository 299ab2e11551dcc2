package pegs

import (
	"regexp"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/typed"
)

// A Reader reads typed moves for one puzzle, whose texts must include
// PUZZLE.move.unreadable, .none, .half and .peg.
type Reader struct {
	Puzzle string
	Pegs   int
	// Check, if set, vets a move for which the player also named the disk.
	Check func(at puzzles.Position, step Step, disk int) error
}

// An item is one typed move.
type item struct {
	Step
	disk int // 0 unless it was named
}

var (
	arrows   = strings.NewReplacer("->", ">", "=>", ">", "→", ">", "⇒", ">", "➡", ">", "⟶", ">", "➔", ">", "➜", ">")
	diskName = regexp.MustCompile(`(?:dis[ck]|円盤|円板|ディスク)\s*(\d)`)
	// listNumber is the "2." of a numbered list, which only makes sense beside lettered pegs.
	listNumber  = regexp.MustCompile(`(?m)(?:^|[\s,;])\d+(?:[.):]|手目:?)\s*([a-z#])`)
	runTogether = regexp.MustCompile(`\b([a-f1-6])to([a-f1-6])\b`)
	journey     = regexp.MustCompile(`\b(\w) *> *(\w) *> *(\w)\b`)
	token       = regexp.MustCompile(`#(\d{1,2})` +
		`|(\b(?:move|from|to|onto|then|and|peg|rod|pole|tower)\b|から|まで|移動|動かす|移す|[へにをと杭棒柱]` +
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
		if at, err = r.play(at, item); err != nil {
			return nil, typed.InSequence(err, i, len(items), item.Label())
		}
		turns[i] = puzzles.Turn{item.Move()}
	}
	return turns, nil
}

func (r Reader) play(at puzzles.Position, item item) (puzzles.Position, error) {
	if item.disk != 0 && r.Check != nil {
		if err := r.Check(at, item.Step, item.disk); err != nil {
			return nil, err
		}
	}
	return at.Apply(item.Move())
}

// Unreadable refuses text that is no move.
func (r Reader) Unreadable(text string) error {
	return puzzles.Refuse(r.say("unreadable").Quote("text", text))
}

func (r Reader) say(fault string) puzzles.Message { return puzzles.Say(r.Puzzle + ".move." + fault) }

// items pairs up the pegs in the text. A peg that stands alone pairs only with
// another that does, so that one dropped letter cannot shift every later move.
func (r Reader) items(text string) ([]item, error) {
	var (
		items   []item
		waiting []int
		disk    int
	)
	for _, match := range token.FindAllStringSubmatch(tidy(text), -1) {
		word, named, filler := match[0], match[1], match[2]
		if named != "" {
			disk, _ = strconv.Atoi(named)
		}
		if named != "" || filler != "" {
			continue
		}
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
			items = append(items, item{Step: Step{From: waiting[0], To: waiting[1]}, disk: disk})
			disk = 0
		}
	}
	switch {
	case len(waiting) > 0:
		return nil, r.half(Name(waiting[0]))
	case len(items) == 0:
		return nil, puzzles.Refuse(r.say("none"))
	}
	return items, nil
}

func (r Reader) half(word string) error { return puzzles.Refuse(r.say("half").Quote("text", word)) }

// tidy folds the text, writes "disk 2" as "#2", drops the numbers of a list, and
// spells "A→B→C" as two moves.
func tidy(text string) string {
	text = arrows.Replace(typed.Fold(text))
	text = diskName.ReplaceAllString(text, " #$1")
	text = listNumber.ReplaceAllString(text, " $1")
	text = runTogether.ReplaceAllString(text, "$1>$2")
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
