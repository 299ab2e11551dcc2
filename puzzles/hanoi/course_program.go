package hanoi

import (
	"fmt"
	"slices"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

// A pythonProgram is the lessons' Python program. It is listed and run from the same data:
// which of its own pegs, 0 to 2, each of its two inner calls passes on.
type pythonProgram struct{ first, second [3]int }

var pythonPrograms = map[string]pythonProgram{
	"sound":  {first: [3]int{0, 2, 1}, second: [3]int{1, 0, 2}},
	"broken": {first: [3]int{0, 2, 1}, second: [3]int{0, 1, 2}},
}

// The numbers of the program's lines.
const (
	firstCallLine  = 4
	printLine      = 5
	secondCallLine = 6
	startLine      = 8
)

// A pythonCall is one call of the program's function, and the line that it has come to.
type pythonCall struct {
	disks int
	pegs  [3]int // from, by way of, to
	line  int
}

var outerCall = pythonCall{disks: 2, pegs: [3]int{0, 1, 2}}

func (c pythonCall) inner(order [3]int) pythonCall {
	return pythonCall{disks: c.disks - 1, pegs: [3]int{c.pegs[order[0]], c.pegs[order[1]], c.pegs[order[2]]}}
}

func (c pythonCall) String() string {
	return fmt.Sprintf("move(%d, %s, %s, %s)", c.disks, pegs.Name(c.pegs[0]), pegs.Name(c.pegs[1]), pegs.Name(c.pegs[2]))
}

func (c pythonCall) step() pegs.Step { return pegs.Step{From: c.pegs[0], To: c.pegs[2]} }

func pythonOutput(step pegs.Step) string { return pegs.Name(step.From) + " -> " + pegs.Name(step.To) }

func (r pythonProgram) lines() []string {
	names := [3]string{"src", "via", "dst"}
	call := func(order [3]int) string {
		return fmt.Sprintf("  move(n-1, %s, %s, %s)", names[order[0]], names[order[1]], names[order[2]])
	}
	return []string{
		"def move(n, src, via, dst):", "  if n == 0:", "    return", call(r.first), `  print(src, "->", dst)`, call(r.second),
		"", fmt.Sprintf(`move(%d, "A", "B", "C")`, outerCall.disks),
	}
}

// listing numbers the lines, and points at one of them unless that is 0.
func (r pythonProgram) listing(pointAt int) puzzles.Message {
	lines := r.lines()
	for i, line := range lines {
		pointer := " "
		if i+1 == pointAt {
			pointer = ">"
		}
		lines[i] = strings.TrimRight(fmt.Sprint(i+1, pointer, line), " ")
	}
	return codeBlock(lines)
}

func codeBlock(lines []string) puzzles.Message {
	return puzzles.Literal("```\n" + strings.Join(lines, "\n") + "\n```")
}

// run returns the call stack at each call and each print in the function's body.
func (r pythonProgram) run(call pythonCall, waiting []pythonCall) [][]pythonCall {
	if call.disks == 0 {
		return nil
	}
	at := func(line int) []pythonCall {
		call.line = line
		return append(slices.Clip(waiting), call)
	}
	return slices.Concat(
		[][]pythonCall{at(firstCallLine)}, r.run(call.inner(r.first), at(firstCallLine)),
		[][]pythonCall{at(printLine), at(secondCallLine)}, r.run(call.inner(r.second), at(secondCallLine)),
	)
}

// programFigure returns a program as it is typed, with numbered lines, or by what it prints.
func programFigure(figure, program string) (puzzles.Message, error) {
	r, known := pythonPrograms[program]
	switch {
	case known && figure == "source":
		return codeBlock(r.lines()), nil
	case known && figure == "listing":
		return r.listing(0), nil
	case known && figure == "output":
		var lines []string
		for _, stack := range r.run(outerCall, nil) {
			if top := stack[len(stack)-1]; top.line == printLine {
				lines = append(lines, pythonOutput(top.step()))
			}
		}
		return codeBlock(lines), nil
	}
	return puzzles.Message{}, fmt.Errorf("hanoi: no figure %q for the program %q", figure, program)
}

// Frames has one process, "program": the recursion in Python, line by line on two disks.
func (*Puzzle) Frames(name string) []puzzles.Frame {
	if name != "program" {
		return nil
	}
	r, board := pythonPrograms["sound"], Position{disks: uint8(outerCall.disks), pegs: minPegs}
	begins := puzzles.Say("hanoi.python.begins").Text("call", outerCall.String())
	frames := []puzzles.Frame{{Text: puzzles.Lines(r.listing(startLine), begins), Board: board}}
	for _, stack := range r.run(outerCall, nil) {
		top := stack[len(stack)-1]
		if top.line == printLine {
			board = board.with(top.disks, top.step().To)
		}
		frames[len(frames)-1].Question = r.askAbout(top, len(frames))
		frames = append(frames, puzzles.Frame{Text: puzzles.Lines(r.listing(top.line), r.narrate(top), sayStack(stack)), Board: board})
	}
	return append(frames, puzzles.Frame{Text: puzzles.Lines(r.listing(0), puzzles.Say("hanoi.stack.done")), Board: board})
}

func (r pythonProgram) narrate(call pythonCall) puzzles.Message {
	if call.line == printLine {
		return puzzles.Say("hanoi.python.prints").Text("printed", pythonOutput(call.step())).Int("disk", call.disks)
	}
	inner := call.inner(r.first)
	if call.line == secondCallLine {
		inner = call.inner(r.second)
	}
	if inner.disks == 0 {
		return puzzles.Say("hanoi.python.base").Text("call", inner.String())
	}
	return puzzles.Say("hanoi.python.calls").Text("call", inner.String())
}

func sayStack(stack []pythonCall) puzzles.Message {
	lines := []puzzles.Message{puzzles.Say("hanoi.stack")}
	for depth, call := range stack {
		lines = append(lines, puzzles.Say("hanoi.python.call").
			Text("depth", strings.Repeat("↳ ", depth)).Text("call", call.String()).Int("line", call.line))
	}
	return puzzles.Lines(lines...)
}

// askAbout has the learner foresee the first print, and the outer call's second inner call.
func (r pythonProgram) askAbout(next pythonCall, framesBefore int) *puzzles.Question {
	var key string
	var labels []string // the right one first
	switch {
	case next.line == printLine && framesBefore == outerCall.disks+1:
		key = "hanoi.python.ask.print"
		labels = []string{pythonOutput(next.step()), pythonOutput(outerCall.step()), pythonOutput(next.inner(r.second).step())}
	case next.line == secondCallLine && next.disks == outerCall.disks:
		key = "hanoi.python.ask.call"
		labels = []string{next.inner(r.second).String(), next.inner(r.first).String(), next.inner([3]int{1, 2, 0}).String()}
	default:
		return nil
	}
	question := &puzzles.Question{
		Prompt: puzzles.Say(key).Int("line", next.line),
		Explanation: puzzles.Say("hanoi.python.names").Text("call", next.String()).
			Text("src", pegs.Name(next.pegs[0])).Text("via", pegs.Name(next.pegs[1])).Text("dst", pegs.Name(next.pegs[2])),
	}
	for i, label := range labels {
		question.Choices = append(question.Choices, puzzles.Choice{Label: puzzles.Literal(label), Right: i == 0})
	}
	return question
}
