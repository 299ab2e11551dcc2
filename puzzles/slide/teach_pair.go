package slide

import (
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/method"
)

// teachPair explains a move of the end of a row, or of a column: what is amiss
// if anything, the set-up in use, and what to do now.
func teachPair(step method.Step) (idea, effect puzzles.Message) {
	setUp, size := step.SetUp, step.From.Size
	behind, _ := size.Way(setUp.Front, setUp.Behind)
	homeward, _ := size.Way(setUp.Front, method.Home(setUp.Leader))
	pair := func(message puzzles.Message) puzzles.Message {
		return message.Int("leader", setUp.Leader).Int("follower", setUp.Follower).Part("behind", saySide(behind))
	}
	say := func(key string) puzzles.Message { return withSquare(pair(puzzles.Say(key)), size, setUp.Front) }
	turnIn := func(key string) puzzles.Message {
		return pair(puzzles.Say(key)).Part("side", saySide(homeward)).Part("first", sayWay(homeward)).Part("second", sayWay(behind.Opposite()))
	}
	if park, ok := step.Parking(); ok {
		return teachParking(step, park, say("slide.idea.untrap.then"))
	}
	switch step.Phase {
	case method.Lead, method.Untrap:
		now, effect := bring(step, setUp.Leader, setUp.Front, pair(sayMove("slide.effect.led", step)))
		return puzzles.Lines(stickingPoint(step), say("slide.idea.lead"), now), effect
	case method.Follow:
		now, effect := bring(step, setUp.Follower, setUp.Behind, pair(sayMove("slide.effect.lined-up", step)))
		return puzzles.Lines(say("slide.idea.follow"), now), effect
	case method.Circle:
		_, effect := steer(step, setUp.Leader)
		return turnIn("slide.idea.circle"), effect
	case method.Open:
		return turnIn("slide.idea.open"), pair(sayMove("slide.effect.opened", step))
	default:
		return turnIn("slide.idea.close"), sayMove("slide.effect.closed", step).Ints("tiles", step.Stage.Tiles...)
	}
}

// bring is steer for a tile on its way to a cell, with the effect of arriving there.
func bring(step method.Step, tile, cell int, arrival puzzles.Message) (now, effect puzzles.Message) {
	now, effect = steer(step, tile)
	switch {
	case step.Tile != tile:
		return now, effect
	case step.From.Blank() == cell:
		return now, arrival
	default:
		return now, withSquare(sayMove("slide.effect.towards", step), step.From.Size, cell)
	}
}

// teachParking names the square where the follower waits while the leader goes ahead.
func teachParking(step method.Step, cell int, then puzzles.Message) (idea, effect puzzles.Message) {
	setUp := step.SetUp
	point := stickingPoint(step)
	if point.Key == "slide.stuck."+kindNames[step.Stage.Kind] {
		point = puzzles.Say("slide.stuck.would-trap").Int("leader", setUp.Leader).Int("follower", setUp.Follower)
	}
	park := withSquare(puzzles.Say("slide.idea.untrap.park").Int("follower", setUp.Follower), step.From.Size, cell)
	now, effect := steer(step, setUp.Leader, setUp.Follower)
	switch step.Tile {
	case setUp.Follower:
		_, effect = bring(step, setUp.Follower, cell, sayMove("slide.effect.parked", step))
	case setUp.Leader:
		effect = sayMove("slide.effect.untrap", step).Int("follower", setUp.Follower)
	}
	return puzzles.Lines(point, park, then, now), effect
}

// stickingPoint names what makes a pair hard on this board.
func stickingPoint(step method.Step) puzzles.Message {
	g, tiles := step.From, step.Stage.Tiles
	if setUp, trapped := trapOn(Board{grid: g}, step.Stage); trapped {
		if g.At(method.Home(setUp.Leader)) == setUp.Follower {
			return puzzles.Say("slide.stuck.reversed").Ints("tiles", tiles...)
		}
		return puzzles.Say("slide.stuck.trapped").Int("leader", setUp.Leader).Int("follower", setUp.Follower)
	}
	if earlyRow(step) {
		return puzzles.Say("slide.stuck.early-row").Int("row", g.Height-1)
	}
	kind := kindNames[step.Stage.Kind]
	for i, tile := range tiles {
		if g.At(method.Home(tile)) == tile {
			return puzzles.Say("slide.stuck."+kind+".one-home").Int("home", tile).Int("other", tiles[1-i])
		}
	}
	return puzzles.Say("slide.stuck." + kind)
}

// trapOn returns the set-up of a pair whose follower is trapped, if there is one.
func trapOn(board Board, stage *method.Stage) (method.SetUp, bool) {
	for _, setUp := range stage.SetUps() {
		if setUp.Traps(board.grid) {
			return setUp, true
		}
	}
	return method.SetUp{}, false
}

// earlyRow reports whether the upper of the last two rows is all home while a column is not.
func earlyRow(step method.Step) bool {
	if step.Stage.Kind != method.Column {
		return false
	}
	g := step.From
	for tile := step.Stage.Tiles[0]; tile <= g.Cells()-g.Width; tile++ {
		if g.At(method.Home(tile)) != tile {
			return false
		}
	}
	return true
}
