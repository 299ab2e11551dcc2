package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A database that is replaced stays beside the new one as NAME.REASON-TIME.
const (
	replacedReason = "replaced" // by a restore; it is the host's to delete
	damagedReason  = "damaged"
	formatReason   = "format" // with its version

	asideTime = "2006-01-02-150405"
	// keptAside is how long the store keeps the files that it set aside unasked. They hold data that users may erase.
	keptAside = 30 * 24 * time.Hour
)

var asideSuffix = regexp.MustCompile(`^\.([a-z]+\d*)-([\d-]+)$`)

type aside struct {
	path, reason string
	since        time.Time
}

func asidesOf(path string) (asides []aside) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		suffix, ours := strings.CutPrefix(entry.Name(), filepath.Base(path))
		if parts := asideSuffix.FindStringSubmatch(suffix); ours && parts != nil {
			if since, err := time.Parse(asideTime, parts[2]); err == nil {
				asides = append(asides, aside{path + suffix, parts[1], since})
			}
		}
	}
	return asides
}

// setAside gives the file at path, if there is one, a second name. The first stays, so that
// no crash leaves the folder without a database.
func setAside(path, reason string) (kept string, err error) {
	file, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	for _, earlier := range asidesOf(path) { // a killed attempt may have got this far
		if other, err := os.Stat(earlier.path); err == nil && earlier.reason == reason && os.SameFile(file, other) {
			if err := os.Remove(earlier.path); err != nil {
				return "", err
			}
		}
	}
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		kept = path + "." + reason + "-" + at.Format(asideTime)
		if _, err := os.Lstat(kept); err != nil {
			break
		}
	}
	if os.Link(path, kept) != nil { // not every file system has links
		return kept, publish(kept, func(staged string) error { return copyFile(path, staged) })
	}
	syncFolder(filepath.Dir(path))
	return kept, nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return writeTo(to, func(out io.Writer) error {
		_, err := io.Copy(out, source)
		return err
	})
}

// DamagedAt returns when [Open] last found damage, for as long as the damaged file is
// kept, and otherwise the zero time. Backups from before then may hold what was lost.
func (s *Store) DamagedAt() (latest time.Time) {
	for _, kept := range asidesOf(s.path) {
		if kept.reason == damagedReason && kept.since.After(latest) {
			latest = kept.since
		}
	}
	return latest
}

func (s *Store) removeOldAsides() (err error) {
	for _, kept := range asidesOf(s.path) {
		unasked := kept.reason == damagedReason || strings.HasPrefix(kept.reason, formatReason)
		if unasked && time.Since(kept.since) > keptAside {
			s.options.Log.Info("deleting an old copy of the database", "path", kept.path)
			err = errors.Join(err, os.Remove(kept.path))
		}
	}
	return err
}
