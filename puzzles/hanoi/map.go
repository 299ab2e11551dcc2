package hanoi

import (
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/paint"
	"puzzletutor/puzzles/internal/pegs"
)

const (
	mapDisks            = 5
	mapWidth, mapHeight = 640, 600
)

type point struct{ x, y float64 }

// corners are where the three full towers lie: A and C at the foot, B at the top.
var corners = [minPegs]point{{30, 550}, {320, 48}, {610, 550}}

// Map draws every position of a game of up to 5 disks on three pegs, as a
// triangle of triangles. The shortest path is a broad band, and the played one
// a thin line on top of it, from a ring to a dot.
func (p Position) Map(played, shortest []puzzles.Position) (picture puzzles.Picture, ok bool) {
	if p.pegs != minPegs || p.disks > mapDisks {
		return puzzles.Picture{}, false
	}
	picture = puzzles.Picture{Width: mapWidth, Height: mapHeight}
	positions := p.everyPosition()
	scale := min(1+0.4*float64(mapDisks-p.disks), 1.8)
	for _, from := range positions {
		tops := from.tops()
		for _, step := range from.steps() {
			a, b := from.point(), from.with(tops[step.From], step.To).point()
			picture.Line(a.x, a.y, b.x, b.y, 1.2*scale, puzzles.Grey)
		}
	}
	trace(&picture, shortest, 11*scale, puzzles.Guide)
	trace(&picture, played, 6*scale, puzzles.Paper) // an edging, so that the two paths differ in more than colour
	trace(&picture, played, 3.5*scale, puzzles.Accent)
	for _, position := range positions {
		dot(&picture, position.point(), 2.5*scale, puzzles.Dark)
	}
	if len(played) > 0 {
		start := played[0].(Position).point()
		dot(&picture, start, 8*scale, puzzles.Dark)
		dot(&picture, start, 5*scale, puzzles.Paper)
		dot(&picture, played[len(played)-1].(Position).point(), 7*scale, puzzles.Accent)
	}
	for peg, offset := range [minPegs]float64{32, -32, 32} {
		picture.Label(corners[peg].x, corners[peg].y+offset, 24, pegs.Name(peg), puzzles.Dark)
	}
	return picture, true
}

// everyPosition lists all the positions of this one's game.
func (p Position) everyPosition() []Position {
	positions := make([]Position, power(int(p.pegs), int(p.disks)))
	for index := range positions {
		for disk, rest := 1, index; disk <= int(p.disks); disk, rest = disk+1, rest/int(p.pegs) {
			p = p.with(disk, rest%int(p.pegs))
		}
		positions[index] = p
	}
	return positions
}

// point places a position so that every move is equally long. The largest disk
// picks one of three triangles. It leaves for one peg when the smaller disks
// are on the other, so within that triangle those two corners change places.
func (p Position) point() (at point) {
	corners, side := corners, float64(int(1)<<p.disks-1)
	for disk := int(p.disks); disk > 0; disk-- {
		peg, share := p.peg(disk), float64(int(1)<<(disk-1))/side
		at = point{at.x + share*corners[peg].x, at.y + share*corners[peg].y}
		left, right := (peg+1)%minPegs, (peg+2)%minPegs
		corners[left], corners[right] = corners[right], corners[left]
	}
	return at
}

// trace draws each step of a path once, however often it was taken.
func trace(picture *puzzles.Picture, path []puzzles.Position, thickness float64, ink puzzles.Ink) {
	drawn := map[[2]point]bool{}
	for i := 1; i < len(path); i++ {
		a, b := path[i-1].(Position).point(), path[i].(Position).point()
		if !drawn[[2]point{a, b}] {
			drawn[[2]point{a, b}], drawn[[2]point{b, a}] = true, true
			picture.Line(a.x, a.y, b.x, b.y, thickness, ink)
		}
	}
}

func dot(picture *puzzles.Picture, at point, radius float64, ink puzzles.Ink) {
	paint.Disc(picture, at.x, at.y, radius, ink)
}
