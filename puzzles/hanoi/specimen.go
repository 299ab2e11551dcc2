package hanoi

import (
	"strconv"

	"puzzletutor/puzzles"
)

var _ puzzles.Specimen = Position{}

// Like returns the position's disks, pegs and rule.
func (p Position) Like() puzzles.Settings {
	return puzzles.Settings{
		disksOption.Name: strconv.Itoa(int(p.disks)), pegsOption.Name: strconv.Itoa(int(p.pegs)), ruleOption.Name: p.rule.String(),
	}
}

// Pieces counts the disks.
func (p Position) Pieces() int { return int(p.disks) }
