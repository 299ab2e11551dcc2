package tutor

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/review"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const (
	mostListedStages    = 12
	mostShownDistances  = 61  // in the review itself
	mostListedDistances = 450 // behind a button
	mostPlayedShown     = 6
)

func (x *exchange) review(values) (*page, error) { return x.showReview(currentGame, false) }

func (x *exchange) pressReview(p press) (*page, error) {
	return x.showReview(p.first, p.text == pictureBoards)
}

func (x *exchange) showReview(id int64, pictures bool) (*page, error) {
	g, err := x.game(id)
	if err != nil {
		return nil, err
	}
	moves, err := x.standing(g)
	if err != nil {
		return nil, err
	}
	if len(moves) == 0 {
		return nil, refuse(say("review.no_moves"), x.gameButton("button.board", showAction, g))
	}
	r, err := x.analyse(g, moves)
	if err != nil {
		return nil, err
	}
	p := newPage(say("review.title").Part("title", title(g.Game, g.at)))
	p.say(reviewSummary(r, moves)...)
	if pictures = pictures && x.request.CanAttach || x.wantsPictures(); pictures {
		x.attachReview(p, r)
	}
	p.paragraph(reviewChart(r)...)
	if len(r.Stages) > 0 {
		p.paragraph(stageScores(r)...)
	}
	advice, buttons := x.advise(r)
	p.paragraph(say("review.advice").Part("text", advice))
	x.addMoments(p, g, r)
	if r.Exact() && mostShownDistances < len(r.Distances) && len(r.Distances) <= mostListedDistances {
		list := newPage(say("review.chart"), code(joinDistances(r.Distances)))
		buttons = append(buttons, x.shelve(say("button.distances"), list))
	}
	if x.request.CanAttach {
		buttons = append(buttons, x.gameButton("button.replay", replayAction, g))
		if !pictures {
			buttons = append(buttons, x.button(say("button.chart"), reviewAction, press{first: g.ID, text: pictureBoards}))
		}
	}
	if g.Status == store.Playing {
		p.row(append(buttons, x.gameButton("button.board", showAction, g))...)
	} else {
		p.row(append(buttons, x.gameButton("button.solution", solveAction, g), x.againButton(g))...)
	}
	return p, nil
}

// analyse makes do with what is known when no search can be had, and the review then says that it is not exact.
func (x *exchange) analyse(g *game, moves []puzzles.Move) (r *review.Review, err error) {
	analyse := func(ctx context.Context) { r, err = review.Analyse(ctx, g.puzzle, g.start, moves) }
	if !x.search(askedBudget, analyse) {
		analyse(withoutSearch())
	}
	if err != nil {
		return nil, err
	}
	if g.Status == store.Won && g.Day != 0 {
		return r, nil // the attempt is over, and its last moves are no help with another day's
	}
	return r, x.noteHelp(g, r.Line...)
}

func reviewSummary(r *review.Review, moves []puzzles.Move) []puzzles.Message {
	against := say("review.against").Int("best", len(r.Best.Moves))
	if !r.Best.Proved {
		against = say("review.against_found").Int("best", len(r.Best.Moves))
	}
	lines := []puzzles.Message{say("review.moves").Count(len(moves)).Part("against", against)}
	if left := r.Left; !r.Solved() && left.Proved {
		lines = append(lines, say("review.left").Count(left.Moves))
	} else if !r.Solved() {
		lines = append(lines, say("review.left_found").Count(left.Moves))
	}
	if counter, ok := r.Line[0].(puzzles.LineCounter); ok {
		lines = append(lines, say("review.line_moves").Int("lines", counter.LineMoves(moves)).Int("best", counter.LineMoves(r.Best.Moves)))
	}
	return lines
}

func reviewChart(r *review.Review) []puzzles.Message {
	lines := []puzzles.Message{say("review.chart"), block(r.Chart())}
	if len(r.Distances) > review.ChartColumns {
		lines = append(lines, small(say("review.chart_sampled").Int("columns", review.ChartColumns)))
	}
	if !r.Exact() {
		return append(lines, say("review.inexact"))
	}
	if len(r.Distances) <= mostShownDistances {
		lines = append(lines, small(code(joinDistances(r.Distances))))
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

func (x *exchange) attachReview(p *page, r *review.Review) {
	x.attach(p, "review", r.Picture(), say("picture.chart").Count(len(r.Line)-1).Int("start", r.Distances[0].Moves))
	p.say(small(say("picture.chart_key")))
	mapper, ok := r.Line[0].(puzzles.Mapper)
	shortest, err := puzzles.Replay(r.Line[0], r.Best.Moves)
	if !ok || err != nil || !r.Best.Proved {
		return
	}
	if graph, ok := mapper.Map(r.Line, shortest); ok {
		x.attach(p, "graph", graph, say("picture.graph"))
		p.say(small(say("picture.graph")))
	}
}

// stageScores lists the stages in order, leaving out the tidiest when there are too many.
func stageScores(r *review.Review) []puzzles.Message {
	stages := slices.Clone(r.Stages)
	lines := []puzzles.Message{say("review.stages")}
	for len(stages) > mostListedStages {
		tidiest := 0
		for i, stage := range stages {
			if stage.Used-stage.Fewest < stages[tidiest].Used-stages[tidiest].Fewest {
				tidiest = i
			}
		}
		stages, lines[0] = slices.Delete(stages, tidiest, tidiest+1), say("review.stages_some")
	}
	for _, stage := range stages {
		lines = append(lines, item(say("review.stage").Part("name", stage.Name).Int("used", stage.Used).Int("fewest", stage.Fewest)))
	}
	if r.Flawless() {
		lines = append(lines, small(say("review.stages_flawless")))
	}
	return lines
}

// advise picks the one thing to practise next, with a button that leads there.
func (x *exchange) advise(r *review.Review) (puzzles.Message, []chat.Button) {
	weakest, hasWeak := r.WeakestStage()
	switch {
	case r.Flawless() && r.Solved():
		return say("review.advice.flawless"), nil
	case r.Flawless():
		return say("review.advice.on_track"), nil
	case r.FollowsMethod():
		return say("review.advice.method"), nil
	case hasWeak:
		advice := say("review.advice.stage").Part("name", weakest.Name).Int("used", weakest.Used).Int("method", weakest.Method)
		return advice, x.lessonButtons(weakest.Lesson)
	case len(r.Moments) > 0:
		return say("review.advice.moment"), nil
	default:
		return say("review.advice.hints"), nil
	}
}

// addMoments puts the moments in the review if they fit, and behind a button if not.
func (x *exchange) addMoments(p *page, g *game, r *review.Review) {
	if len(r.Moments) == 0 {
		return
	}
	heading, label := "review.moments", "button.moments"
	if r.FollowsMethod() {
		heading, label = "review.short_cuts", "button.short_cuts"
	}
	moments := newPage(say(heading))
	var retries []chat.Button
	for i, moment := range r.Moments {
		at := r.Line[moment.Index]
		moments.say(
			say("review.moment").Int("rank", i+1).Int("number", moment.Index+1).Count(moment.Cost),
			block(at.Draw(puzzles.Marks{})),
			say("review.played").Text("played", firstMoves(moment.Played, mostPlayedShown)).List("better", moveChoices(moment.Better)...),
			moment.Why,
		)
		retries = append(retries, x.button(say("button.retry").Int("rank", i+1), retryAction, press{int64(i), 0, subject{g.puzzle, at}.String()}))
	}
	if inline := append([]puzzles.Message{puzzles.Literal("")}, moments.lines...); x.fits(p, inline...) {
		p.say(inline...)
		p.row(retries...)
		return
	}
	moments.row(retries...)
	p.row(primary(x.shelve(say(label), moments)))
}
