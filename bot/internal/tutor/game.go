package tutor

import (
	"errors"
	"strconv"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A game is a stored head with its positions read.
type game struct {
	store.Game
	subject
	start puzzles.Position
}

// count is the number of moves that a game shows. In a daily, undone ones stay.
func count(g store.Game) int {
	if g.Day != 0 {
		return g.Played
	}
	return g.Moves
}

func setsRecords(g store.Game) bool { return !g.Assisted && !g.Typed && g.Practice == nil }

// currentGame stands for the game that typed commands act on, in place of an ID.
const currentGame = 0

// meantGame is the board that the request names, or else the current game.
func (x *exchange) meantGame() int64 {
	if id, err := strconv.ParseInt(x.request.Board, 10, 64); err == nil {
		return id
	}
	return currentGame
}

func (x *exchange) load(tx *store.Tx, id int64) (*game, error) {
	missing := "game.gone"
	if id == currentGame {
		id, missing = tx.Profile(x.user).Current, "game.none"
	}
	record, err := tx.Game(x.user, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, refuse(say(missing), x.starterButtons()...)
	} else if err != nil {
		return nil, err
	}
	now, err := x.restore(record.Puzzle, record.Variant, record.Position)
	if err != nil {
		return nil, err
	}
	start, err := x.restore(record.Puzzle, record.Variant, record.Start)
	return &game{record, now, start.at}, err
}

func (x *exchange) game(id int64) (g *game, err error) {
	err = x.config.Store.View(func(tx *store.Tx) error {
		g, err = x.load(tx, id)
		return err
	})
	return g, err
}

// change applies a change to a game in one transaction, and makes it the
// current one. It returns the game, if there is one, even with an error.
func (x *exchange) change(id int64, change func(*store.Tx, *game) error) (g *game, err error) {
	err = x.commit(func(tx *store.Tx) error {
		if g, err = x.load(tx, id); err != nil {
			return err
		}
		x.placeBoard(g.Game)
		if err := change(tx, g); err != nil {
			return err
		}
		g.Touched = x.now
		if err := tx.PutGame(x.user, g.Game); err != nil || id == currentGame {
			return err
		}
		return x.makeCurrent(tx, g)
	})
	return g, err
}

func (x *exchange) makeCurrent(tx *store.Tx, g *game) error {
	if g.Practice != nil || tx.Profile(x.user).Current == g.ID {
		return nil
	}
	return x.changeProfile(tx, func(profile *store.Profile) { profile.Current = g.ID })
}

func (x *exchange) newGame(s subject) *game {
	record := store.Game{
		Puzzle: s.puzzle.Name(), Variant: s.at.Variant(), Start: s.at.String(), Position: s.at.String(),
		Started: x.now, Touched: x.now, Ladder: store.Ladder{Settled: s.at.Settled()},
	}
	return &game{record, s, s.at}
}

func (x *exchange) add(tx *store.Tx, g *game) error {
	if err := tx.AddGame(x.user, &g.Game); err != nil {
		return err
	}
	return x.makeCurrent(tx, g)
}

// begin stores a new game and shows it.
func (x *exchange) begin(g *game) (*page, error) {
	if err := x.commit(func(tx *store.Tx) error { return x.add(tx, g) }); err != nil {
		return nil, err
	}
	if g.Practice == nil {
		x.pars.offer(parJob{x.user, g.ID, g.subject})
	}
	return x.show(g, scene{})
}

// needPlaying refuses a game that is over, and says what to do next.
func (x *exchange) needPlaying(g *game) error {
	switch {
	case g.Status == store.Playing:
		return nil
	case g.Practice != nil:
		return refuse(say("game.practice_over"))
	case g.Status == store.GivenUp:
		return refuse(say("game.was_given_up"), x.gameButton("button.board", showAction, g), x.againButton(g))
	default:
		return refuse(say("game.is_over"), x.gameButton("button.review", reviewAction, g),
			x.gameButton("button.solution", solveAction, g), x.againButton(g))
	}
}

// gameButton acts on a game, as it is shown now.
func (x *exchange) gameButton(label string, a action, g *game) chat.Button {
	return x.button(say(label), a, press{first: g.ID, second: g.Entries})
}

// againButton starts another game like this one.
func (x *exchange) againButton(g *game) chat.Button {
	return primary(x.commandButton(say("button.again"), "play "+g.Puzzle, g.Settings))
}

// starterButtons each start a game with one tap.
func (x *exchange) starterButtons() []chat.Button {
	var buttons []chat.Button
	for _, puzzle := range x.config.Puzzles {
		buttons = append(buttons, x.commandButton(say(puzzle.Name()+".name"), "play "+puzzle.Name(), nil))
	}
	return buttons
}

// standing returns the moves from a game's start to its position.
func (x *exchange) standing(g *game) (moves []puzzles.Move, err error) {
	err = x.config.Store.View(func(tx *store.Tx) error {
		words, err := tx.Standing(x.user, g.Game)
		moves = asMoves(words)
		return err
	})
	return moves, err
}

func asMoves(words []string) []puzzles.Move {
	moves := make([]puzzles.Move, len(words))
	for i, word := range words {
		moves[i] = puzzles.Move(word)
	}
	return moves
}
