// Package screen shows games: the board, its keypad, its hint and its win. It
// also words what the rules refuse, and declares the buttons that a game's
// message holds, which the features answer.
package screen

import (
	"strconv"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A Screen is safe for concurrent use once every look and addition is added.
type Screen struct {
	games     *game.Rules
	desk      *help.Desk
	looks     map[game.Mode]Look
	additions []Addition
}

// A Look is how the feature that owns a mode shows its games. All but Mode may be left out.
type Look struct {
	Mode  game.Mode
	Title func(store.Game) puzzles.Message // in place of the puzzle's title and level
	Rules puzzles.Message                  // said on the first screen, after the puzzle's own
	// Page makes the whole message, in place of [Screen.Usual].
	Page func(*ui.Request, game.Outcome) (*ui.Page, error)
}

// An Addition is what a feature adds to the usual message of any game. It runs for every move, so it must be quick.
type Addition func(*ui.Request, game.Outcome) (Extra, error)

// An Extra goes after a message's own lines and buttons. Buttons that do not fit are left out.
type Extra struct {
	Lines   []puzzles.Message
	Buttons []chat.Button
}

// New returns a screen on which all games look the same.
func New(games *game.Rules, desk *help.Desk) *Screen {
	return &Screen{games: games, desk: desk, looks: map[game.Mode]Look{}}
}

// AddLook sets how a mode is shown.
func (s *Screen) AddLook(look Look) { s.looks[look.Mode] = look }

// Add adds to the usual message of every game.
func (s *Screen) Add(addition Addition) { s.additions = append(s.additions, addition) }

// Place makes a new message with a game's board public, if its player wants that.
func Place(r *ui.Request, head store.Game) {
	if r.Profile.Public && r.Placement() != chat.Update && !game.ModeOf(head).Secret(head) {
		r.Place(chat.Public)
	}
}

// Change places the reply, makes a change to the game with that ID, and shows the outcome.
func (s *Screen) Change(r *ui.Request, id int64, change func() (game.Outcome, error)) (*ui.Page, error) {
	if r.Profile.Public && r.Placement() != chat.Update { // only then does the place depend on the game
		g, err := s.games.Get(r, id)
		if err != nil {
			return nil, err
		}
		Place(r, g.Game)
	}
	outcome, err := change()
	if err != nil {
		return nil, err
	}
	return s.Show(r, outcome)
}

// Begin stores a new game and shows it.
func (s *Screen) Begin(r *ui.Request, g *game.Game) (*ui.Page, error) {
	if err := s.games.Begin(r, g); err != nil {
		return nil, err
	}
	if !g.Mode().Practice {
		s.desk.FindParLater(r, g)
	}
	return s.Show(r, game.Outcome{Game: g})
}

// Show makes a game's message, as its mode wants it.
func (s *Screen) Show(r *ui.Request, outcome game.Outcome) (*ui.Page, error) {
	if page := s.looks[outcome.Game.Mode()].Page; page != nil {
		return page(r, outcome)
	}
	return s.Usual(r, outcome)
}

// Title names a game, which stands at that position.
func (s *Screen) Title(head store.Game, at puzzles.Position) puzzles.Message {
	if title := s.looks[game.ModeOf(head)].Title; title != nil {
		return title(head)
	}
	return at.Title()
}

// MeantGame is the board that the request names, or else the open one.
func MeantGame(r *ui.Request) int64 {
	if id, err := strconv.ParseInt(r.Board, 10, 64); err == nil {
		return id
	}
	return game.Open
}
