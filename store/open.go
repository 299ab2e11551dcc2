package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Options tunes a store. The zero value is fine.
type Options struct {
	Log      *slog.Logger        // hears of damaged records
	OnCommit func(time.Duration) // is told how long each commit took
}

// Open opens the database at path, or creates it.
func Open(path string, options Options) (*Store, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: time.Second, FreelistType: bolt.FreelistMapType})
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close())
	}
	return start(db, options), nil
}

// prepare lays out a new database.
func prepare(tx *bolt.Tx) error {
	if tx.Bucket(metaBucket) != nil {
		return nil
	}
	for _, name := range [][]byte{metaBucket, usersBucket, ranksBucket, daysBucket} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return errors.Join(
		tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(formatVersion))),
		tx.Bucket(metaBucket).Put(secretKey, []byte(rand.Text())),
	)
}
