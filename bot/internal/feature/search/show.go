package search

import (
	"slices"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
)

const mostListedDepth = lab.BruteLength + 1

func algorithmName(a lab.Algorithm) puzzles.Message { return ui.Say("lab." + string(a)) }

func aboutAlgorithm(a lab.Algorithm) puzzles.Message {
	return ui.Say("lab."+string(a)+".about").Int("length", lab.BruteLength)
}

func show(r *ui.Request, s game.Subject, found comparison, origin int64) *ui.Page {
	results, first := found.results, found.results[0].Algorithm
	labButton := func(label puzzles.Message, algorithm int) chat.Button {
		return screen.LabButton.New(r, label, screen.Lab{Code: s.Code(), Algorithm: int64(algorithm), From: origin})
	}
	p := ui.NewPage(ui.Say("lab.title").Part("title", s.At.Title()))
	r.Draw(p, s.At, puzzles.Marks{})
	p.Say(ui.Notation(s.At), ui.Block(lab.Table(results)), ui.Small(ui.Say("lab.columns")))
	for _, result := range results {
		p.Say(ui.Item(ui.Say("lab.about").Part("name", algorithmName(result.Algorithm)).Part("text", labVerdict(result, found.shortest))))
	}
	if !found.solvable {
		p.Say(ui.Say("lab.unsolvable"))
	} else if slices.ContainsFunc(results, func(run lab.Result) bool { return run.Ending != lab.Found && run.Ending != lab.Exhausted }) {
		p.Say(ui.Say("lab.ran_out"))
	}
	var buttons []chat.Button
	if len(results) == 1 {
		p.Paragraph(describeRun(results[0])...)
		buttons = append(buttons, labButton(ui.Say("button.compare"), 0))
	}
	if estimator, ok := s.At.(puzzles.Estimator); ok && (len(results) > 1 || first == lab.AStar || first == lab.IDAStar) {
		p.Say(ui.Small(ui.Say("lab.heuristic").Part("name", estimator.Heuristic()).Int("estimate", estimator.Estimate())))
	}
	p.Say(ui.Small(ui.Say("lab.budget").Int("states", labBudget.States).Int("seconds", int(labBudget.Time.Seconds())).Int("megabytes", labBudget.Bytes>>20)))
	for i, algorithm := range lab.Algorithms {
		if len(results) > 1 || algorithm != first {
			buttons = append(buttons, labButton(algorithmName(algorithm), i+1))
		}
	}
	p.Rows = slices.Collect(slices.Chunk(buttons, 3))
	if origin == screen.FromLesson {
		p.Row(ui.Primary(r.CommandButton(ui.Say("button.to_lesson"), "learn", nil)))
	}
	return p
}

func labVerdict(result lab.Result, shortest int) puzzles.Message {
	switch {
	case result.Algorithm == lab.BruteForce && (result.Ending == lab.Exhausted || shortest > lab.BruteLength):
		return ui.Say("lab.ending.too_short").Int("length", lab.BruteLength)
	case result.Ending != lab.Found:
		return ui.Say("lab.ending."+string(result.Ending)).Int("depth", len(result.AtDepth)-1)
	case result.Algorithm.Optimal():
		return ui.Say("lab.shortest").Count(result.Length)
	case shortest < 0:
		return ui.Say("lab.unsure").Count(result.Length)
	case result.Length == shortest:
		return ui.Say("lab.lucky").Count(result.Length)
	default:
		return ui.Say("lab.longer").Count(result.Length).Int("shortest", shortest)
	}
}

func describeRun(result lab.Result) []puzzles.Message {
	var counts []string
	for _, states := range result.AtDepth[:min(len(result.AtDepth), mostListedDepth)] {
		counts = append(counts, strconv.Itoa(states))
	}
	if len(result.AtDepth) > mostListedDepth {
		counts = append(counts, "...")
	}
	lines := []puzzles.Message{
		aboutAlgorithm(result.Algorithm), ui.Say("lab.tree"), ui.Block(result.Tree()),
		ui.Say("lab.depths").Text("counts", strings.Join(counts, " ")),
	}
	if result.Algorithm == lab.Deepening || result.Algorithm == lab.IDAStar {
		lines = append(lines, ui.Small(ui.Say("lab.last_round")))
	}
	return lines
}
