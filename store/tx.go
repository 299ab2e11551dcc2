package store

import (
	"bytes"
	"iter"
	"log/slog"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// A Tx reads and writes records. It is valid only during the call that was handed it.
type Tx struct {
	bolt  *bolt.Tx
	users *bolt.Bucket
	log   *slog.Logger

	// replaced lets one failed update be taken back, while the others in its commit stand.
	replaced []replaced
}

type replaced struct {
	bucket     *bolt.Bucket
	key, value []byte // a nil value stands for no record
}

func (s *Store) wrap(tx *bolt.Tx) *Tx {
	return &Tx{bolt: tx, users: tx.Bucket(usersBucket), log: s.options.Log}
}

// write is the only way in which a bucket changes. A nil value deletes.
func (tx *Tx) write(bucket *bolt.Bucket, key, value []byte) error {
	old := bucket.Get(key)
	if bytes.Equal(old, value) {
		return nil
	}
	if err := set(bucket, key, value); err != nil {
		return err
	}
	tx.replaced = append(tx.replaced, replaced{bucket, key, old})
	return nil
}

func set(bucket *bolt.Bucket, key, value []byte) error {
	if value == nil {
		return bucket.Delete(key)
	}
	return bucket.Put(key, value)
}

func (tx *Tx) takeBack() error {
	for _, old := range slices.Backward(tx.replaced) {
		if err := set(old.bucket, old.key, old.value); err != nil {
			return err
		}
	}
	return nil
}

func put[R any](tx *Tx, bucket *bolt.Bucket, key []byte, record R) error {
	data, err := encode(record)
	if err != nil {
		return err
	}
	return tx.write(bucket, key, data)
}

func get[R any](tx *Tx, bucket *bolt.Bucket, key []byte) (R, error) {
	data := bucket.Get(key)
	if data == nil {
		var none R
		return none, ErrNotFound
	}
	return read[R](tx, key, data)
}

func read[R any](tx *Tx, key, data []byte) (R, error) {
	record, err := decode[R](data)
	if err != nil {
		tx.log.Warn("a stored record is damaged", "key", key)
	}
	return record, err
}

// getOrZero is for records that start afresh rather than lock their user out.
func getOrZero[R any](tx *Tx, key []byte) R {
	record, _ := get[R](tx, tx.users, key)
	return record
}

// scan visits the keys with a prefix, in order. The bucket must not change meanwhile.
func scan(bucket *bolt.Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := bucket.Cursor()
		for key, value := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			if !yield(key, value) {
				return
			}
		}
	}
}

// all returns the sound records of a user that have a prefix.
func all[R any](tx *Tx, prefix []byte) []R {
	records := []R{}
	for key, data := range scan(tx.users, prefix) {
		if record, err := read[R](tx, key, data); err == nil {
			records = append(records, record)
		}
	}
	return records
}

func (tx *Tx) keys(prefix []byte) [][]byte {
	var keys [][]byte
	for key := range scan(tx.users, prefix) {
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}

// deleteKeys takes keys that were collected first, since deleting under a cursor skips some.
func (tx *Tx) deleteKeys(keys [][]byte) error {
	for _, key := range slices.Backward(keys) {
		if err := tx.write(tx.users, key, nil); err != nil {
			return err
		}
	}
	return nil
}
