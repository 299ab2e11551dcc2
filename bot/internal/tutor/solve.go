package tutor

import (
	"slices"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// mostShownMoves is the longest solution that stands in a message rather than a file.
const mostShownMoves = 200

func (x *exchange) solve(v values) (*page, error) {
	g, err := x.chooseGame(v)
	if err != nil {
		return nil, err
	}
	return x.showSolution(g)
}

// pressSolve solves a won game from its start.
func (x *exchange) pressSolve(p press) (*page, error) {
	g, err := x.game(p.first)
	if err != nil {
		return nil, err
	}
	if g.Status == store.Won {
		g = x.newGame(subject{g.puzzle, g.start})
	}
	return x.showSolution(g)
}

func (x *exchange) showSolution(g *game) (*page, error) {
	s := g.subject
	p := newPage(say("solve.title").Part("title", s.at.Title()))
	x.draw(p, s.at, puzzles.Marks{})
	p.say(notation(s.at))
	if s.at.Solved() {
		p.say(say("solve.solved"))
		p.row(x.starterButtons()...)
		return p, nil
	}
	best, stages, crowded, err := x.solutions(s)
	if err != nil {
		return nil, x.offerPosition(s.puzzle, err)
	}
	if crowded {
		p.say(say("solve.crowded"))
	}
	x.addSolution(p, s, best, stages)
	carried := press{text: s.String()}
	buttons := []chat.Button{primary(x.button(say("button.steps"), stepsAction, carried))}
	if x.request.CanAttach {
		buttons = append(buttons, x.button(say("button.animate"), animateAction, carried))
	}
	p.row(buttons...)
	return p, x.noteHelp(g)
}

// solutions returns the best solution, which is the method's if that is as short, and the method's stages.
func (x *exchange) solutions(s subject) (best puzzles.Solution, stages []puzzles.Stage, crowded bool, err error) {
	if best, crowded, err = x.solution(s, askedBudget); err != nil {
		return best, nil, crowded, err
	}
	stages, err = x.method(s)
	if moves := methodMoves(stages); len(moves) == len(best.Moves) {
		best.Moves = moves
	}
	return best, stages, crowded, err
}

func spoiler(moves string) puzzles.Message { return puzzles.Literal("||" + moves + "||") }

// addSolution gives the best line, then the method's stages. What does not fit goes into a file.
func (x *exchange) addSolution(p *page, s subject, best puzzles.Solution, stages []puzzles.Stage) {
	summary := say("solve.shortest").Count(len(best.Moves))
	if !best.Proved {
		summary = say("solve.found").Count(len(best.Moves)).Int("least", best.LowerBound)
	}
	p.say(summary)
	if counter, ok := s.at.(puzzles.LineCounter); ok {
		p.say(say("win.line_moves").Int("lines", counter.LineMoves(best.Moves)))
	}
	whole := len(best.Moves) <= mostShownMoves
	if whole || !x.request.CanAttach {
		p.say(spoiler(firstMoves(best.Moves, mostShownMoves)))
	}
	staged := stageLines(stages, best.Moves)
	if x.fits(p, append(staged, say("solve.cannot_attach"))...) {
		p.say(staged...)
	} else {
		whole = false
	}
	switch {
	case whole:
	case x.request.CanAttach:
		p.say(say("solve.attached"))
		p.files = append(p.files, chat.File{Name: "solution.txt", Spoiler: true, Data: x.solutionFile(s, summary, best, stages)})
	default:
		p.say(say("solve.cannot_attach"))
	}
}

func methodMoves(stages []puzzles.Stage) []puzzles.Move {
	var moves []puzzles.Move
	for _, stage := range stages {
		moves = append(moves, stage.Moves...)
	}
	return moves
}

// stageLines repeats no moves when the method's line is the one already shown.
func stageLines(stages []puzzles.Stage, shown []puzzles.Move) []puzzles.Message {
	moves := methodMoves(stages)
	same := slices.Equal(moves, shown)
	lines := []puzzles.Message{puzzles.Literal(""), say("solve.method").Count(len(moves))}
	if same {
		lines[1] = say("solve.stages")
	}
	for _, stage := range stages {
		line := say("solve.stage").Part("name", stage.Name).Count(len(stage.Moves))
		if !same {
			line = wrap("", line, " ").Part("", spoiler(joinMoves(stage.Moves)))
		}
		lines = append(lines, item(line))
	}
	return lines
}

func (x *exchange) solutionFile(s subject, summary puzzles.Message, best puzzles.Solution, stages []puzzles.Stage) []byte {
	const movesALine = 20
	lines := []puzzles.Message{s.at.Title(), puzzles.Literal(s.at.String())}
	section := func(heading puzzles.Message, moves []puzzles.Move) {
		lines = append(lines, puzzles.Literal(""), heading)
		for chunk := range slices.Chunk(moves, movesALine) {
			lines = append(lines, puzzles.Literal(joinMoves(chunk)))
		}
	}
	if moves := methodMoves(stages); slices.Equal(moves, best.Moves) {
		section(summary, nil)
	} else {
		section(summary, best.Moves)
		section(say("solve.method").Count(len(moves)), nil)
	}
	for _, stage := range stages {
		section(say("solve.stage").Part("name", stage.Name).Count(len(stage.Moves)), stage.Moves)
	}
	return []byte(strings.ReplaceAll(x.render(puzzles.Lines(lines...)), "**", "") + "\n")
}
