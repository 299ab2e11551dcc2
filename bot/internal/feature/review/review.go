// Package review goes over a game: /review, the replay, and trying a moment again.
package review

import (
	"context"
	"embed"
	"errors"

	"puzzletutor/bot/internal/course"
	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/review"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

//go:embed texts
var texts embed.FS

type reviewer struct {
	games   *game.Rules
	desk    *help.Desk
	screen  *screen.Screen
	lessons []*course.Lesson
}

// New returns the feature.
func New(games *game.Rules, desk *help.Desk, shown *screen.Screen, lessons []*course.Lesson) feature.Feature {
	f := &reviewer{games, desk, shown, lessons}
	return feature.Feature{
		Texts:    texts,
		Commands: []ui.Command{{Name: "review", Run: f.review}},
		Routes: []ui.Route{
			screen.ReviewButton.Route(f.pressReview), screen.ReplayButton.Route(f.pressReplay),
			screen.AnimateButton.Route(f.pressAnimate), retryButton.Route(f.pressRetry),
		},
		Referees: []game.Referee{{Mode: game.Retry, NeedsShortest: func(*game.Game) bool { return true }}},
		Looks:    []screen.Look{{Mode: game.Retry, Page: f.showRetry}},
	}
}

func (f *reviewer) review(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	return f.showReview(r, game.Current, false)
}

func (f *reviewer) pressReview(r *ui.Request, pressed screen.Review) (*ui.Page, error) {
	return f.showReview(r, pressed.Game, pressed.With == screen.WithPictures)
}

func (f *reviewer) showReview(r *ui.Request, id int64, pictures bool) (*ui.Page, error) {
	g, moves, err := f.played(r, id)
	if err != nil {
		return nil, err
	}
	if len(moves) == 0 {
		return nil, ui.Refuse(ui.Say("review.no_moves"), screen.GameButton(r, "button.board", screen.ShowButton, g))
	}
	found, err := f.analyse(r, g, moves)
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(ui.Say("review.title").Part("title", f.screen.Title(g.Game, g.At)))
	p.Say(reviewSummary(found, moves)...)
	if pictures = pictures && r.CanAttach || r.WantsPictures(); pictures {
		attachReview(r, p, found)
	}
	p.Paragraph(reviewChart(found)...)
	if len(found.Stages) > 0 {
		p.Paragraph(stageScores(found)...)
	}
	advice, buttons := f.advise(r, found)
	p.Paragraph(ui.Say("review.advice").Part("text", advice))
	addMoments(r, p, g, found)
	if found.Exact() && mostShownDistances < len(found.Distances) && len(found.Distances) <= mostListedDistances {
		list := ui.NewPage(ui.Say("review.chart"), ui.Code(joinDistances(found.Distances)))
		buttons = append(buttons, r.Shelve(ui.Say("button.distances"), list))
	}
	if r.CanAttach {
		buttons = append(buttons, screen.GameButton(r, "button.replay", screen.ReplayButton, g))
		if !pictures {
			buttons = append(buttons, screen.ReviewButton.New(r, ui.Say("button.chart"), screen.Review{Shown: screen.AsShown(g), With: screen.WithPictures}))
		}
	}
	if g.Status == store.Playing {
		p.Row(append(buttons, screen.GameButton(r, "button.board", screen.ShowButton, g))...)
	} else {
		p.Row(append(buttons, screen.GameButton(r, "button.solution", screen.SolveButton, g), screen.Again(r, g))...)
	}
	return p, nil
}

// played returns a game and the moves that stand.
func (f *reviewer) played(r *ui.Request, id int64) (*game.Game, []puzzles.Move, error) {
	g, err := f.games.Get(r, id)
	if err != nil {
		return nil, nil, err
	}
	moves, err := f.games.Standing(r, g)
	return g, moves, err
}

// analyse makes do with what is known when no search can be had, and the review then says that it is not exact.
func (f *reviewer) analyse(r *ui.Request, g *game.Game, moves []puzzles.Move) (*review.Review, error) {
	line, err := puzzles.Replay(g.Origin, moves)
	if err != nil {
		return nil, err
	}
	analyse := func(ctx context.Context) (*review.Review, error) { return review.Analyse(ctx, g.Kind, g.Origin, moves) }
	return help.Give(f.desk, r, help.Request{Game: g, Budget: work.Asked, Shown: line}, func(solver help.Solver) (*review.Review, error) {
		found, err := help.Run(solver, work.Job{}, analyse)
		if errors.Is(err, work.ErrBusy) {
			return analyse(help.WithoutSearch())
		}
		return found, err
	})
}
