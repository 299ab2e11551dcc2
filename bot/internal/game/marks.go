package game

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"puzzletutor/store"
)

// attemptMarks outlive an erasure, so that erasing gives nobody a second attempt.
// A mark is a keyed digest of a contest, then one of a user in it, with the time at which it goes.
var attemptMarks = store.NewSharedCollection[time.Time]("attempt_marks")

// MarkAttempt notes that a user begins a contest that ends at that time, and reports whether they had begun it before.
func MarkAttempt(tx *store.Tx, user, contest string, ends time.Time) (again bool, err error) {
	marks, mark := attemptMarks.In(tx), keyedDigest(tx, contest)+keyedDigest(tx, contest+"\x00"+user)
	_, again = marks.Get(mark)
	return again, marks.Put(mark, ends.UTC())
}

func keyedDigest(tx *store.Tx, text string) string {
	mac := hmac.New(sha256.New, tx.Secret())
	mac.Write([]byte("attempt\x00" + text))
	return hex.EncodeToString(mac.Sum(nil)[:8])
}

// DropMarks deletes the marks of one contest, which may have been ended before its time.
func (r *Rules) DropMarks(contest string) (err error) {
	for more := true; more && err == nil; {
		err = r.store.Update(func(tx *store.Tx) (err error) {
			more, err = attemptMarks.In(tx).Clear(keyedDigest(tx, contest))
			return err
		})
	}
	return err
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
