package batch

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
	"puzzletutor/puzzles/slide"
)

// Solving says how positions are to be solved.
type Solving struct {
	Puzzle  puzzles.Puzzle
	Known   []puzzles.Puzzle // all that --puzzle can name
	Rule    string           // the positions' variant
	Goal    string           // for the sliding puzzle and Hanoi; empty for the usual one
	Method  bool             // follow the method that is taught, not the shortest way
	Timeout time.Duration    // for one position; 0 for none
	OnWait  func()           // if set, is told when building tables holds up an answer
}

// noticeableWait is longer than cached tables take to load.
const noticeableWait = time.Second

// A solver works through one list of positions.
type solver struct {
	Solving
	tiles  *slide.Puzzle   // the Puzzle, if it is the sliding one
	loaded map[[2]int]bool // the sizes whose tables are ready
}

// solved is the part of a record that a solution fills in.
type solved struct {
	Moves   []puzzles.Move `json:"moves"`
	Optimal bool           `json:"optimal"`
	Nodes   uint64         `json:"nodes"`
	Seconds float64        `json:"seconds"`
}

// Solve prints a solution for each position, or why it has none.
func (j Job) Solve(ctx context.Context, how Solving) (ok bool, err error) {
	tiles, slides := how.Puzzle.(*slide.Puzzle)
	_, towers := how.Puzzle.(*hanoi.Puzzle)
	hasRules := slices.ContainsFunc(how.Puzzle.Options(), func(o puzzles.Option) bool { return o.Name == "rule" })
	switch {
	case how.Goal != "" && !slides && !towers:
		return false, puzzles.Refuse(puzzles.Say("batch.not-for").Text("flag", "--goal").Text("other", "--puzzle "+how.Puzzle.Name()))
	case how.Rule != "" && !hasRules:
		return false, puzzles.Refuse(puzzles.Say("batch.not-for").Text("flag", "--rule").Text("other", "--puzzle "+how.Puzzle.Name()))
	case how.Goal != "" && how.Method:
		return false, puzzles.Refuse(puzzles.Say("batch.not-for").Text("flag", "--goal").Text("other", "--style method"))
	}
	s := solver{how, tiles, map[[2]int]bool{}}
	return j.run(task{s.parse, func(from puzzles.Position) (answer, error) {
		found, err := s.consider(ctx, from)
		if errors.Is(err, context.DeadlineExceeded) {
			err = puzzles.Refuse(puzzles.Say("batch.timeout").Text("timeout", how.Timeout.String()))
		}
		return found, err
	}})
}

// parse names the flag that was forgotten, when the text is exactly another puzzle's notation.
func (s solver) parse(typed string) (puzzles.Position, error) {
	position, err := s.Puzzle.Parse(s.Rule, typed)
	if err == nil {
		return position, nil
	}
	for _, other := range s.Known {
		if meant, err := other.Parse("", typed); err == nil && other != s.Puzzle && meant.String() == strings.TrimSpace(typed) {
			return nil, puzzles.Refuse(puzzles.Say("batch.other-puzzle").Part("title", meant.Title()).Text("name", other.Name()))
		}
	}
	return nil, err
}

func (s solver) consider(ctx context.Context, from puzzles.Position) (answer, error) {
	goal, err := readGoal(s.Goal, func(typed string) (puzzles.Position, error) { return s.Puzzle.Parse(s.Rule, typed) })
	if err != nil {
		return answer{}, err
	}
	if board, ok := from.(slide.Board); ok {
		if verdict, err := judge(board, goal); err != nil || !verdict.Solvable {
			return explained(board, verdict), err
		}
	}
	if err := s.loadTables(ctx, from); err != nil {
		return answer{}, err
	}
	if s.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.Timeout)
		defer cancel()
	}
	began := time.Now()
	solution, stages, err := s.find(ctx, from, goal)
	took := time.Since(began)
	if err != nil {
		return answer{}, err
	}
	moves := append([]puzzles.Move{}, solution.Moves...)
	return answer{
		record{Position: from.String(), Solvable: new(true), solved: &solved{moves, solution.Proved, solution.Nodes, took.Seconds()}},
		puzzles.Lines(puzzles.Literal(from.String()), s.sayLength(solution), sayMoves(solution, stages)),
	}, nil
}

// loadTables keeps the time for tables out of the timeout and of "seconds".
func (s solver) loadTables(ctx context.Context, from puzzles.Position) error {
	if s.OnWait != nil {
		defer time.AfterFunc(noticeableWait, s.OnWait).Stop()
	}
	board, slides := from.(slide.Board)
	if !slides {
		if s.Goal != "" {
			return nil // the search for another goal keeps no table
		}
		_, err := s.Puzzle.Advise(ctx, from) // which builds them, and then only looks up
		return err
	}
	width, height := board.Size()
	size := [2]int{width, height}
	if s.Method || s.loaded[size] || board.Solved() && s.Goal == "" {
		return nil
	}
	s.loaded[size] = true
	return s.tiles.PrepareFor(ctx, board)
}

func (s solver) find(ctx context.Context, from, goal puzzles.Position) (solution puzzles.Solution, stages []puzzles.Stage, err error) {
	if s.Method {
		return s.followMethod(ctx, from)
	}
	switch goal := goal.(type) {
	case slide.Board:
		solution, err = s.tiles.SolveTo(ctx, from.(slide.Board), goal)
	case hanoi.Position:
		solution, err = s.Puzzle.(*hanoi.Puzzle).SolveTo(ctx, from.(hanoi.Position), goal)
	default:
		solution, err = s.Puzzle.Solve(ctx, from)
	}
	return solution, nil, err
}

func (s solver) followMethod(ctx context.Context, from puzzles.Position) (solution puzzles.Solution, stages []puzzles.Stage, err error) {
	if stages, err = puzzles.Method(ctx, s.Puzzle, from); err != nil {
		return solution, nil, err
	}
	for _, stage := range stages {
		solution.Moves = append(solution.Moves, stage.Moves...)
	}
	// An ended context asks for what is known without a search.
	ended, end := context.WithCancel(ctx)
	end()
	known, err := s.Puzzle.Advise(ended, from)
	solution.Proved = from.Solved() || err == nil && known.Proved && known.Distance == len(solution.Moves)
	return solution, stages, nil
}

func (s solver) sayLength(solution puzzles.Solution) puzzles.Message {
	count := len(solution.Moves)
	switch {
	case count == 0:
		return puzzles.Say("batch.solved")
	case solution.Proved:
		return puzzles.Say("batch.shortest").Count(count)
	case s.Method:
		return puzzles.Say("batch.method").Count(count)
	case solution.LowerBound > 0:
		return puzzles.Say("batch.bounded").Count(count).Int("bound", solution.LowerBound)
	}
	return puzzles.Say("batch.unproved").Count(count)
}

func sayMoves(solution puzzles.Solution, stages []puzzles.Stage) puzzles.Message {
	if len(stages) == 0 {
		return puzzles.Literal(joined(solution.Moves))
	}
	said := make([]puzzles.Message, len(stages))
	for i, stage := range stages {
		said[i] = puzzles.Say("batch.stage").Int("number", i+1).Part("name", stage.Name).
			Count(len(stage.Moves)).Text("moves", joined(stage.Moves))
	}
	return puzzles.Lines(said...)
}

func joined(moves []puzzles.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}
