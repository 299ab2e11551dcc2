// Command release builds an archive for each system, and SHA256SUMS, in dist.
// Run it from the root of the repository:
//
//	go run ./cmd/bot/release [-version v1.2.3] [-out dist] [linux/amd64 ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	version := flag.String("version", describeCommit(), "the version that the program reports")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(*version, *out, targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func describeCommit() string {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "development"
	}
	return strings.TrimSpace(string(described))
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := pack(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// pack returns an archive of one folder, which holds the program, its manual and the notices of its libraries.
func pack(version, target string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	system, processor, _ := strings.Cut(target, "/")
	name = strings.Join([]string{"puzzletutor", version, system, processor}, "-")
	folder := filepath.Join(stage, name)
	if err := addManual(folder); err != nil {
		return "", nil, err
	}
	if err := addNotices(folder, target); err != nil {
		return "", nil, err
	}
	// Given a folder, go build names the program bot or bot.exe.
	build := goFor(target, "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder, "./cmd/bot")
	build.Stdout = os.Stdout
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if system == "windows" {
		zipped := zip.NewWriter(&packed)
		err = errors.Join(zipped.AddFS(os.DirFS(stage)), zipped.Close())
		return name + ".zip", packed.Bytes(), err
	}
	err = writeTarball(&packed, os.DirFS(stage))
	return name + ".tar.gz", packed.Bytes(), err
}

// goFor returns a go command that works for the target, as in "linux/amd64".
func goFor(target string, args ...string) *exec.Cmd {
	system, processor, _ := strings.Cut(target, "/")
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	command.Stderr = os.Stderr
	return command
}

func writeTarball(out io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	tarball := tar.NewWriter(compressed)
	return errors.Join(tarball.AddFS(files), tarball.Close(), compressed.Close())
}

func addManual(folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return fmt.Errorf("%w: run this from the root of the repository", err)
	}
	readmes, err := filepath.Glob("README*.md")
	if err != nil {
		return err
	}
	for _, file := range append(readmes, "config.example.yaml", "cmd/bot/deploy/puzzletutor.service") {
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(file)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
