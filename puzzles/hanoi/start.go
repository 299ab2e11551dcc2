package hanoi

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/setting"
)

const (
	defaultDisks = 3
	towerStart   = "tower"
	randomStart  = "random"
)

var (
	disksOption    = puzzles.Option{Name: "disks", Min: 1, Max: maxDisks}
	pegsOption     = puzzles.Option{Name: "pegs", Min: minPegs, Max: maxPegs}
	ruleOption     = puzzles.Option{Name: "rule", Choices: ruleNames[:]}
	startOption    = puzzles.Option{Name: "start", Choices: []string{towerStart, randomStart}}
	positionOption = puzzles.Option{Name: "position", Position: true}
	limitOption    = puzzles.Option{Name: "limit", Min: 1, Max: 100_000}
)

// Options lists disks, pegs, rule, start, position and limit.
func (*Puzzle) Options() []puzzles.Option {
	options := []puzzles.Option{disksOption, pegsOption, ruleOption, startOption, positionOption, limitOption}
	for i := range options {
		options[i].Choices = slices.Clone(options[i].Choices)
	}
	return options
}

// A request is what a player asked for. Zero stands for an option that was not given.
type request struct {
	disks, pegs, limit int
	rule               Rule
	start, position    string
}

func readRequest(settings puzzles.Settings) (request, error) {
	disks, disksErr := setting.Int(name, settings, disksOption, 0)
	pegs, pegsErr := setting.Int(name, settings, pegsOption, 0)
	limit, limitErr := setting.Int(name, settings, limitOption, 0)
	start, startErr := setting.Choice(name, settings, startOption)
	rule, ruleErr := ParseRule(settings[ruleOption.Name])
	position := strings.TrimRight(settings[positionOption.Name], " \n")
	return request{disks: disks, pegs: pegs, limit: limit, rule: rule, start: start, position: position},
		book.Plain(cmp.Or(disksErr, pegsErr, ruleErr, startErr, limitErr))
}

// Start sets up a game: by default, the tower of three disks on three pegs. It
// refuses options that contradict each other, and a limit that cannot be kept.
func (z *Puzzle) Start(ctx context.Context, settings puzzles.Settings, random *rand.Rand) (puzzles.Start, error) {
	asked, err := readRequest(settings)
	if err != nil {
		return puzzles.Start{}, err
	}
	position, err := asked.deal(random)
	if err != nil {
		return puzzles.Start{}, err
	}
	if asked.limit > 0 {
		advice, err := z.Advise(ctx, position)
		if err != nil {
			return puzzles.Start{}, err
		}
		if asked.limit < advice.Distance {
			return puzzles.Start{}, refuse(puzzles.Say("hanoi.start.limit").Int("limit", asked.limit).Count(advice.Distance))
		}
	}
	start := puzzles.Start{Position: position, Limit: asked.limit}
	if asked.start == randomStart {
		start.Level = randomStart
	}
	return start, nil
}

func (r request) deal(random *rand.Rand) (Position, error) {
	if r.position != "" {
		return r.typedPosition()
	}
	tower, err := Tower(cmp.Or(r.disks, defaultDisks), cmp.Or(r.pegs, minPegs), r.rule)
	if err != nil || r.start != randomStart {
		return tower, err
	}
	return tower.scattered(random), nil
}

func (r request) typedPosition() (Position, error) {
	position, err := Parse(r.position, r.rule)
	if err != nil {
		return Position{}, err
	}
	var fault puzzles.Message
	switch {
	case r.start == randomStart, r.start == towerStart && position.on != [maxDisks]uint8{}:
		fault = puzzles.Say("hanoi.start.both").Text("start", r.start)
	case r.disks != 0 && r.disks != int(position.disks):
		fault = puzzles.Say("hanoi.start.disks").Int("asked", r.disks).Count(int(position.disks))
	case r.pegs != 0 && r.pegs != int(position.pegs):
		fault = puzzles.Say("hanoi.start.pegs").Int("asked", r.pegs).Count(int(position.pegs))
	case position.Solved():
		fault = puzzles.Say("hanoi.start.solved")
	default:
		return position, nil
	}
	return Position{}, refuse(fault.Text("position", position.String()))
}

// scattered puts each disk on a random peg. The largest is never on the goal,
// where it would leave a smaller game.
func (p Position) scattered(random *rand.Rand) Position {
	for disk := 1; disk < int(p.disks); disk++ {
		p = p.with(disk, random.IntN(int(p.pegs)))
	}
	return p.with(int(p.disks), random.IntN(p.goal()))
}
