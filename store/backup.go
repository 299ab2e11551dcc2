package store

import (
	"context"
	"io"
)

// Snapshot writes a consistent copy of the open database to path, while updates
// go on. It is quick because it copies pages as they are, with whatever deleted
// records have left in them: pass it through [Backup] to keep it.
func (s *Store) Snapshot(ctx context.Context, path string) error {
	return publish(path, func(staged string) error {
		return writeTo(staged, func(out io.Writer) error {
			return s.View(func(tx *Tx) error {
				_, err := tx.bolt.WriteTo(interruptible{ctx, out})
				return err
			})
		})
	})
}

type interruptible struct {
	ctx context.Context
	out io.Writer
}

func (w interruptible) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(p)
}

// Backup checks a database that no process is writing, and copies its records, and nothing that
// was deleted, to a file in the current format. That file appears whole or not at all, and
// never comes from a database that [Check] refuses.
func Backup(ctx context.Context, from, to string) error {
	return publish(to, func(staged string) error { return rewriteSound(ctx, from, staged) })
}

// Restore checks a backup of any released format and makes it the database at path. It returns
// the new name of the file that was there, sound or not, or "" if there was none.
func Restore(ctx context.Context, backup, path string) (kept string, err error) {
	path, lock, err := claim(path)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	err = publish(path, func(staged string) (err error) {
		if err := rewriteSound(ctx, backup, staged); err != nil {
			return err
		}
		kept, err = setAside(path, replacedReason)
		return err
	})
	return kept, err
}

func rewriteSound(ctx context.Context, from, to string) error {
	found, err := rewrite(ctx, from, to)
	return found.unlessDamaged(from, err)
}
