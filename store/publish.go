package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

const stagedSuffix = ".partial"

// publish has fill write a private file beside path, and puts that in its place
// once it is on disk. A crash leaves the old file or the new one.
func publish(path string, fill func(staged string) error) error {
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, filepath.Base(path)+".*"+stagedSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err = fill(file.Name()); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	inheritOwner(file.Name(), path)
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows and some file systems cannot sync a folder
		folder.Close()
	}
	return nil
}

// removeStaged clears away what a killed publish of path left behind.
func removeStaged(path string) {
	dir := filepath.Dir(path)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, filepath.Base(path)+".") && strings.HasSuffix(name, stagedSuffix) {
			os.Remove(filepath.Join(dir, name))
		}
	}
}
