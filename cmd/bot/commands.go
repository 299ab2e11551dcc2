package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"puzzletutor/bot"
	"puzzletutor/puzzles"
)

func (a *app) dispatch(ctx context.Context, command string, line commandLine) error {
	// These two have nothing to finish, so a signal may simply end them.
	switch command {
	case "check":
		return verdict(a.Check(bot.Query{Words: a.position(line.Check.Board), Goal: line.Check.Goal, JSON: line.Check.JSON}))
	case "solve":
		return a.solve(ctx, line.Solve)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	switch command {
	case "serve":
		return a.serve(ctx)
	case "console":
		return a.Console(ctx, puzzles.Message{})
	case "tables":
		return a.buildTables(ctx)
	case "backup":
		return a.Backup(ctx, line.Backup.File)
	case "restore":
		return a.Restore(ctx, line.Restore.File)
	}
	return a.Console(ctx, puzzles.Say("console.no-token"))
}

func verdict(ok bool, err error) error {
	if err == nil && !ok {
		return errReported
	}
	return err
}

// position returns the words of a position, or none for standard input. Someone
// at a terminal is then told what the program waits for.
func (a *app) position(words []string) []string {
	if len(words) > 0 && !slices.Equal(words, []string{"-"}) {
		return words
	}
	if isTerminal(a.in) {
		fmt.Fprintln(a.err, a.Say(puzzles.Say("batch.waiting")))
	}
	return nil
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *app) solve(ctx context.Context, flags solveFlags) error {
	i := slices.IndexFunc(a.puzzles, func(p puzzles.Puzzle) bool { return p.Name() == string(flags.Puzzle) })
	query := bot.Query{
		Words: a.position(flags.Position), Goal: flags.Goal, JSON: flags.JSON, Puzzle: a.puzzles[i],
		Rule: string(flags.Rule), Method: flags.Style == "method", Timeout: time.Duration(flags.Timeout),
	}
	if isTerminal(a.err) {
		query.OnWait = func() { fmt.Fprintln(a.err, a.Say(puzzles.Say("tables.waiting"))) }
	}
	return verdict(a.Solve(ctx, query))
}

func (a *app) serve(ctx context.Context) error {
	s := a.settings
	err := a.Serve(ctx, bot.Server{
		Token: s.token, APIURL: s.apiURL, Listen: s.listen, PublicKey: s.publicKey,
		AdminListen: s.adminListen, UserRate: s.userRate, Background: a.growTables,
	})
	if err == nil {
		a.log.Info("stopped")
	}
	return err
}

// growTables has the tables ready before a player asks, and the large ones later if there is room.
func (a *app) growTables(ctx context.Context) {
	a.log.Info("Puzzle Tutor has started", "version", buildVersion(), "tables", a.settings.tables)
	err := a.tiles.Prepare(ctx)
	if err == nil {
		err = a.tiles.GrowIfRoom(ctx)
	}
	if err != nil && ctx.Err() == nil {
		a.log.Warn("the solver's tables are not as they should be, so searches may be slower", "error", err)
	}
}

func (a *app) buildTables(ctx context.Context) error {
	if a.settings.cacheDir == "" {
		return puzzles.Refuse(puzzles.Say("tables.nowhere"))
	}
	// Finding out now saves a minute's work that could not be kept.
	if err := tryWriting(a.settings.cacheDir); err != nil {
		return puzzles.Refuse(puzzles.Say("tables.failed").Text("cause", err.Error()))
	}
	var bar *progressbar.ProgressBar
	err := a.tiles.BuildLarge(ctx, func(done, total int) {
		if bar == nil {
			bar = a.newBar(total)
		}
		_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
	})
	if bar != nil {
		fmt.Fprintln(a.err)
	}
	if ctx.Err() != nil {
		return puzzles.Refuse(puzzles.Say("tables.stopped"))
	} else if err != nil {
		return puzzles.Refuse(puzzles.Say("tables.failed").Text("cause", err.Error()))
	}
	said := puzzles.Say("tables.ready").Text("folder", a.settings.cacheDir)
	if a.settings.tables == "small" {
		said = puzzles.Lines(said, puzzles.Say("tables.unused"))
	}
	_, err = fmt.Fprintln(a.out, a.Say(said))
	return err
}

func tryWriting(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "trial")
	if err != nil {
		return err
	}
	file.Close()
	return os.Remove(file.Name())
}

func (a *app) newBar(total int) *progressbar.ProgressBar {
	redrawEvery := 5 * time.Second // in a log file
	if isTerminal(a.err) {
		redrawEvery = 100 * time.Millisecond
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(a.err), progressbar.OptionSetDescription(a.Say(puzzles.Say("tables.building"))),
		progressbar.OptionSetWidth(24), progressbar.OptionThrottle(redrawEvery), progressbar.OptionSetRenderBlankState(true))
}
