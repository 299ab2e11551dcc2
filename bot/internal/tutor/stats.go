package tutor

import (
	"fmt"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const (
	shownTrend = 10
	bestsAPage = 12
)

func (x *exchange) stats(values) (*page, error) {
	totals := x.totals()
	p := newPage(say("stats.title"))
	solved, byPuzzle := 0, []puzzles.Message{}
	for _, puzzle := range x.config.Puzzles {
		if games := totals.Solved[puzzle.Name()]; games > 0 {
			solved += games
			byPuzzle = append(byPuzzle, item(say("stats.puzzle").Part("name", say(puzzle.Name()+".name")).Int("games", games)))
		}
	}
	p.say(say("stats.solved").Int("games", solved))
	p.say(byPuzzle...)
	p.say(x.streakLine(totals), x.courseProgress(totals))
	asked, right := 0, 0
	for _, tally := range totals.Quiz {
		asked, right = asked+tally.Asked, right+tally.Right
	}
	if asked > 0 {
		p.say(say("stats.quiz").Int("right", right).Int("asked", asked))
	}
	if len(totals.Trend) > 0 {
		p.paragraph(trend(totals.Trend)...)
	}
	if len(totals.Bests) > 0 {
		p.paragraph()
		x.addBests(p, totals.Bests, 0)
	}
	p.say(small(say("stats.rule")))
	if solved == 0 {
		p.row(x.starterButtons()...)
	}
	return p, nil
}

func (x *exchange) streakLine(totals store.Totals) puzzles.Message {
	return say("stats.streak").Count(x.currentStreak()).Int("longest", totals.LongestStreak)
}

func trend(scores []store.Score) []puzzles.Message {
	var ratios []string
	for _, score := range scores[max(0, len(scores)-shownTrend):] {
		ratios = append(ratios, fmt.Sprintf("%.2f", ratio(score)))
	}
	lines := []puzzles.Message{say("stats.trend").Text("ratios", strings.Join(ratios, " "))}
	if half := len(scores) / 2; half >= 2 {
		lines = append(lines, say("stats.trend_halves").Count(half).
			Text("recent", meanRatio(scores[len(scores)-half:])).Text("earlier", meanRatio(scores[len(scores)-2*half:len(scores)-half])))
	}
	return lines
}

func ratio(score store.Score) float64 { return float64(score.Moves) / float64(score.Par) }

func meanRatio(scores []store.Score) string {
	sum := 0.0
	for _, score := range scores {
		sum += ratio(score)
	}
	return fmt.Sprintf("%.2f", sum/float64(len(scores)))
}

func (x *exchange) pressBests(pressed press) (*page, error) {
	bests := x.totals().Bests
	if pressed.first == 0 || pressed.first >= int64(len(bests)) {
		return x.stats(nil)
	}
	p := newPage()
	x.addBests(p, bests, int(pressed.first))
	return p, nil
}

// addBests shows one page of records. Each puzzle's stay together, in the order in which they were first set.
func (x *exchange) addBests(p *page, bests []store.Best, first int) {
	slices.SortStableFunc(bests, func(a, b store.Best) int { return strings.Compare(a.Puzzle, b.Puzzle) })
	p.say(say("stats.bests"))
	end := min(first+bestsAPage, len(bests))
	for _, best := range bests[first:end] {
		if s, err := x.restore(best.Puzzle, best.Variant, best.Start); err == nil {
			name := x.withLevel(s.at.Title(), best.Puzzle, best.Level)
			p.say(item(say("stats.best").Part("name", name).Count(best.Moves).Text("time", stopwatch(best.Millis))))
		}
	}
	if len(bests) > bestsAPage {
		p.row(
			disabledIf(first == 0, x.button(say("button.back"), bestsAction, press{int64(max(0, first-bestsAPage)), backTag, ""})),
			disabledIf(end == len(bests), x.button(say("button.more_bests"), bestsAction, press{int64(end), nextTag, ""})),
		)
	}
}
