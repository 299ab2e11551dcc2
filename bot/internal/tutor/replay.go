package tutor

import (
	"context"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/picture"
	"puzzletutor/bot/internal/review"
	"puzzletutor/puzzles"
)

// mostFrames bounds a replay's size and time. A longer one is sampled.
const mostFrames = 151

func (x *exchange) pressReplay(p press) (*page, error) {
	g, err := x.game(p.first)
	if err != nil {
		return nil, err
	}
	moves, err := x.standing(g)
	if err != nil {
		return nil, err
	}
	return x.animate("replay.game", g.start, moves, false)
}

func (x *exchange) pressAnimate(p press) (*page, error) {
	s, err := x.carried(p)
	if err != nil {
		return nil, err
	}
	best, _, _, err := x.solutions(s)
	if err != nil {
		return nil, err
	}
	shown, err := x.animate("replay.solution", s.at, best.Moves, true)
	if err != nil {
		return nil, err
	}
	return shown, x.noteHelp(x.newGame(s))
}

func (x *exchange) animate(caption string, from puzzles.Position, moves []puzzles.Move, spoils bool) (*page, error) {
	title := say(caption).Part("title", from.Title()).Count(len(moves))
	p := newPage(title, notation(from))
	if !x.request.CanAttach {
		p.say(spoiler(firstMoves(moves, mostShownMoves)), say("picture.cannot_attach"))
		return p, nil
	}
	line, err := puzzles.Replay(from, moves)
	if err != nil {
		return nil, err
	}
	var frames []puzzles.Picture
	for _, i := range review.Sample(len(line), mostFrames) {
		var marks puzzles.Marks
		if i < len(moves) && len(line) <= mostFrames {
			marks.Move = moves[i]
		}
		frames = append(frames, line[i].Picture(marks))
	}
	var data []byte
	if !x.search(askedBudget, func(context.Context) { data, err = picture.GIF(frames) }) {
		return nil, errBusy
	} else if err != nil {
		return nil, err
	}
	if len(frames) < len(line) {
		p.say(say("replay.sampled").Int("frames", len(frames)).Int("positions", len(line)))
	}
	alt := say("picture.replay").Part("title", from.Title()).Count(len(moves)).Text("position", from.String())
	p.files = append(p.files, chat.File{Name: "replay.gif", Alt: x.render(alt), Spoiler: spoils, Data: data})
	return p, nil
}
