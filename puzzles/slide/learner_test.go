package slide_test

import (
	"slices"
	"strconv"
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

// A learner reads the idea and never sees the move, so takes the blank by any
// short route that the words allow, and may look at the hint again on the way.
func TestTheIdeaAloneNeverLeadsInCircles(t *testing.T) {
	r := seeded()
	starts := []slide.Board{board(t, "1 2 3 12 13/8 23 11 10 7/19 16 20 14 18/9 15 5 4 21/6 17 22 0 24")}
	for range 300 {
		starts = append(starts, random(t, 3, 3, r), random(t, 2, 4, r), random(t, 5, 2, r))
		for _, name := range []string{"first-tiles", "row-end", "trapped-tile", "last-rows"} {
			at, _, _, _ := shared.Drill(name, r)
			starts = append(starts, at.(slide.Board))
		}
	}
	for _, teacher := range teachers {
		l := learner{t: t, teach: teacher, open: map[situation]bool{}}
		for _, start := range starts {
			l.visit(start)
		}
	}
}

// A situation is all of a board that its hint's moves depend on.
type situation struct {
	width, cells, tile int
	spots              [3]int
}

type learner struct {
	t     *testing.T
	teach teacher
	open  map[situation]bool // true while on the way, false once it is known to end
}

func (l learner) visit(b slide.Board) {
	if b.Solved() {
		return
	}
	hint, tiles := l.teach(l.t, b), b.Tiles()
	width, _ := b.Size()
	here := situation{width, len(tiles), hint.Pieces[0], [3]int{
		slices.Index(tiles, 0), slices.Index(tiles, hint.Pieces[0]), slices.Index(tiles, hint.Pieces[len(hint.Pieces)-1]),
	}}
	if open, seen := l.open[here]; open {
		l.t.Fatalf("the idea leads back to %v: %v", b, hint.Idea)
	} else if seen {
		return
	}
	l.open[here] = true
	defer func() { l.open[here] = false }()

	said := sentences(hint.Idea)
	now := said[len(said)-1]
	n, _ := claims{width: width}.arguments(now)
	target, avoided := n["target"], slices.Concat(b.Settled(), hint.Pieces)
	switch now.Key {
	case "slide.idea.now.blank":
	case "slide.idea.now.through":
		avoided = append(b.Settled(), target)
	case "slide.idea.circle":
		target = n["leader"]
	default: // the words name the move
		l.visit(apply(l.t, b, hint.Move))
		return
	}
	for _, route := range l.routes(b, slices.Index(tiles, target)+n["side"], avoided) {
		for _, at := range route[1:] {
			l.visit(at)
		}
		l.visit(apply(l.t, route[len(route)-1], puzzles.Move(strconv.Itoa(target))))
	}
}

// routes lists every shortest line of boards that takes the blank to a cell.
func (l learner) routes(from slide.Board, cell int, avoided []int) (arrived [][]slide.Board) {
	reached := map[int]int{slices.Index(from.Tiles(), 0): 0}
	for routes := [][]slide.Board{{from}}; len(routes) > 0; routes = routes[1:] {
		route := routes[0]
		last := route[len(route)-1]
		if last.Tiles()[cell] == 0 {
			arrived = append(arrived, route)
		}
		for _, move := range last.Moves() {
			tile, _ := strconv.Atoi(string(move))
			next := slices.Index(last.Tiles(), tile)
			if moves, seen := reached[next]; arrived == nil && !slices.Contains(avoided, tile) && (!seen || moves == len(route)) {
				reached[next], routes = len(route), append(routes, append(slices.Clip(route), apply(l.t, last, move)))
			}
		}
	}
	if arrived == nil {
		l.t.Fatalf("%v: the blank cannot get to cell %d past %v", from, cell, avoided)
	}
	return arrived
}

func TestHintsKeepToTheSetUpBegun(t *testing.T) {
	r, used := seeded(), map[int]bool{}
	for range 100 {
		leaders := map[int]int{}
		line := byHints(t, random(t, 4, 4, r))
		for _, at := range line[:len(line)-1] {
			hint := teach(t, at.(slide.Board))
			for _, sentence := range sentences(hint.Idea) {
				n, _ := claims{}.arguments(sentence)
				if leader, pair := n["leader"], hint.Pieces[0]; leader > 0 {
					if begun := leaders[pair]; begun > 0 && begun != leader {
						t.Fatalf("%v: %d leads, after %d did", at, leader, begun)
					}
					leaders[pair], used[leader] = leader, true
				}
			}
		}
	}
	if len(used) != 8 {
		t.Errorf("the leaders were %v, not both tiles of the four pairs", used)
	}
}
