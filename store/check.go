package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// A Fault is a reason not to use a database file.
type Fault string

// The faults.
const (
	Locked    Fault = "locked"    // another process has it open
	Empty     Fault = "empty"     // it has no bytes at all
	Truncated Fault = "truncated" // its end is missing
	Corrupt   Fault = "corrupt"   // some of it was overwritten
	Foreign   Fault = "foreign"   // it is not one of ours, or no longer looks like one
	Newer     Fault = "newer"     // a later release wrote it
)

// A FileError refuses a database file, which was not changed.
type FileError struct {
	Path  string
	Fault Fault
}

func (e *FileError) Error() string { return "database " + e.Path + " is " + string(e.Fault) }

// sealKey holds, in a backup, the checksum of everything else.
var sealKey = []byte("seal")

// Check reads the whole of a database that no process is writing. It returns a
// [*FileError] if the file is not sound. A damaged record is no such fault.
func Check(ctx context.Context, path string) error {
	return walk(ctx, path, func(_, _, _ []byte) error { return nil })
}

// walk visits every record of a sound file, and returns the checks' or the visitor's first error.
func walk(ctx context.Context, path string, visit func(bucket, key, value []byte) error) error {
	db, err := openFile(path, true)
	if err != nil {
		return err
	}
	defer db.Close()
	return unlessPanicked(path, func() error {
		return db.View(func(tx *bolt.Tx) error {
			if err := checkLayout(tx); err != nil {
				return err
			}
			return walkRecords(ctx, tx, visit)
		})
	})
}

func walkRecords(ctx context.Context, tx *bolt.Tx, visit func(bucket, key, value []byte) error) error {
	var sum checksum
	for _, name := range bucketNames {
		cursor := tx.Bucket(name).Cursor()
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			if bytes.Equal(name, metaBucket.name()) && bytes.Equal(key, sealKey) {
				continue
			}
			if err := errors.Join(ctx.Err(), visit(name, key, value)); err != nil {
				return err
			}
			sum.add(key, value)
		}
	}
	// A backup that has been written to since, as a database, has outlived its seal.
	stored, due := tx.Bucket(metaBucket.name()).Get(sealKey), sum.seal(tx)
	if bytes.HasPrefix(stored, due[:8]) && !bytes.Equal(stored, due) {
		return &FileError{tx.DB().Path(), Corrupt}
	}
	return nil
}

type checksum uint32

func (c *checksum) add(key, value []byte) {
	*c = checksum(crc32.Update(crc32.Update(uint32(*c), crc32.IEEETable, key), crc32.IEEETable, value))
}

// seal is the number of the transaction, then the checksum.
func (c *checksum) seal(tx *bolt.Tx) []byte { return appendNumbers(nil, int64(tx.ID()), int64(*c)) }

// checkLayout looks at the size before any page: reading past the end of the file is a fault.
func checkLayout(tx *bolt.Tx) error {
	path := tx.DB().Path()
	if info, err := os.Stat(path); err != nil {
		return err
	} else if info.Size() < tx.Size() {
		return &FileError{path, Truncated}
	}
	// bbolt would get by with one of its two headers, and silently lose the last commit.
	if pageSize := int64(tx.DB().Info().PageSize); !hasHeader(path, 0) || !hasHeader(path, pageSize) {
		return &FileError{path, Corrupt}
	}
	meta := tx.Bucket(metaBucket.name())
	if meta == nil {
		return &FileError{path, Foreign}
	}
	format, _ := strconv.Atoi(string(meta.Get(formatPlace.key)))
	if format > formatVersion {
		return &FileError{path, Newer}
	}
	for _, name := range bucketNames {
		if format != formatVersion || tx.Bucket(name) == nil {
			return &FileError{path, Corrupt}
		}
	}
	return nil
}

// hasHeader reports whether bbolt's mark is on the page at that offset.
func hasHeader(path string, offset int64) bool {
	const mark, markAt = 0xED0CDAED, 16
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var found [4]byte
	_, err = file.ReadAt(found[:], offset+markAt)
	return err == nil && binary.NativeEndian.Uint32(found[:]) == mark
}

// openFile opens an existing database. bbolt itself would make a new one of an empty file.
func openFile(path string, readOnly bool) (db *bolt.DB, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &FileError{path, Foreign}
	case info.Size() == 0:
		return nil, &FileError{path, Empty}
	}
	options := bolt.Options{ReadOnly: readOnly, Timeout: lockWait, FreelistType: bolt.FreelistMapType}
	// A commit that outgrows the mapping waits for every reader, even a backup, so
	// there is room to spare. Windows would make the file itself that large.
	if !readOnly && runtime.GOOS != "windows" && strconv.IntSize == 64 {
		options.InitialMmapSize = int(info.Size() + 1<<30)
	}
	err = unlessPanicked(path, func() (err error) {
		db, err = bolt.Open(path, 0o600, &options)
		return err
	})
	return db, explainOpening(path, err)
}

func explainOpening(path string, err error) error {
	_, refused := errors.AsType[*FileError](err)
	_, unreadable := errors.AsType[*fs.PathError](err)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, refused, unreadable, fromSystem:
		return err
	case errors.Is(err, bolterrors.ErrTimeout):
		return &FileError{path, Locked}
	case errors.Is(err, bolterrors.ErrVersionMismatch):
		return &FileError{path, Newer}
	case errors.Is(err, bolterrors.ErrChecksum):
		return &FileError{path, Corrupt}
	case hasHeader(path, 0):
		return &FileError{path, Truncated}
	}
	return &FileError{path, Foreign}
}

// unlessPanicked takes a panic in run for what it is here: a damaged page.
func unlessPanicked(path string, run func() error) (err error) {
	if guard(func() error { err = run(); return nil }) != nil {
		return &FileError{path, Corrupt}
	}
	return err
}
