package hanoi

import (
	"slices"
	"strconv"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
	"puzzletutor/puzzles/internal/setting"
)

// A Rule tells between which pegs a disk may move.
type Rule uint8

// The rules.
const (
	Classic  Rule = iota // from any peg to any other
	Adjacent             // only between neighbouring pegs
	Cyclic               // only to the next peg, and from the last to the first
)

var ruleNames = [...]string{Classic: "classic", Adjacent: "adjacent", Cyclic: "cyclic"}

// ParseRule is the reverse of [Rule.String]. The empty name is [Classic].
func ParseRule(text string) (Rule, error) {
	choice, err := setting.Choice(name, puzzles.Settings{ruleOption.Name: text}, ruleOption)
	return Rule(max(slices.Index(ruleNames[:], choice), 0)), book.Plain(err)
}

// String returns "classic", "adjacent" or "cyclic".
func (r Rule) String() string {
	if r > Cyclic {
		return "Rule(" + strconv.Itoa(int(r)) + ")"
	}
	return ruleNames[r]
}

// trip returns the moves that a lone disk needs between two of count pegs.
func (r Rule) trip(from, to, count int) int {
	switch {
	case from == to:
		return 0
	case r == Adjacent:
		return max(to-from, from-to)
	case r == Cyclic:
		return (to - from + count) % count
	}
	return 1
}

func (r Rule) allows(step pegs.Step, count int) bool { return r.trip(step.From, step.To, count) == 1 }

// steps lists every step that the rule allows on count pegs, in alphabetical order.
func (r Rule) steps(count int) []pegs.Step {
	steps := make([]pegs.Step, 0, count*(count-1))
	for from := range count {
		for to := range count {
			if step := (pegs.Step{From: from, To: to}); r.allows(step, count) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}
