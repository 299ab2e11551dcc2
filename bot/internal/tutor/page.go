package tutor

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/picture"
	"puzzletutor/puzzles"
)

// A page is a reply in the making.
type page struct {
	lines []puzzles.Message
	rows  [][]chat.Button
	files []chat.File
	board string
}

func newPage(lines ...puzzles.Message) *page { return &page{lines: lines} }

// say adds lines. Empty messages leave no trace.
func (p *page) say(lines ...puzzles.Message) { p.lines = append(p.lines, lines...) }

// paragraph adds lines after an empty one.
func (p *page) paragraph(lines ...puzzles.Message) {
	p.say(puzzles.Literal(""))
	p.say(lines...)
}

// row adds buttons, in as many rows as they need.
func (p *page) row(buttons ...chat.Button) {
	p.rows = slices.AppendSeq(p.rows, slices.Chunk(buttons, chat.MaxRowLength))
}

func (x *exchange) text(p *page) string { return x.render(puzzles.Lines(p.lines...)) }

// fits reports whether the page would still be one message with these lines too.
func (x *exchange) fits(p *page, more ...puzzles.Message) bool {
	return utf8.RuneCountInString(x.text(newPage(slices.Concat(p.lines, more)...))) < chat.MaxText
}

func block(ascii string) puzzles.Message { return puzzles.Literal("```\n" + ascii + "\n```") }

func wrap(before string, message puzzles.Message, after string) puzzles.Message {
	return puzzles.Literal(before).Part("", message).Text("", after)
}

func bold(message puzzles.Message) puzzles.Message  { return wrap("**", message, "**") }
func small(message puzzles.Message) puzzles.Message { return wrap("-# ", message, "") }
func item(message puzzles.Message) puzzles.Message  { return wrap("- ", message, "") }

func code(ascii string) puzzles.Message { return puzzles.Literal("`" + ascii + "`") }

func notation(at puzzles.Position) puzzles.Message { return small(code(at.String())) }

func joinMoves(moves []puzzles.Move) string { return strings.Join(moveStrings(moves), " ") }

func moveStrings(moves []puzzles.Move) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return words
}

// firstMoves writes at most so many moves, and shows that there are more.
func firstMoves(moves []puzzles.Move, most int) string {
	if len(moves) > most {
		return joinMoves(moves[:most]) + " ..."
	}
	return joinMoves(moves)
}

// moveChoices lists moves of which any will do.
func moveChoices(moves []puzzles.Move) []puzzles.Message {
	choices := make([]puzzles.Message, len(moves))
	for i, move := range moves {
		choices[i] = code(string(move))
	}
	return choices
}

// stopwatch writes a time as 1:05 or 2:01:05.
func stopwatch(millis int64) string {
	seconds := millis / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (x *exchange) wantsPictures() bool { return x.profile.Pictures && x.request.CanAttach }

// draw adds a board in ASCII, and as a picture too for those who want one.
func (x *exchange) draw(p *page, at puzzles.Position, marks puzzles.Marks) {
	p.say(block(at.Draw(marks)))
	if x.wantsPictures() {
		x.attach(p, "board", at.Picture(marks), say("picture.board").Part("title", at.Title()).Text("position", at.String()))
	}
}

// attach adds a picture. The text says the same, so a failure only costs the picture.
func (x *exchange) attach(p *page, name string, drawing puzzles.Picture, alt puzzles.Message) {
	data, err := picture.PNG(drawing)
	if err != nil {
		x.config.Log.Error("drawing a picture failed", "error", err)
		return
	}
	if slices.ContainsFunc(p.files, func(f chat.File) bool { return f.Name == name+".png" }) {
		name = fmt.Sprintf("%s-%d", name, len(p.files)+1)
	}
	p.files = append(p.files, chat.File{Name: name + ".png", Alt: x.render(alt), Data: data})
}
