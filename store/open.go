package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"
	bolt "go.etcd.io/bbolt"
)

const (
	// lockWait lets a process that is just closing the file finish.
	lockWait = time.Second
	// checkTime bounds the reading of every page at the start. What a huge file
	// has beyond that is read by its next backup.
	checkTime = 700 * time.Millisecond
	// compactUpTo is the size of file that is compacted in a fraction of a second.
	compactUpTo = 64 << 20
)

// Options tunes a store. The zero value is fine.
type Options struct {
	Log      *slog.Logger        // hears of damaged records
	OnCommit func(time.Duration) // is told how long each commit took
}

// Open opens the database at path, or creates it and its folder. A file that
// cannot be trusted is left as it is, and refused with a [*FileError]. A small
// file is compacted first, which drops what is left of deleted records.
func Open(path string, options Options) (*Store, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	path, lock, err := claim(path)
	if err != nil {
		return nil, err
	}
	var db *bolt.DB
	if err = makeReady(path, options.Log); err == nil {
		db, err = openFile(path, false)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	s := start(db, options)
	s.lock = lock
	return s, nil
}

// claim takes the right to write or replace a database, and returns its path
// without links. bbolt's own lock will not do: it stays with a file that is renamed away.
func claim(path string) (string, *flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", nil, err
	}
	if _, err := os.Lstat(path); err == nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return "", nil, err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, lockWait/20); errors.Is(err, context.DeadlineExceeded) {
		return "", nil, &FileError{path, Locked}
	} else if err != nil {
		return "", nil, err
	}
	inheritOwner(lock.Path(), path)
	removeStaged(path)
	return path, lock, nil
}

func makeReady(path string, log *slog.Logger) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		log.Info("starting a new database", "path", path)
		return publish(path, func(staged string) error {
			return build(staged, func(db *bolt.DB) error { return db.Update(layOut) })
		})
	} else if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), checkTime)
	defer cancel()
	if err := Check(ctx, path); err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	if info.Size() <= compactUpTo {
		// A full or slow disk is no reason not to start.
		if err := publish(path, func(staged string) error { return compact(ctx, path, staged, false) }); err != nil {
			log.Info("the database was not compacted", "error", err)
		}
	}
	_ = os.Chmod(path, 0o600) // for a file that was copied in; not every file system has modes
	return nil
}

func layOut(tx *bolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucket(name); err != nil {
			return fmt.Errorf("creating %s: %w", name, err)
		}
	}
	return errors.Join(
		tx.Bucket(metaBucket.name()).Put(formatPlace.key, []byte(strconv.Itoa(formatVersion))),
		tx.Bucket(metaBucket.name()).Put(secretPlace.key, []byte(rand.Text())),
	)
}
