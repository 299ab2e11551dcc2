package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

var (
	noticeName  = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|mit|apache.*))?$`)
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying)`)
)

// otherNotices lie under names that give no hint, by the folder whose packages they cover.
var otherNotices = map[string]string{"gofont": "ttfs/README"}

// A library is a module that is linked into the program.
type library struct {
	root    string
	folders []string // of the packages used
}

// addNotices gathers the licences of all that is linked into the program for that target.
func addNotices(folder, target string) error {
	libraries, err := linkedLibraries(target)
	if err != nil {
		return err
	}
	var notices bytes.Buffer
	notices.WriteString("Puzzle Tutor includes the following software, under these terms.\n" +
		"The source of each module, unchanged, is published under its path and version: see https://pkg.go.dev.\n")
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		files := libraries[name].noticeFiles()
		if !slices.ContainsFunc(files, func(file string) bool { return licenceName.MatchString(filepath.Base(file)) }) {
			return fmt.Errorf("%s has no licence file in %s", name, libraries[name].root)
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			within := filepath.ToSlash(strings.TrimPrefix(file, libraries[name].root))
			fmt.Fprintf(&notices, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 78), name, within[1:], text)
		}
	}
	return os.WriteFile(filepath.Join(folder, noticesFile), notices.Bytes(), 0o644)
}

// linkedLibraries returns them by path and version. Go's own is among them.
func linkedLibraries(target string) (map[string]library, error) {
	const format = "{{if .Standard}}Go\t{{.Root}}\t{{.Dir}}" +
		"{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	listed, err := goFor(target, "list", "-deps", "-f", format, "./cmd/bot").Output()
	if err != nil {
		return nil, err
	}
	libraries := map[string]library{}
	for line := range strings.Lines(string(listed)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 3 {
			libraries[fields[0]] = library{fields[1], append(libraries[fields[0]].folders, fields[2])}
		}
	}
	return libraries, nil
}

// noticeFiles looks from each package up to the root, since a borrowed package may have terms of its own.
func (l library) noticeFiles() []string {
	files := map[string]bool{}
	for _, folder := range l.folders {
		for ; len(folder) >= len(l.root); folder = filepath.Dir(folder) {
			if other, found := otherNotices[filepath.Base(folder)]; found {
				files[filepath.Join(folder, other)] = true
			}
			entries, _ := os.ReadDir(folder)
			for _, entry := range entries {
				if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
					files[filepath.Join(folder, entry.Name())] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(files))
}
