package review

import (
	"slices"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/review"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
)

const (
	mostListedStages    = 12
	mostShownDistances  = 61  // in the review itself
	mostListedDistances = 450 // behind a button
	mostPlayedShown     = 6
)

func reviewSummary(found *review.Review, moves []puzzles.Move) []puzzles.Message {
	against := ui.Say("review.against").Int("best", len(found.Best.Moves))
	if !found.Best.Proved {
		against = ui.Say("review.against_found").Int("best", len(found.Best.Moves))
	}
	lines := []puzzles.Message{ui.Say("review.moves").Count(len(moves)).Part("against", against)}
	if left := found.Left; !found.Solved() && left.Proved {
		lines = append(lines, ui.Say("review.left").Count(left.Moves))
	} else if !found.Solved() {
		lines = append(lines, ui.Say("review.left_found").Count(left.Moves))
	}
	if counter, ok := found.Line[0].(puzzles.LineCounter); ok {
		lines = append(lines, ui.Say("review.line_moves").Int("lines", counter.LineMoves(moves)).Int("best", counter.LineMoves(found.Best.Moves)))
	}
	return lines
}

func reviewChart(found *review.Review) []puzzles.Message {
	lines := []puzzles.Message{ui.Say("review.chart"), ui.Block(found.Chart())}
	if len(found.Distances) > review.ChartColumns {
		lines = append(lines, ui.Small(ui.Say("review.chart_sampled").Int("columns", review.ChartColumns)))
	}
	if !found.Exact() {
		return append(lines, ui.Say("review.inexact"))
	}
	if len(found.Distances) <= mostShownDistances {
		lines = append(lines, ui.Small(ui.Code(joinDistances(found.Distances))))
	}
	return lines
}

func joinDistances(distances []puzzles.Distance) string {
	numbers := make([]string, len(distances))
	for i, distance := range distances {
		numbers[i] = strconv.Itoa(distance.Moves)
	}
	return strings.Join(numbers, " ")
}

func attachReview(r *ui.Request, p *ui.Page, found *review.Review) {
	r.Attach(p, "review", found.Picture(), ui.Say("picture.chart").Count(len(found.Line)-1).Int("start", found.Distances[0].Moves))
	p.Say(ui.Small(ui.Say("picture.chart_key")))
	mapper, ok := found.Line[0].(puzzles.Mapper)
	shortest, err := puzzles.Replay(found.Line[0], found.Best.Moves)
	if !ok || err != nil || !found.Best.Proved {
		return
	}
	if graph, ok := mapper.Map(found.Line, shortest); ok {
		r.Attach(p, "graph", graph, ui.Say("picture.graph"))
		p.Say(ui.Small(ui.Say("picture.graph")))
	}
}

// stageScores lists the stages in order, leaving out the tidiest when there are too many.
func stageScores(found *review.Review) []puzzles.Message {
	stages := slices.Clone(found.Stages)
	lines := []puzzles.Message{ui.Say("review.stages")}
	for len(stages) > mostListedStages {
		tidiest := 0
		for i, stage := range stages {
			if stage.Used-stage.Fewest < stages[tidiest].Used-stages[tidiest].Fewest {
				tidiest = i
			}
		}
		stages, lines[0] = slices.Delete(stages, tidiest, tidiest+1), ui.Say("review.stages_some")
	}
	for _, stage := range stages {
		lines = append(lines, ui.Item(ui.Say("review.stage").Part("name", stage.Name).Int("used", stage.Used).Int("fewest", stage.Fewest)))
	}
	if found.Flawless() {
		lines = append(lines, ui.Small(ui.Say("review.stages_flawless")))
	}
	return lines
}

// advise picks the one thing to practise next, with a button that leads there.
func (f *reviewer) advise(r *ui.Request, found *review.Review) (puzzles.Message, []chat.Button) {
	weakest, hasWeak := found.WeakestStage()
	switch {
	case found.Flawless() && found.Solved():
		return ui.Say("review.advice.flawless"), nil
	case found.Flawless():
		return ui.Say("review.advice.on_track"), nil
	case found.FollowsMethod():
		return ui.Say("review.advice.method"), nil
	case hasWeak:
		advice := ui.Say("review.advice.stage").Part("name", weakest.Name).Int("used", weakest.Used).Int("method", weakest.Method)
		return advice, f.lessonButtons(r, weakest.Lesson)
	case len(found.Moments) > 0:
		return ui.Say("review.advice.moment"), nil
	default:
		return ui.Say("review.advice.hints"), nil
	}
}

// addMoments puts the moments in the review if they fit, and behind a button if not.
func addMoments(r *ui.Request, p *ui.Page, g *game.Game, found *review.Review) {
	if len(found.Moments) == 0 {
		return
	}
	heading, label := "review.moments", "button.moments"
	if found.FollowsMethod() {
		heading, label = "review.short_cuts", "button.short_cuts"
	}
	moments := ui.NewPage(ui.Say(heading))
	var retries []chat.Button
	for i, moment := range found.Moments {
		at := found.Line[moment.Index]
		moments.Say(
			ui.Say("review.moment").Int("rank", i+1).Int("number", moment.Index+1).Count(moment.Cost),
			ui.Block(at.Draw(puzzles.Marks{})),
			ui.Say("review.played").Text("played", ui.FirstMoves(moment.Played, mostPlayedShown)).List("better", ui.MoveChoices(moment.Better)...),
			moment.Why,
		)
		retries = append(retries, retryButton.New(r, ui.Say("button.retry").Int("rank", i+1), screen.Subject{Code: game.Subject{Kind: g.Kind, At: at}.Code(), Tag: int64(i)}))
	}
	if inline := append([]puzzles.Message{puzzles.Literal("")}, moments.Lines...); r.Fits(p, inline...) {
		p.Say(inline...)
		p.Row(retries...)
		return
	}
	moments.Row(retries...)
	p.Row(ui.Primary(r.Shelve(ui.Say(label), moments)))
}

// lessonButtons opens a lesson in a new message, if there is such a lesson.
func (f *reviewer) lessonButtons(r *ui.Request, id string) []chat.Button {
	i := slices.IndexFunc(f.lessons, func(l *course.Lesson) bool { return l.ID == id })
	if i < 0 {
		return nil
	}
	return []chat.Button{r.CommandButton(ui.Say("button.lesson").Part("title", ui.Say(f.lessons[i].Title.Key)), "learn", ui.Values{"lesson": id})}
}
