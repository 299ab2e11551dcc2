package tutor

import (
	"errors"
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// redrawMillis is how long a board that has been replaced may still be on the player's screen.
const redrawMillis = 3000

var errOlderBoard = errors.New("the press came from an older board")

// tapped takes a step for a button that carries a game and the revision that it showed.
func (x *exchange) tapped(p press, input string, do step) (*page, error) {
	tap := store.Tap{Revision: p.second, Input: input, At: x.now.UnixMilli()}
	var happened scene
	g, err := x.change(p.first, func(tx *store.Tx, g *game) (err error) {
		quick := tap.Revision != g.Entries
		if g.Status != store.Playing || quick && !isQuickPlay(g.Taps, x.request.Message, tap) {
			return errOlderBoard
		}
		g.Taps, happened.before = withTap(g.Taps, x.request.Message, tap), g.at
		happened.news, err = do(tx, g)
		if quick && isRefusal(err) {
			return errOlderBoard
		}
		return err
	})
	if errors.Is(err, errOlderBoard) {
		return x.redraw(p.first)
	} else if err != nil {
		return nil, err
	}
	return x.show(g, happened)
}

func (x *exchange) redraw(id int64) (*page, error) {
	g, err := x.game(id)
	if err != nil {
		return nil, err
	}
	if g.Status != store.Playing {
		return x.show(g, scene{})
	}
	return x.show(g, scene{news: small(say("board.older"))})
}

func isRefusal(err error) bool {
	_, own := errors.AsType[refusal](err)
	_, puzzle := errors.AsType[*puzzles.Refusal](err)
	return own || puzzle
}

// isQuickPlay tells a second button, pressed before the redraw arrived, from a
// double tap and from a click on an older board. Taps holds only the presses
// on the newest board that the player is known to have seen.
func isQuickPlay(taps store.Taps, message string, tap store.Tap) bool {
	if len(taps.Recent) == 0 || taps.Message != message {
		return false
	}
	last := taps.Recent[len(taps.Recent)-1]
	if tap.Revision < last.Revision || tap.Input == last.Input || tap.At-last.At > redrawMillis {
		return false
	}
	return !slices.ContainsFunc(taps.Recent, func(earlier store.Tap) bool {
		return earlier.Revision == tap.Revision && earlier.Input == tap.Input
	})
}

func withTap(taps store.Taps, message string, tap store.Tap) store.Taps {
	recent := slices.DeleteFunc(taps.Recent, func(earlier store.Tap) bool { return earlier.Revision != tap.Revision })
	return store.Taps{Message: message, Recent: append(recent, tap)}
}
