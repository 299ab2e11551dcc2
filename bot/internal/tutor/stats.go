package tutor

import (
	"fmt"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const shownTrend = 10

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
		p.paragraph(say("stats.bests"))
		p.say(x.bests(totals.Bests)...)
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

// bests keeps each puzzle's records together, in the order in which they were first set.
func (x *exchange) bests(bests []store.Best) []puzzles.Message {
	slices.SortStableFunc(bests, func(a, b store.Best) int { return strings.Compare(a.Puzzle, b.Puzzle) })
	var lines []puzzles.Message
	for _, best := range bests {
		if s, err := x.restore(best.Puzzle, best.Variant, best.Start); err == nil {
			name := x.withLevel(s.at.Title(), best.Puzzle, best.Level)
			lines = append(lines, item(say("stats.best").Part("name", name).Count(best.Moves).Text("time", stopwatch(best.Millis))))
		}
	}
	return lines
}
