package game

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"puzzletutor/store"
)

// attemptMarks outlive an erasure, so that erasing gives nobody a second attempt.
// A mark is a keyed digest of a user and a contest, with the time at which it goes.
var attemptMarks = store.NewSharedCollection[time.Time]("attempt_marks")

// MarkAttempt notes that a user begins a contest that ends at that time, and reports whether they had begun it before.
func MarkAttempt(tx *store.Tx, user, contest string, ends time.Time) (again bool, err error) {
	mac := hmac.New(sha256.New, tx.Secret())
	mac.Write([]byte("attempt\x00" + contest + "\x00" + user))
	marks, mark := attemptMarks.In(tx), hex.EncodeToString(mac.Sum(nil)[:12])
	_, again = marks.Get(mark)
	return again, marks.Put(mark, ends.UTC())
}

// droppedAtOnce bounds one update, since everyone's moves wait for it.
const droppedAtOnce = 500

// DropEndedMarks deletes the marks of contests that have ended.
func (r *Rules) DropEndedMarks(now time.Time) error {
	var ended []string
	err := r.store.View(func(tx *store.Tx) error {
		for mark, ends := range attemptMarks.In(tx).Scan("") {
			if !now.Before(ends) {
				ended = append(ended, mark)
			}
		}
		return nil
	})
	for len(ended) > 0 && err == nil {
		batch := ended[:min(len(ended), droppedAtOnce)]
		ended = ended[len(batch):]
		err = r.store.Update(func(tx *store.Tx) error {
			for _, mark := range batch {
				if err := attemptMarks.In(tx).Delete(mark); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return err
}
