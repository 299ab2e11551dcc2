package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
)

// A Submission is moves that were made elsewhere, as they were typed or printed.
type Submission struct {
	Puzzles  []puzzles.Puzzle // that they may be of
	Moves    string
	Position string // where they start; empty to work that out from them
	Goal     string // empty for the usual one
	Rule     string // the variant, for a puzzle that has rules
}

// An Outside is what was found in a submission. It keeps none of its Turns.
type Outside struct {
	puzzles.ProgramCheck
	Puzzle  puzzles.Puzzle
	Played  int              // legal single moves
	End     puzzles.Position // where they lead; nil if From is
	Program bool             // the moves were checked as a program's output
	// Review is of the legal moves. It is nil for a game too large to play, and when they aim elsewhere than its goal.
	Review *Review
}

// InDirections reports whether the moves are written in something other than numbers.
func (s Submission) InDirections() bool {
	return strings.ContainsFunc(s.Moves, unicode.IsLetter) || !strings.ContainsFunc(s.Moves, unicode.IsDigit)
}

// Analyse reads the moves and reviews those that are legal. An illegal one is a finding, and no error.
func (s Submission) Analyse(ctx context.Context) (*Outside, error) {
	o, err := s.read(ctx)
	if err != nil {
		return nil, err
	}
	goal, err := s.readHanoiGoal(o)
	if err != nil {
		return nil, err
	}
	return o, o.analyse(ctx, goal)
}

// analyse lets go of the moves when it has reviewed them. The goal is nil unless one was typed for Hanoi.
func (o *Outside) analyse(ctx context.Context, goal puzzles.Position) (err error) {
	moves := slices.Concat(o.Turns...)
	if o.Turns, o.Played, o.End = nil, len(moves), o.From; o.From == nil {
		return nil
	}
	for _, move := range moves {
		if o.End, err = o.End.Apply(move); err != nil {
			return err
		}
	}
	if goal != nil {
		return o.aimElsewhere(ctx, goal)
	}
	if o.EndsOn != "" && !o.Solved {
		return nil
	}
	if o.Review, err = Analyse(ctx, o.Puzzle, o.From, moves); err != nil {
		return err
	}
	o.Shortest, o.Solved = o.Review.Shortest, o.Review.Solved()
	return nil
}

// aimElsewhere measures Hanoi moves against a typed goal, which its positions cannot carry.
func (o *Outside) aimElsewhere(ctx context.Context, goal puzzles.Position) error {
	best, err := o.Puzzle.(*hanoi.Puzzle).SolveTo(ctx, o.From.(hanoi.Position), goal.(hanoi.Position))
	o.Shortest, o.Solved, o.Program = puzzles.Distance{Moves: len(best.Moves), Proved: true}, o.End == goal, false
	return inOption("goal", err)
}

// read reads the moves for the puzzle that makes the most sense of them.
func (s Submission) read(ctx context.Context) (found *Outside, err error) {
	candidates, faults := s.candidates(), []puzzles.Message{puzzles.Say("review.unreadable")}
	for _, puzzle := range candidates {
		o, err := s.readAs(ctx, puzzle)
		refusal, refused := errors.AsType[*puzzles.Refusal](err)
		switch {
		case err != nil && (!refused || len(candidates) == 1):
			return nil, err
		case refused:
			faults = append(faults, puzzles.Say("review.read_as").Part("puzzle", puzzles.Say(puzzle.Name()+".name")).Part("reason", refusal.Reason))
		case found == nil || o.sense() > found.sense():
			found = o
		}
	}
	if found == nil {
		return nil, puzzles.Refuse(puzzles.Lines(faults...))
	}
	return found, nil
}

// candidates are the puzzles that can read the position, or else those that need none.
func (s Submission) candidates() []puzzles.Puzzle {
	var parse, trace []puzzles.Puzzle
	for _, puzzle := range s.Puzzles {
		if _, err := puzzle.Parse("", s.Position); err == nil {
			parse = append(parse, puzzle)
		}
		if _, traces := puzzle.(puzzles.Tracer); traces {
			trace = append(trace, puzzle)
		}
	}
	switch {
	case parse != nil:
		return parse
	case trace != nil:
		return trace
	}
	return s.Puzzles
}

// sense ranks readings of one text. Legal moves of tiles always solve some board,
// so a program that carries a whole tower or has a known slip says more, and any other less.
func (o *Outside) sense() int {
	switch {
	case o.EndsOn != "" && len(o.Turns) > 1, !o.Slip.IsZero():
		return 3
	case !o.Illegal.IsZero():
		return 0
	case o.Program:
		return 1
	}
	return 2
}

func (s Submission) readAs(ctx context.Context, puzzle puzzles.Puzzle) (o *Outside, err error) {
	o = &Outside{Puzzle: puzzle}
	checker, checks := puzzle.(puzzles.ProgramChecker)
	tracer, traces := puzzle.(puzzles.Tracer)
	hasRules := slices.ContainsFunc(puzzle.Options(), func(option puzzles.Option) bool { return option.Name == "rule" })
	switch {
	case s.Rule != "" && !hasRules:
		err = puzzles.Refuse(puzzles.Say("review.no_rule").Part("puzzle", puzzles.Say(puzzle.Name()+".name")))
	case s.Position != "":
		o.Reading, err = s.readFromPosition(puzzle)
	case checks:
		o.ProgramCheck, err = checker.CheckProgram(ctx, s.Rule, s.Moves)
		o.Program = true
		return o, err
	case traces:
		o.Reading, err = tracer.Trace(cmp.Or(s.Rule, s.Goal), s.Moves) // without rules, the goal is the variant
	default:
		err = puzzles.Refuse(puzzles.Say("review.needs_position").Part("puzzle", puzzles.Say(puzzle.Name()+".name")))
	}
	if err != nil {
		return nil, err
	}
	if o.Other != nil {
		o.Reading = *o.Other
	}
	o.Title, o.Start = o.From.Title(), o.From.String()
	if checks { // a position that the output implies anyway takes nothing from the check
		if check, err := checker.CheckProgram(ctx, s.Rule, s.Moves); err == nil && check.From == o.From && len(check.Turns) == len(o.Turns) {
			o.ProgramCheck, o.Program = check, true
		}
	}
	return o, nil
}

func (s Submission) readFromPosition(puzzle puzzles.Puzzle) (puzzles.Reading, error) {
	at, err := puzzle.Parse(s.Rule, s.Position)
	if err != nil {
		return puzzles.Reading{}, inOption("position", err)
	}
	_, isHanoi := puzzle.(*hanoi.Puzzle)
	if aimed, ok := at.(puzzles.Retargeter); ok {
		at, err = aimed.WithGoal(s.Goal)
	} else if s.Goal != "" && !isHanoi {
		err = puzzles.Refuse(puzzles.Say("review.no_goal").Part("puzzle", puzzles.Say(puzzle.Name()+".name")))
	}
	if err != nil {
		return puzzles.Reading{}, inOption("goal", err)
	}
	return puzzles.Read(at, s.Moves)
}

// readHanoiGoal returns nil for the usual goal, and for any other puzzle.
func (s Submission) readHanoiGoal(o *Outside) (puzzles.Position, error) {
	if _, isHanoi := o.Puzzle.(*hanoi.Puzzle); !isHanoi || s.Goal == "" {
		return nil, nil
	}
	goal, err := o.Puzzle.Parse(s.Rule, s.Goal)
	if err == nil && o.From == nil {
		err = puzzles.Refuse(puzzles.Say("hanoi.goal.size").Text("position", o.Start).Text("goal", goal.String()))
	}
	return goal, inOption("goal", err)
}

func inOption(name string, err error) error {
	if refusal, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return puzzles.Refuse(puzzles.Say("option.fault").Text("name", name).Part("reason", refusal.Reason))
	}
	return err
}
