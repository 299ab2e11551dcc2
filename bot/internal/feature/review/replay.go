package review

import (
	"context"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/picture"
	"puzzletutor/bot/internal/review"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
)

// mostFrames bounds a replay's size and time. A longer one is sampled.
const mostFrames = 151

func (f *reviewer) pressReplay(r *ui.Request, shown screen.Shown) (*ui.Page, error) {
	g, moves, err := f.played(r, shown.Game)
	if err != nil {
		return nil, err
	}
	return f.animate(r, "replay.game", g.Origin, moves, false)
}

func (f *reviewer) pressAnimate(r *ui.Request, pressed screen.Subject) (*ui.Page, error) {
	s, err := f.games.Puzzles.Decode(pressed.Code)
	if err != nil {
		return nil, err
	}
	return help.Give(f.desk, r, help.Request{Game: game.New(s, r.Now), Budget: work.Asked}, func(solver help.Solver) (*ui.Page, error) {
		found, err := solver.Solutions(s)
		if err != nil {
			return nil, err
		}
		return f.animate(r, "replay.solution", s.At, found.Best.Moves, true)
	})
}

func (f *reviewer) animate(r *ui.Request, caption string, from puzzles.Position, moves []puzzles.Move, spoils bool) (*ui.Page, error) {
	title := ui.Say(caption).Part("title", from.Title()).Count(len(moves))
	p := ui.NewPage(title, ui.Notation(from))
	if !r.CanAttach {
		p.Say(ui.Spoiler(ui.FirstMoves(moves, ui.MostShownMoves)), ui.Say("picture.cannot_attach"))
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
	data, err := help.Chore(f.desk, r, work.Job{}, func(ctx context.Context) ([]byte, error) { return picture.GIF(ctx, slices.Values(frames)) })
	if err != nil {
		return nil, err
	}
	if len(frames) < len(line) {
		p.Say(ui.Say("replay.sampled").Int("frames", len(frames)).Int("positions", len(line)))
	}
	alt := ui.Say("picture.replay").Part("title", from.Title()).Count(len(moves)).Text("position", from.String())
	p.Files = append(p.Files, chat.File{Name: "replay.gif", Alt: r.Render(alt), Spoiler: spoils, Data: data})
	return p, nil
}
