package hanoi

import (
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

const boardColumns = 30

// Draw renders the board in at most 30 columns. A disk is "[=2=]", a marked
// one "<*2*>" and a settled one "##2##". An arrow above shows the marked move.
func (p Position) Draw(marks puzzles.Marks) string {
	count, disks := int(p.pegs), int(p.disks)
	bare := len("[]") + len(strconv.Itoa(disks))
	widestWing := min(disks-1, (boardColumns/count-bare)/2)
	pitch := min(boardColumns/count, max(bare+2*widestWing+2, 7))
	column := func(peg int) int { return peg*pitch + (pitch-1)/2 }

	var lines []string
	if step, ok := pegs.StepOf(marks.Move, count); ok {
		lines = append(lines, step.ArrowLine(column))
	}
	row := func(fill string, cell func(peg int) string) {
		line := []byte(strings.Repeat(fill, count*pitch))
		for peg := range count {
			text := cell(peg)
			copy(line[column(peg)-(len(text)-1)/2:], text)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	stacks := p.Pegs()
	for level := disks; level >= 0; level-- {
		row(" ", func(peg int) string {
			if level >= len(stacks[peg]) {
				return "|"
			}
			disk := stacks[peg][level]
			// With too many disks for the width, neighbours in size share one.
			return p.drawDisk(disk, (disk*(widestWing+1)-1)/disks, marks)
		})
	}
	row("-", func(int) string { return "+" })
	row(" ", pegs.Name)
	return strings.Join(lines, "\n")
}

func (p Position) drawDisk(disk, wing int, marks puzzles.Marks) string {
	left, fill, right := "[", "=", "]"
	switch {
	case slices.Contains(marks.Pieces, disk):
		left, fill, right = "<", "*", ">"
	case disk > p.largestMisplaced():
		left, fill, right = "#", "#", "#"
	}
	return left + strings.Repeat(fill, wing) + strconv.Itoa(disk) + strings.Repeat(fill, wing) + right
}
