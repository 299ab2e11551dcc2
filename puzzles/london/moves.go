package london

import (
	"regexp"
	"strconv"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

var reader = pegs.Reader{Puzzle: name, Pegs: pegCount, Tag: tagBalls, Find: findBall}

// mentions holds, for each ball, the ways to name it. Its letter may run into a peg's, as in "RC".
var mentions = [len(balls)]*regexp.Regexp{mention("r", "red", "赤"), mention("g", "green", "緑"), mention("y", "yellow", "黄")}

func mention(letter, english, japanese string) *regexp.Regexp {
	word := `(?:\b` + english + `\b(?: +ball\b)?|` + japanese + `色?[いの]?(?:玉|ボール)?)(?: *\(` + letter + `\))?`
	return regexp.MustCompile(word + `|\b` + letter + `([a-c]?)\b`)
}

func (p position) ReadMoves(text string) ([]puzzles.Turn, error) { return reader.Read(p, text) }

func tagBalls(text string) string {
	for i, mention := range mentions {
		text = mention.ReplaceAllString(text, " #"+strconv.Itoa(i+1)+" $1")
	}
	return text
}

func findBall(at puzzles.Position, piece, from int) (int, error) {
	if piece > len(balls) {
		return 0, pegs.Reader{Puzzle: name}.Unreadable("#" + strconv.Itoa(piece))
	}
	now, ball := at.(position).now, balls[piece-1]
	switch peg, _ := now.find(ball); {
	case from != pegs.Unsaid && from != peg:
		return 0, puzzles.Refuse(puzzles.Say("london.move.elsewhere").Part("ball", ballName(ball)).Text("peg", pegs.Name(peg)).Text("said", pegs.Name(from)))
	case now.top(peg) != ball:
		return 0, puzzles.Refuse(puzzles.Say("london.move.covered").Part("ball", ballName(ball)).Part("top", ballName(now.top(peg))))
	default:
		return peg, nil
	}
}
