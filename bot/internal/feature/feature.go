// Package feature says what a feature is. Each folder below holds one: a thing that
// users do, with its commands, buttons, texts and records. It is handed what it
// needs in one line of tutor/features.go, and never imports another.
package feature

import (
	"context"
	"io/fs"

	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/screen"
	"puzzletutor/bot/internal/ui"
)

// A Feature is all that one folder adds to the tutor. Any field may be left out.
type Feature struct {
	Texts    fs.FS // holds texts/*.yaml
	Commands []ui.Command
	Routes   []ui.Route

	Listener game.Listener
	Referees []game.Referee
	Looks    []screen.Look
	Addition screen.Addition

	Summary Summary

	// Run is work that nobody asked for. It runs beside the front end, and returns soon after ctx ends.
	Run func(ctx context.Context, unasked Unasked)
}

// Unasked returns a request from nobody, made now, through which a feature reads the store and words a page in that locale.
type Unasked func(locale string) *ui.Request

// A Summary is a feature's part of /stats.
type Summary func(*ui.Request) (screen.Extra, error)

// A Directory is what the features together offer. It is complete before the first request.
type Directory struct {
	Commands  ui.Commands
	Summaries []Summary
}
