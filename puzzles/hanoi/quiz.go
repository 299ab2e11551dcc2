package hanoi

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

const (
	fewestTopic = "fewest"
	moveTopic   = "move"
)

// Topics lists the quiz topics: the fewest moves, and the best next move.
func (*Puzzle) Topics() []string { return []string{fewestTopic, moveTopic} }

// Question sets a question on three pegs that can be worked out by hand.
func (*Puzzle) Question(_ context.Context, topic string, random *rand.Rand) (puzzles.Question, error) {
	scattered := Position{disks: uint8(3 + random.IntN(3)), pegs: minPegs}.scattered(random)
	switch {
	case topic == moveTopic:
		return scattered.askMove(), nil
	case topic != fewestTopic:
		return puzzles.Question{}, fmt.Errorf("hanoi: no quiz topic %q", topic)
	}
	switch random.IntN(5) {
	case 0, 1:
		return askTower(3+random.IntN(8), Classic, random), nil
	case 2:
		return askTower(2+random.IntN(4), Adjacent, random), nil
	}
	return scattered.askDistance(random), nil
}

func (p Position) askMove() puzzles.Question {
	chain := p.aims()
	question := puzzles.Question{
		Prompt:      puzzles.Say("hanoi.quiz.move"),
		Board:       p,
		Explanation: puzzles.Lines(p.explainForced(chain), p.effect(chain)),
	}
	for _, step := range p.steps() {
		choice := puzzles.Choice{Label: puzzles.Literal(step.Label()), Right: step == chain[len(chain)-1].step}
		question.Choices = append(question.Choices, choice)
	}
	return question
}

func askTower(disks int, rule Rule, random *rand.Rand) puzzles.Question {
	row := make([]int, disks)
	for i := range row {
		row[i] = Position{disks: uint8(i + 1), pegs: minPegs, rule: rule}.threePegDistance()
	}
	moves, fewer := row[disks-1], row[disks-2]
	slips := []int{moves + 1, moves - 1, fewer, 2*moves + 1, disks * disks, 2*disks - 1, power(2, disks) - 1}
	return puzzles.Question{
		Prompt:  puzzles.Say("hanoi.quiz.tower." + rule.String()).Count(disks),
		Choices: numberChoices(moves, slips, random),
		Explanation: puzzles.Lines(puzzles.Say("hanoi.count.formula."+rule.String()),
			puzzles.Say("hanoi.quiz.row").Count(disks).Text("row", joinInts(row, ", ")).Int("moves", moves)),
	}
}

func (p Position) askDistance(random *rand.Rand) puzzles.Question {
	moves := p.threePegDistance()
	lines := []puzzles.Message{puzzles.Say("hanoi.quiz.sum.lead")}
	var costs []int
	for _, aim := range p.aims() {
		cost := power(2, aim.disk-1)
		costs = append(costs, cost)
		lines = append(lines, puzzles.Say("hanoi.quiz.sum.line").Int("disk", aim.disk).Text("target", pegs.Name(aim.target)).Count(cost))
	}
	sum := strconv.Itoa(moves)
	if len(costs) > 1 {
		sum = joinInts(costs, " + ") + " = " + sum
	}
	return puzzles.Question{
		Prompt:      puzzles.Say("hanoi.quiz.distance"),
		Board:       p,
		Choices:     numberChoices(moves, []int{moves - 3, moves - 2, moves - 1, moves + 1, moves + 2, moves + 3}, random),
		Explanation: puzzles.Lines(append(lines, puzzles.Say("hanoi.quiz.sum").Text("sum", sum))...),
	}
}

// numberChoices mixes the answer with three of the slips.
func numberChoices(answer int, slips []int, random *rand.Rand) []puzzles.Choice {
	slices.Sort(slips)
	slips = slices.DeleteFunc(slices.Compact(slips), func(n int) bool { return n == answer })
	random.Shuffle(len(slips), func(i, j int) { slips[i], slips[j] = slips[j], slips[i] })
	numbers := slices.Insert(slips[:3], random.IntN(4), answer)
	choices := make([]puzzles.Choice, len(numbers))
	for i, n := range numbers {
		choices[i] = puzzles.Choice{Label: puzzles.Number(n), Right: n == answer}
	}
	return choices
}
