package store

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"puzzletutor/store/internal/pages"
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

// openFile opens an existing database, and also returns the file that closing it closes.
// bbolt itself would make a new database of an empty file.
func openFile(path string, readOnly bool) (db *bolt.DB, file *os.File, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, &FileError{path, Foreign}
	case info.Size() == 0:
		return nil, nil, &FileError{path, Empty}
	}
	options := bolt.Options{ReadOnly: readOnly, Timeout: lockWait, FreelistType: bolt.FreelistMapType}
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	// A commit that outgrows the mapping waits for every reader, even a backup, so
	// there is room to spare. Windows would make the file itself that large.
	if !readOnly && runtime.GOOS != "windows" && strconv.IntSize == 64 {
		options.InitialMmapSize = int(info.Size() + 1<<30)
	}
	if guard(func() error { db, err = bolt.Open(path, 0o600, &options); return nil }) != nil {
		return nil, nil, &FileError{path, Corrupt}
	}
	return db, file, explainOpening(path, err)
}

func explainOpening(path string, err error) error {
	_, unreadable := errors.AsType[*fs.PathError](err)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, unreadable, fromSystem:
		return err
	case errors.Is(err, bolterrors.ErrTimeout):
		return &FileError{path, Locked}
	case errors.Is(err, bolterrors.ErrVersionMismatch):
		return &FileError{path, Newer}
	case errors.Is(err, bolterrors.ErrChecksum):
		return &FileError{path, Corrupt}
	case beginsWithHeader(path):
		return &FileError{path, Truncated}
	}
	return &FileError{path, Foreign}
}

func beginsWithHeader(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return pages.HasMark(file, 0)
}
