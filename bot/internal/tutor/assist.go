package tutor

import (
	"slices"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// markAssisted notes that an unfinished game has had help. The caller stores the game.
func (x *exchange) markAssisted(tx *store.Tx, g *game) error {
	g.Assisted = true
	if g.Day == 0 {
		return nil
	}
	return x.assistAttempt(tx, g.Day)
}

func (x *exchange) assistAttempt(tx *store.Tx, day int64) error {
	attempt := tx.Attempt(x.user, day)
	attempt.Assisted = true
	return tx.PutAttempt(x.user, attempt)
}

// noteHelpWith marks a game, which may be a typed copy of a daily attempt, and so that too.
func (x *exchange) noteHelpWith(g *game, more ...puzzles.Position) error {
	if g.Status != store.Won && !g.Assisted {
		if err := x.config.Store.Update(func(tx *store.Tx) error { return x.assistGame(tx, g.ID) }); err != nil {
			return err
		}
	}
	return x.noteHelp(g.puzzle, append(more, g.start, g.at)...)
}

// noteHelp must come before any help with these positions is shown, whichever
// command gives it. It marks the current game and the user's open daily
// attempts if they have been at one of them.
func (x *exchange) noteHelp(puzzle puzzles.Puzzle, positions ...puzzles.Position) error {
	seen := make(map[string]bool, len(positions))
	for _, at := range positions {
		seen[at.String()] = !at.Solved()
	}
	var games []int64
	peeked := false // at today's board, before beginning it
	err := x.config.Store.View(func(tx *store.Tx) error {
		games = x.helpedGames(tx, puzzle, seen)
		if board, err := tx.DailyBoard(x.today()); err == nil && seen[board] {
			attempt := tx.Attempt(x.user, x.today())
			peeked = attempt.Game == 0 && !attempt.Assisted
		}
		return nil
	})
	if err != nil || len(games) == 0 && !peeked {
		return err
	}
	return x.config.Store.Update(func(tx *store.Tx) error {
		if peeked {
			if err := x.assistAttempt(tx, x.today()); err != nil {
				return err
			}
		}
		for _, id := range games {
			if err := x.assistGame(tx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func (x *exchange) assistGame(tx *store.Tx, id int64) error {
	g, err := x.load(tx, id)
	if err != nil || g.Status == store.Won {
		return err
	}
	if err := x.markAssisted(tx, g); err != nil {
		return err
	}
	return tx.PutGame(x.user, g.Game)
}

// helpedGames looks at yesterday's daily too, since an attempt may run past midnight.
func (x *exchange) helpedGames(tx *store.Tx, puzzle puzzles.Puzzle, seen map[string]bool) []int64 {
	candidates := []int64{tx.Profile(x.user).Current, tx.Attempt(x.user, x.today()).Game, tx.Attempt(x.user, x.today()-1).Game}
	slices.Sort(candidates)
	return slices.DeleteFunc(slices.Compact(candidates), func(id int64) bool {
		g, err := tx.Game(x.user, id)
		if err != nil || g.Assisted || g.Status == store.Won || g.Puzzle != puzzle.Name() {
			return true
		}
		return !seen[g.Start] && !seen[g.Position] && (g.Day == 0 || !x.passedThrough(tx, g, seen))
	})
}

// passedThrough replays every turn, undone ones too, since one turn may cross several positions.
func (x *exchange) passedThrough(tx *store.Tx, g store.Game, seen map[string]bool) bool {
	entries, _ := tx.Log(x.user, g)
	for _, entry := range entries {
		if entry.Undo {
			continue
		}
		from, err := x.restore(g.Puzzle, g.Variant, entry.From)
		if err != nil {
			continue
		}
		line, _ := puzzles.Replay(from.at, asMoves(entry.Moves))
		if slices.ContainsFunc(line, func(at puzzles.Position) bool { return seen[at.String()] }) {
			return true
		}
	}
	return false
}
