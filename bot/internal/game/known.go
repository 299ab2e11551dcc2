package game

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"puzzletutor/store"
)

// helpedBoards holds digests of the latest typed boards that a user had the solver's help with.
var helpedBoards = store.NewUserCollection[[]string]("helped_boards")

const (
	helpedBoardsKey  = "digests"
	keptHelpedBoards = 32
)

func digest(s Subject) string {
	sum := sha256.Sum256([]byte(s.Code()))
	return hex.EncodeToString(sum[:6])
}

func rememberBoard(tx *store.Tx, user string, s Subject) error {
	records := helpedBoards.Of(tx, user)
	digests, _ := records.Get(helpedBoardsKey)
	if slices.Contains(digests, digest(s)) {
		return nil
	}
	return records.Put(helpedBoardsKey, append(digests[max(0, len(digests)+1-keptHelpedBoards):], digest(s)))
}

func sawSolved(tx *store.Tx, user string, s Subject) bool {
	digests, _ := helpedBoards.Of(tx, user).Get(helpedBoardsKey)
	return slices.Contains(digests, digest(s))
}

// KnewBoard reports whether a user who begins this attempt has met its very board
// before: with the solver, or in another game that is still kept.
func KnewBoard(tx *store.Tx, user string, attempt *Game) bool {
	return sawSolved(tx, user, attempt.FromOrigin()) || slices.ContainsFunc(tx.Games(user), func(head store.Game) bool {
		bothDailies := ModeOf(head) == Daily && attempt.Mode() == Daily
		return head.Puzzle == attempt.Puzzle && head.Variant == attempt.Variant && head.Start == attempt.Start && !bothDailies
	})
}
