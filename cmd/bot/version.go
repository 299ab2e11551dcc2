package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the release command, through the linker.
var version string

// buildVersion falls back on what the go command recorded: a tag, or the date and hash of the commit.
func buildVersion() string {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		recorded = info.Main.Version
	}
	return cmp.Or(version, recorded, "development")
}

func describeBuild() string {
	return fmt.Sprintf("Puzzle Tutor %s (%s, %s/%s)", buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
