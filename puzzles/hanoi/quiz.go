package hanoi

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

// questionKinds lists each topic's kinds of question, which lessons name one by one.
var questionKinds = map[string][]string{
	"fewest": {"fewest.tower", "fewest.adjacent", "fewest.distance"},
	"method": {"method.clear", "method.first"},
	"move":   {"move.best"},
}

// Topics lists the quiz topics: the fewest moves, the method, and the next move.
func (*Puzzle) Topics() []string { return slices.Sorted(maps.Keys(questionKinds)) }

// Question sets a question on three pegs that can be worked out by hand. In place of a topic it takes one
// kind: fewest.tower, fewest.adjacent, fewest.distance, method.clear, method.first, move.best or move.legal.
func (*Puzzle) Question(_ context.Context, topic string, random *rand.Rand) (puzzles.Question, error) {
	if kinds := questionKinds[topic]; kinds != nil {
		topic = kinds[random.IntN(len(kinds))]
	}
	scattered := Position{disks: uint8(3 + random.IntN(3)), pegs: minPegs}.scattered(random)
	order := random.Perm(minPegs)
	anyStep := pegs.Step{From: order[0], To: order[1]}
	switch topic {
	case "move.legal":
		return scattered.askLegal(random), nil
	case "move.best":
		return scattered.askMove(), nil
	case "method.clear":
		return askClearing(3+random.IntN(4), anyStep), nil
	case "method.first":
		return askFirstDisk(2+random.IntN(5), anyStep), nil
	case "fewest.tower":
		return askTower(3+random.IntN(8), Classic, random), nil
	case "fewest.adjacent":
		return askTower(2+random.IntN(4), Adjacent, random), nil
	case "fewest.distance":
		return scattered.askDistance(random), nil
	}
	return puzzles.Question{}, fmt.Errorf("hanoi: no quiz topic %q", topic)
}

// askLegal offers one legal move, and the reverse of the others. On three pegs no move is legal both ways.
func (p Position) askLegal(random *rand.Rand) puzzles.Question {
	legal := p.steps()
	var labels []puzzles.Message
	for _, step := range legal {
		labels = append(labels, puzzles.Literal(step.Label()))
	}
	question := puzzles.Question{Prompt: puzzles.Say("hanoi.quiz.legal"), Board: p, Explanation: puzzles.Say("hanoi.quiz.legal.why").List("moves", labels...)}
	right := random.IntN(len(legal))
	for i, step := range legal {
		if i != right {
			step.From, step.To = step.To, step.From
		}
		question.Choices = append(question.Choices, puzzles.Choice{Label: puzzles.Literal(step.Label()), Right: i == right})
	}
	return question
}

func askClearing(disk int, step pegs.Step) puzzles.Question {
	return puzzles.Question{
		Prompt:      step.Say("hanoi.quiz.clear").Int("disk", disk),
		Choices:     pegChoices(third(step), 0, 1, 2),
		Explanation: step.Say("hanoi.quiz.clear.why").Int("disk", disk).Text("spare", pegs.Name(third(step))),
	}
}

func askFirstDisk(disks int, tower pegs.Step) puzzles.Question {
	var chain []puzzles.Message
	step := tower
	for disk := disks; disk > 0; disk-- {
		if disk < disks {
			step.To = third(step)
		}
		chain = append(chain, step.Say("hanoi.quiz.first.link").Int("disk", disk))
	}
	return puzzles.Question{
		Prompt:      tower.Say("hanoi.quiz.first").Count(disks),
		Choices:     pegChoices(step.To, min(tower.To, third(tower)), max(tower.To, third(tower))),
		Explanation: puzzles.Say("hanoi.quiz.first.why").List("chain", chain...),
	}
}

func pegChoices(right int, offered ...int) []puzzles.Choice {
	choices := make([]puzzles.Choice, len(offered))
	for i, peg := range offered {
		choices[i] = puzzles.Choice{Label: puzzles.Literal(pegs.Name(peg)), Right: peg == right}
	}
	return choices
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
