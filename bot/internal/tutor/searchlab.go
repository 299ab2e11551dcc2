package tutor

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/puzzles"
)

// labBudget bounds each run. All six fit one reply's time.
var labBudget = lab.Budget{States: 200_000, Time: time.Second, Bytes: 64 << 20}

const (
	labWait         = 2 * time.Second // for the bench to be free
	mostListedDepth = lab.BruteLength + 1
	everyAlgorithm  = "all"
)

// Where the user came to the lab from.
const (
	fromCommand = iota
	fromLesson
)

func algorithmName(a lab.Algorithm) puzzles.Message { return say("lab." + string(a)) }

func aboutAlgorithm(a lab.Algorithm) puzzles.Message {
	return say("lab."+string(a)+".about").Int("length", lab.BruteLength)
}

func (x *exchange) labButton(label puzzles.Message, s subject, algorithm string, origin int64) chat.Button {
	return x.button(label, labAction, press{int64(1 + slices.Index(lab.Algorithms, lab.Algorithm(algorithm))), origin, s.String()})
}

func (x *exchange) pressLab(p press) (*page, error) {
	s, err := x.carried(p)
	if err != nil {
		return nil, err
	}
	if p.first < 1 || p.first > int64(len(lab.Algorithms)) {
		return x.showLab(x.newGame(s), lab.Algorithms, p.second)
	}
	return x.showLab(x.newGame(s), lab.Algorithms[p.first-1:p.first], p.second)
}

func (x *exchange) searchLab(v values) (*page, error) {
	g, err := x.chooseGame(v)
	if err != nil {
		return nil, err
	}
	if v["algorithm"] != "" {
		return x.showLab(g, []lab.Algorithm{lab.Algorithm(v["algorithm"])}, fromCommand)
	}
	return x.showLab(g, lab.Algorithms, fromCommand)
}

func (x *exchange) showLab(g *game, algorithms []lab.Algorithm, origin int64) (*page, error) {
	s := g.subject
	results, err := x.runLab(s, algorithms)
	if err != nil {
		return nil, err
	}
	p := newPage(say("lab.title").Part("title", s.at.Title()))
	x.draw(p, s.at, puzzles.Marks{})
	p.say(notation(s.at), block(lab.Table(results)), small(say("lab.columns")))
	shortest, solvable := x.knownShortest(s, results)
	for _, result := range results {
		p.say(item(say("lab.about").Part("name", algorithmName(result.Algorithm)).Part("text", labVerdict(result, shortest))))
	}
	if !solvable {
		p.say(say("lab.unsolvable"))
	} else if slices.ContainsFunc(results, func(r lab.Result) bool { return r.Ending != lab.Found && r.Ending != lab.Exhausted }) {
		p.say(say("lab.ran_out"))
	}
	var buttons []chat.Button
	if len(results) == 1 {
		p.paragraph(describeRun(results[0])...)
		buttons = append(buttons, x.labButton(say("button.compare"), s, everyAlgorithm, origin))
	}
	if estimator, ok := s.at.(puzzles.Estimator); ok && (len(results) > 1 || algorithms[0] == lab.AStar || algorithms[0] == lab.IDAStar) {
		p.say(small(say("lab.heuristic").Part("name", estimator.Heuristic()).Int("estimate", estimator.Estimate())))
	}
	p.say(small(say("lab.budget").Int("states", labBudget.States).Int("seconds", int(labBudget.Time.Seconds())).Int("megabytes", labBudget.Bytes>>20)))
	for _, algorithm := range lab.Algorithms {
		if len(results) > 1 || algorithm != algorithms[0] {
			buttons = append(buttons, x.labButton(algorithmName(algorithm), s, string(algorithm), origin))
		}
	}
	p.rows = slices.Collect(slices.Chunk(buttons, 3))
	if origin == fromLesson {
		p.row(primary(x.commandButton(say("button.to_lesson"), "learn", nil)))
	}
	return p, x.noteHelp(g)
}

// runLab has the bench to itself, so that the memory budget holds for the whole bot.
func (x *exchange) runLab(s subject, algorithms []lab.Algorithm) ([]lab.Result, error) {
	waiting, cancel := context.WithTimeout(x.ctx, labWait)
	defer cancel()
	var results []lab.Result
	err := x.labBench.Run(waiting, x.user, func() {
		for _, algorithm := range algorithms {
			results = append(results, lab.Run(x.ctx, algorithm, s.at, labBudget))
		}
	})
	if err != nil {
		return nil, refuse(say("lab.taken"))
	}
	return results, nil
}

// knownShortest returns the proved distance, or -1.
func (x *exchange) knownShortest(s subject, results []lab.Result) (shortest int, solvable bool) {
	for _, result := range results {
		if result.Ending == lab.Found && result.Algorithm.Optimal() {
			return result.Length, true
		}
	}
	advice, _, err := x.advice(s, asideBudget, false)
	if err != nil || !advice.Proved {
		return -1, !isRefusal(err)
	}
	return advice.Distance, true
}

func labVerdict(result lab.Result, shortest int) puzzles.Message {
	switch {
	case result.Algorithm == lab.BruteForce && (result.Ending == lab.Exhausted || shortest > lab.BruteLength):
		return say("lab.ending.too_short").Int("length", lab.BruteLength)
	case result.Ending != lab.Found:
		return say("lab.ending."+string(result.Ending)).Int("depth", len(result.AtDepth)-1)
	case result.Algorithm.Optimal():
		return say("lab.shortest").Count(result.Length)
	case shortest < 0:
		return say("lab.unsure").Count(result.Length)
	case result.Length == shortest:
		return say("lab.lucky").Count(result.Length)
	default:
		return say("lab.longer").Count(result.Length).Int("shortest", shortest)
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
		aboutAlgorithm(result.Algorithm), say("lab.tree"), block(result.Tree()),
		say("lab.depths").Text("counts", strings.Join(counts, " ")),
	}
	if result.Algorithm == lab.Deepening || result.Algorithm == lab.IDAStar {
		lines = append(lines, small(say("lab.last_round")))
	}
	return lines
}
