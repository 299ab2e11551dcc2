package tutor

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

func (g *game) millis() int64 { return max(0, g.Ended.Sub(g.Started).Milliseconds()) }

// win ends a solved game, and counts it in the same transaction as its last move.
func (x *exchange) win(tx *store.Tx, g *game) (news puzzles.Message, err error) {
	g.Status, g.Ended, g.Ladder, g.Foreseen = store.Won, x.now, store.Ladder{}, nil
	err = changeTotals(tx, x.user, func(totals *store.Totals) {
		totals.Solved[g.Puzzle]++
		addToTrend(totals, g.Game)
		if setsRecords(g.Game) && x.improveBest(totals, g) {
			news = say("win.record")
		}
	})
	if err != nil || g.Day == 0 {
		return news, err
	}
	return news, x.finishDaily(tx, g)
}

// improveBest reports whether an earlier record fell.
func (x *exchange) improveBest(totals *store.Totals, g *game) bool {
	title := g.at.Title().String()
	i := slices.IndexFunc(totals.Bests, func(best store.Best) bool {
		if best.Puzzle != g.Puzzle || best.Level != g.Level {
			return false
		}
		s, err := x.restore(best.Puzzle, best.Variant, best.Start)
		return err == nil && s.at.Title().String() == title
	})
	result := store.Best{Puzzle: g.Puzzle, Variant: g.Variant, Start: g.Start, Level: g.Level, Moves: count(g.Game), Millis: g.millis()}
	if i < 0 {
		totals.Bests = append(totals.Bests, result)
		return false
	}
	best := &totals.Bests[i]
	improved := result.Moves < best.Moves || result.Millis/1000 < best.Millis/1000 // times are shown in seconds
	best.Moves, best.Millis = min(best.Moves, result.Moves), min(best.Millis, result.Millis)
	return improved
}

func (x *exchange) showWin(p *page, g *game, news puzzles.Message) {
	x.ensurePar(g)
	p.say(say("win.solved").Count(count(g.Game)).Part("par", parVerdict(g.Game)))
	if counter, ok := g.start.(puzzles.LineCounter); ok {
		if moves, err := x.standing(g); err == nil {
			p.say(say("win.line_moves").Int("lines", counter.LineMoves(moves)))
		}
	}
	p.say(say("win.time").Text("time", stopwatch(g.millis())).Int("hints", g.Hints), news)
	if g.Limit > 0 && g.Moves > g.Limit {
		p.say(say("win.over_limit").Int("limit", g.Limit))
	}
	if g.Assisted {
		p.say(small(say("win.assisted")))
	}
	buttons := []chat.Button{x.againButton(g), x.gameButton("button.review", reviewAction, g)}
	if count(g.Game) > g.Par {
		buttons = append(buttons, x.gameButton("button.solution", solveAction, g))
	}
	if x.request.CanAttach {
		buttons = append(buttons, x.gameButton("button.replay", replayAction, g))
	}
	if g.Day != 0 {
		p.say(say("daily.streak").Count(read(x, func(tx *store.Tx) int { return x.streakAround(tx, g.Day) })))
		buttons = append(buttons, x.dailyButtons(g.Day)...)
	}
	p.row(buttons...)
}

// parVerdict sets a win beside the best known, and says whether that is proved.
func parVerdict(g store.Game) puzzles.Message {
	switch {
	case g.Par == 0:
		return say("win.par_unknown")
	case g.ParProved && count(g) == g.Par:
		return say("win.perfect")
	case g.ParProved:
		return say("win.par").Int("par", g.Par)
	default:
		return say("win.par_found").Int("par", min(g.Par, g.Moves))
	}
}
