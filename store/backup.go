package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Snapshot writes a consistent copy of the open database to path, while updates
// go on. It is quick because it copies pages as they are, with whatever deleted
// records have left in them: pass it through [Backup] to keep it.
func (s *Store) Snapshot(ctx context.Context, path string) error {
	return publish(path, func(staged string) error {
		file, err := os.OpenFile(staged, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		err = s.View(func(tx *Tx) error {
			_, err := tx.bolt.WriteTo(interruptible{ctx, file})
			return err
		})
		return errors.Join(err, file.Close())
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

// Backup checks a database that no process is writing, and copies its records,
// and nothing that was deleted, to a file with a checksum of them all. That
// file appears whole or not at all.
func Backup(ctx context.Context, from, to string) error {
	return publish(to, func(staged string) error { return compact(ctx, from, staged, true) })
}

// Restore checks a backup and makes it the database at path. It returns the new
// name of the file that was there, sound or not, or "" if there was none.
func Restore(ctx context.Context, backup, path string) (kept string, err error) {
	path, lock, err := claim(path)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	err = publish(path, func(staged string) (err error) {
		if err := compact(ctx, backup, staged, false); err != nil {
			return err
		}
		kept, err = setAside(path)
		return err
	})
	return kept, err
}

// setAside gives the file at path another name, which no file has yet.
func setAside(path string) (string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		kept := path + ".replaced-" + at.Format("2006-01-02-150405")
		if _, err := os.Lstat(kept); err == nil {
			continue
		}
		// With a link there is no moment at which a crash leaves no database.
		if os.Link(path, kept) == nil {
			return kept, nil
		}
		return kept, os.Rename(path, kept)
	}
}

// compact copies the records of a sound database into a new one. Unlike
// bbolt's Compact, it checks its source and can be interrupted.
func compact(ctx context.Context, from, to string, sealed bool) error {
	return build(to, func(db *bolt.DB) error {
		c := copier{db: db}
		defer c.abandon()
		if err := walk(ctx, from, c.put); err != nil {
			return err
		}
		if sealed {
			if err := c.tx.Bucket(metaBucket.name()).Put(sealKey, c.sum.seal(c.tx)); err != nil {
				return err
			}
		}
		return c.tx.Commit()
	})
}

// A copier fills a new database in batches, so that memory stays small.
type copier struct {
	db      *bolt.DB
	tx      *bolt.Tx
	pending int
	sum     checksum
}

func (c *copier) put(name, key, value []byte) error {
	const batchBytes = 1 << 20
	if c.tx == nil || c.pending > batchBytes {
		if err := c.nextBatch(); err != nil {
			return err
		}
	}
	c.pending += len(key) + len(value)
	c.sum.add(key, value)
	bucket := c.tx.Bucket(name)
	bucket.FillPercent = 0.9 // keys come in order, so half-empty pages would never fill
	// The source is closed before the last batch is committed, and bbolt copies only the key.
	return bucket.Put(key, append([]byte{}, value...))
}

func (c *copier) nextBatch() (err error) {
	if c.tx != nil {
		if err := c.tx.Commit(); err != nil {
			return err
		}
	}
	if c.tx, err = c.db.Begin(true); err != nil {
		return err
	}
	c.pending = 0
	for _, name := range bucketNames {
		if _, err := c.tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	return nil
}

func (c *copier) abandon() {
	if c.tx != nil {
		_ = c.tx.Rollback() // fails, harmlessly, after a commit
	}
}

// build makes a database of an empty file, and cuts off the room for growth, so
// that the loss of any byte shows. The caller syncs it.
func build(path string, fill func(*bolt.DB) error) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true})
	if err != nil {
		return err
	}
	var size int64
	if err = fill(db); err == nil {
		err = db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil })
	}
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return os.Truncate(path, size)
}
