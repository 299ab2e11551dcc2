package review

import (
	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/review"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
)

// About the most memory that reading and reviewing take: a move may be a single letter, and their number is bounded.
const (
	bytesAMove       = 400
	mostOutsideBytes = 60 << 20
)

// reviewOutside goes over moves that were made elsewhere. It starts no game.
func (f *reviewer) reviewOutside(r *ui.Request, v ui.Values) (*ui.Page, error) {
	submitted := review.Submission{Puzzles: f.games.Puzzles, Moves: v["moves"], Position: v["position"], Goal: v["goal"]}
	if named := f.games.Puzzles.Named(v["puzzle"]); named != nil {
		submitted.Puzzles = []puzzles.Puzzle{named}
	}
	if submitted.Moves == "" {
		return nil, ui.Refuse(ui.Say("review.needs_moves"), ui.Primary(pasteButton(r, v)))
	}
	found, about, err := f.analyseOutside(r, submitted)
	if err != nil {
		return nil, err
	}
	words := review.Words{Directions: r.Profile.Notation == directions || r.Profile.Notation == "" && submitted.InDirections()}
	p := ui.NewPage(words.Outside(found))
	if solution := words.Solution(found.Review); !solution.IsZero() && r.Fits(p, puzzles.Literal(""), solution) {
		p.Paragraph(solution)
	}
	if moments := showMoments(r, p, words, ui.Say("review.moments"), found.Moments()); len(moments) > 0 {
		p.Row(retryButtons(r, found.Puzzle, moments, found.Review.JudgedByMethod())...)
	}
	p.Row(f.afterOutside(r, v, found)...)
	screen.Showable(r, p, about)
	return p, nil
}

// analyseOutside also returns the game that the review is help with, which is nil for one too large
// to play. That is known only from the moves, and reading them in a job of its own would leave them
// waiting in memory for a second turn. So the finished review goes through the door.
func (f *reviewer) analyseOutside(r *ui.Request, submitted review.Submission) (found *review.Outside, about *game.Game, err error) {
	job := work.Job{Bytes: min(bytesAMove*int64(len(submitted.Moves)), mostOutsideBytes)}
	if found, err = help.Chore(f.desk, r, job, submitted.Analyse); err != nil || found.From == nil {
		return found, nil, err
	}
	about = game.New(game.Subject{Kind: found.Puzzle, At: found.From}, r.Now)
	found, err = help.Give(f.desk, r, help.Request{Game: about}, func(help.Solver) (*review.Outside, error) { return found, nil })
	return found, about, err
}

// afterOutside leads on: to mended moves if these were faulty, and else to what the player needs next.
func (f *reviewer) afterOutside(r *ui.Request, v ui.Values, found *review.Outside) []chat.Button {
	if !found.Solved || !found.Illegal.IsZero() {
		var lesson []chat.Button
		if !found.Slip.IsZero() {
			lesson = f.lessonButton(r, "hanoi-recursion")
		}
		return append(lesson, ui.Primary(pasteButton(r, v)))
	}
	return append(f.lessonButtons(r, found.Review), pasteButton(r, v))
}

func pasteButton(r *ui.Request, v ui.Values) chat.Button {
	return r.CommandButton(ui.Say("button.help"), "help", nil)
}
