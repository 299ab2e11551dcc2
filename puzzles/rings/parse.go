package rings

import (
	"regexp"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/typed"
)

var (
	spellings = strings.NewReplacer("off", "-", "on", "o", "_", "-", " ", "", ",", "")
	// notation may stand on a line of its own or as code in a longer text, such as a pasted game
	// message. Dashes alone count only as the whole text: among other lines they are a rule.
	notation = regexp.MustCompile("\\A(-+)\\z|(?m:^|`)(-*o[o-]*)(?m:$|`)")
	binary   = regexp.MustCompile(`^[01]+$`)
	filler   = regexp.MustCompile("rings?|リング|輪|番|[-\\s>→,.;/|`\"'()\\[\\]、。・]")
)

func (puzzle) Parse(variant, text string) (puzzles.Position, error) {
	if variant != "" {
		return nil, puzzles.Refuse(puzzles.Say("rings.variant").Quote("variant", variant))
	}
	text = strings.Trim(typed.Fold(text), " \t\n`\"")
	if !binary.MatchString(text) {
		match := notation.FindStringSubmatch(spellings.Replace(text))
		if match == nil {
			return nil, puzzles.Refuse(puzzles.Say("rings.position.form"))
		}
		text = match[1] + match[2]
	}
	if len(text) < ringsOption.Min || len(text) > ringsOption.Max {
		return nil, puzzles.Refuse(puzzles.Say("rings.position.size").Int("min", ringsOption.Min).Int("max", ringsOption.Max).Count(len(text)))
	}
	p := position{count: len(text)}
	for i, char := range text {
		if char == 'o' || char == '1' {
			p = p.flipped(i + 1)
		}
	}
	return p, nil
}

// ReadMoves takes each digit as a move, since no ring has two.
func (p position) ReadMoves(text string) ([]puzzles.Turn, error) {
	var turns []puzzles.Turn
	for word := range strings.FieldsSeq(filler.ReplaceAllString(typed.Fold(text), " ")) {
		for _, char := range word {
			if p.ringOf(puzzles.Move(char)) == 0 {
				return nil, p.noSuchRing(word)
			}
			turns = append(turns, puzzles.Turn{puzzles.Move(char)})
		}
	}
	if len(turns) == 0 {
		return nil, puzzles.Refuse(puzzles.Say("rings.move.none"))
	}
	var at puzzles.Position = p
	for i, turn := range turns {
		var err error
		if at, err = at.Apply(turn[0]); err != nil {
			return nil, typed.InSequence(err, i, len(turns), string(turn[0]))
		}
	}
	return turns, nil
}
