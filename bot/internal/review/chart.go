package review

import (
	"fmt"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
)

// ChartColumns is how many positions the ASCII chart has room for.
const ChartColumns = 24

const chartRows = 7

// Sample returns at most so many evenly spread indices below count, with the first and the last.
func Sample(count, most int) []int {
	indices := make([]int, min(count, most))
	for i := 1; i < len(indices); i++ {
		indices[i] = i * (count - 1) / (len(indices) - 1)
	}
	return indices
}

func (r *Review) farthest() int {
	farthest := 1
	for _, distance := range r.Distances {
		farthest = max(farthest, distance.Moves)
	}
	return farthest
}

// Chart draws the distance to the goal over the game in ASCII, at most 30
// columns wide. A column is # where the distance is proved, and : where not.
func (r *Review) Chart() string {
	top := r.farthest()
	rows, margin := min(chartRows, top), len(strconv.Itoa(top))
	columns := Sample(len(r.Distances), ChartColumns)
	var chart strings.Builder
	for row := rows; row > 0; row-- {
		line := []byte(strings.Repeat(" ", margin) + "|")
		if row == rows {
			copy(line, strconv.Itoa(top))
		}
		for _, i := range columns {
			line = append(line, bar(r.Distances[i], (row-1)*top/rows))
		}
		chart.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	fmt.Fprintf(&chart, "%*d+%s\n", margin, 0, strings.Repeat("-", len(columns)))
	fmt.Fprintf(&chart, "%*s0 %*d", margin+1, "", max(0, len(columns)-2), len(r.Distances)-1)
	return chart.String()
}

func bar(distance puzzles.Distance, floor int) byte {
	switch {
	case distance.Moves <= floor:
		return ' '
	case distance.Proved:
		return '#'
	default:
		return ':'
	}
}

// Picture charts the distance after each move as a thick line, beside the thin
// straight one of a shortest solution. The costliest moments are numbered.
func (r *Review) Picture() puzzles.Picture {
	const left, right, top, bottom = 70.0, 600.0, 40.0, 310.0
	moves, farthest, best := len(r.Distances)-1, r.farthest(), len(r.Best.Moves)
	span := max(moves, best, 1)
	x := func(move int) float64 { return left + (right-left)*float64(move)/float64(span) }
	y := func(distance int) float64 { return bottom - (bottom-top)*float64(distance)/float64(farthest) }

	p := puzzles.Picture{Width: 640, Height: 360}
	for _, distance := range ticks(farthest) {
		p.Line(left, y(distance), right, y(distance), 1.5, puzzles.Shade)
		p.Label(left/2, y(distance), 18, strconv.Itoa(distance), puzzles.Dark)
	}
	for _, move := range ticks(span) {
		p.Line(x(move), bottom, x(move), bottom+6, 2, puzzles.Grey)
		p.Label(x(move), bottom+24, 18, strconv.Itoa(move), puzzles.Dark)
	}
	p.Line(left, bottom, right, bottom, 2, puzzles.Grey)
	p.Line(left, top, left, bottom, 2, puzzles.Grey)
	p.Line(x(0), y(best), x(best), y(0), 2, puzzles.Guide)
	points := Sample(len(r.Distances), int(right-left))
	for i, to := range points[1:] {
		from, ink, thickness := points[i], puzzles.Accent, 5.0
		if !r.Distances[to].Proved {
			ink, thickness = puzzles.Grey, 3
		}
		p.Line(x(from), y(r.Distances[from].Moves), x(to), y(r.Distances[to].Moves), thickness, ink)
	}
	for i, moment := range r.Moments {
		mx, my := x(moment.Index), y(r.Distances[moment.Index].Moves)
		p.Box(mx-12, my-12, 24, 24, 12, puzzles.Dark)
		p.Label(mx, my, 17, strconv.Itoa(i+1), puzzles.Paper)
	}
	return p
}

// ticks returns at most 7 round numbers from 0 to most.
func ticks(most int) []int {
	for scale := 1; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			if most/step > 6 {
				continue
			}
			var marks []int
			for mark := 0; mark <= most; mark += step {
				marks = append(marks, mark)
			}
			return marks
		}
	}
}
