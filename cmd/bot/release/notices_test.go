package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	t.Chdir("../../..")
	folder := t.TempDir()
	if err := addNotices(folder, runtime.GOOS+"/"+runtime.GOARCH); err != nil {
		t.Fatal(err)
	}
	notices, _ := os.ReadFile(filepath.Join(folder, noticesFile))
	for text, wanted := range map[string]bool{
		"Go: LICENSE": true, "discordgo v0.28.1: LICENSE": true, "Copyright (c) 2013 Ben Johnson": true,
		"client_golang": true, ": NOTICE": true, "Bigelow & Holmes": true, "goleak": false,
	} {
		if strings.Contains(string(notices), text) != wanted {
			t.Errorf("%q: wanted is %v", text, wanted)
		}
	}
}
