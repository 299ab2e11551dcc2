package play

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// rereadButton carries as its input the number of turns to take back, a semicolon, and the moves to play instead.
var rereadButton = ui.Button[screen.Moves]{Action: "reread", InPlace: true, Fields: screen.PlayButton.Fields}

// shortestPaste is the length from which unreadable moves may have lost line breaks that mattered.
const shortestPaste = 16

func (f *player) move(r *ui.Request, v ui.Values) (*ui.Page, error) {
	id := screen.MeantGame(r)
	var outcome game.Outcome
	p, err := f.screen.Change(r, id, func() (_ game.Outcome, err error) {
		outcome, err = f.typeMoves(r, id, v["moves"])
		return outcome, err
	})
	if err != nil {
		return nil, explainReading(r, v, err)
	}
	if outcome.Misread != nil && outcome.Game.Status == store.Playing {
		offerOtherReading(r, p, outcome)
	}
	return p, nil
}

// longestUnqueued is the length of text up to which moves cost the store's one writer about a millisecond.
const longestUnqueued = 300

// typeMoves queues a long paste, so that another player's tap waits behind a few at most.
func (f *player) typeMoves(r *ui.Request, id int64, input string) (game.Outcome, error) {
	play := func(context.Context) (game.Outcome, error) { return f.games.Type(r, id, game.Move(input)) }
	if len(input) <= longestUnqueued {
		return play(r.Context())
	}
	return help.Chore(f.desk, r, work.Job{Brief: true}, play)
}

func explainReading(r *ui.Request, v ui.Values, err error) error {
	refused, ok := errors.AsType[*game.Refused](err)
	if !ok {
		return err
	}
	if _, unreadable := errors.AsType[game.Unreadable](err); unreadable && len(v["moves"]) >= shortestPaste {
		return r.OfferPaste(err, "move", "moves", nil)
	}
	if two, ok := errors.AsType[game.TwoReadings](err); ok {
		shown := screen.AsShown(refused.Game)
		return ui.Refuse(ui.Say("reading.ask").Part("other", two.Other.Note),
			ui.Primary(screen.PlayButton.New(r, ui.Say("button.other_reading"), screen.Moves{Shown: shown, Input: two.Other.Input})),
			screen.PlayButton.New(r, ui.Say("button.as_typed"), screen.Moves{Shown: shown, Input: ui.JoinMoves(two.AsTyped())}))
	}
	return err
}

// offerOtherReading makes the better reading the board's one blue button. On a full keypad it takes the last one's place.
func offerOtherReading(r *ui.Request, p *ui.Page, outcome game.Outcome) {
	reading, last := outcome.Misread, len(p.Lines)-1
	p.Lines = append(p.Lines[:last:last], ui.Say("reading.played").Part("other", reading.Other.Note), p.Lines[last]) // the notation stays last
	for _, row := range p.Rows {
		for i := range row {
			if row[i].Style == chat.Primary {
				row[i].Style = chat.Plain
			}
		}
	}
	if last := len(p.Rows) - 1; len(p.Rows) == chat.MaxRows && len(p.Rows[last]) == chat.MaxRowLength {
		p.Rows[last] = p.Rows[last][:chat.MaxRowLength-1]
	}
	input := strconv.Itoa(len(reading.Turns)) + ";" + reading.Other.Input
	p.Squeeze(ui.Primary(rereadButton.New(r, ui.Say("button.other_reading"), screen.Moves{Shown: screen.AsShown(outcome.Game), Input: input})))
}

func (f *player) pressReread(r *ui.Request, moves screen.Moves) (*ui.Page, error) {
	count, input, _ := strings.Cut(moves.Input, ";")
	turns, err := strconv.Atoi(count)
	if err != nil || turns > game.MostMovesACommand {
		return nil, ui.ErrUnknownButton
	}
	return f.pressStep(game.Reread(turns, input))(r, moves.Shown)
}

// offerPaste lets a board that was refused with no way on be given again with its line breaks.
func offerPaste(r *ui.Request, puzzle puzzles.Puzzle, settings ui.Values, err error) error {
	option := game.PositionOption(puzzle)
	if _, bare := errors.AsType[*puzzles.Refusal](err); !bare || settings[option] == "" {
		return err
	}
	if _, fault := puzzle.Parse("", settings[option]); fault == nil {
		return err // another option is at fault
	}
	return r.OfferPaste(err, "play "+puzzle.Name(), option, settings)
}
