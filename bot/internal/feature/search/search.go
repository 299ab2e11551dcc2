// Package search is /search: the textbook searches, run side by side on one position.
package search

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"time"

	"puzzletutor/bot/internal/feature"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
)

//go:embed texts
var texts embed.FS

// labBudget bounds each run. All six fit one reply's time.
var labBudget = lab.Budget{States: 200_000, Time: time.Second, Bytes: 64 << 20}

// labTime allows for a short wait, and then for all six runs.
var labTime = work.Budget{Wait: 2 * time.Second, Total: 8 * time.Second}

type searcher struct {
	games  *game.Rules
	desk   *help.Desk
	screen *screen.Screen
}

// New returns the feature.
func New(games *game.Rules, desk *help.Desk, shown *screen.Screen) feature.Feature {
	f := &searcher{games, desk, shown}
	options := append([]ui.Option{{Name: "algorithm", Choices: ui.Choices("lab", lab.Algorithms...)}}, shown.ChoiceOptions()...)
	return feature.Feature{
		Texts:    texts,
		Commands: []ui.Command{{Name: "search", Run: f.search, Options: options}},
		Routes:   []ui.Route{screen.LabButton.Route(f.pressLab)},
	}
}

func (f *searcher) search(r *ui.Request, v ui.Values) (*ui.Page, error) {
	g, err := f.screen.Choose(r, v)
	if err != nil {
		return nil, err
	}
	if v["algorithm"] != "" {
		return f.run(r, g, []lab.Algorithm{lab.Algorithm(v["algorithm"])}, screen.FromCommand)
	}
	return f.run(r, g, lab.Algorithms, screen.FromCommand)
}

func (f *searcher) pressLab(r *ui.Request, pressed screen.Lab) (*ui.Page, error) {
	s, err := f.games.Puzzles.Decode(pressed.Code)
	if err != nil {
		return nil, err
	}
	algorithms := lab.Algorithms
	if n := pressed.Algorithm; 1 <= n && n <= int64(len(algorithms)) {
		algorithms = algorithms[n-1 : n]
	}
	return f.run(r, game.New(s, r.Now), algorithms, pressed.From)
}

// A comparison is what some searches of one position found.
type comparison struct {
	results  []lab.Result
	shortest int // the proved distance, or -1
	solvable bool
}

func (f *searcher) run(r *ui.Request, g *game.Game, algorithms []lab.Algorithm, origin int64) (*ui.Page, error) {
	request := help.Request{Game: g, Budget: labTime}
	if origin == screen.FromLesson {
		request.Kind = game.LessonHelp
	}
	found, err := help.Give(f.desk, r, request, func(solver help.Solver) (comparison, error) {
		return compare(solver, g.Subject, algorithms)
	})
	if errors.Is(err, work.ErrBusy) {
		return nil, ui.Refuse(ui.Say("lab.taken"))
	} else if err != nil {
		return nil, err
	}
	return show(r, g.Subject, found, origin), nil
}

func compare(solver help.Solver, s game.Subject, algorithms []lab.Algorithm) (comparison, error) {
	job := work.Job{Bytes: int64(labBudget.Bytes), Key: fmt.Sprint("lab ", algorithms, s.Code())}
	results, err := help.Run(solver, job, func(ctx context.Context) (results []lab.Result, _ error) {
		for _, algorithm := range algorithms {
			results = append(results, lab.Run(ctx, algorithm, s.At, labBudget))
		}
		return results, nil
	})
	if err != nil {
		return comparison{}, err
	}
	for _, result := range results {
		if result.Ending == lab.Found && result.Algorithm.Optimal() {
			return comparison{results, result.Length, true}, nil
		}
	}
	advice, _, err := solver.Within(work.Aside).Advice(s, false)
	if err != nil || !advice.Proved {
		return comparison{results, -1, !ui.IsRefusal(err)}, nil
	}
	return comparison{results, advice.Distance, true}, nil
}
