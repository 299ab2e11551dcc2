package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"puzzletutor/puzzles/slide/internal/engine/fringe"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
)

// What must be free for the large tables. Beyond a container's limit the process would be killed.
const (
	megabyte      = 1_000_000
	memoryToOpen  = 500 * megabyte
	memoryToBuild = 850 * megabyte
	memoryToGrow  = 4000 * megabyte // a build that nobody asked for leaves plenty
	diskToGrow    = 1000 * megabyte
)

// largeTables is the state of the large tables. The set is nil until it is read or built.
type largeTables struct {
	set    *pattern.Set
	cached bool
}

// openLarge puts the large tables on the shelf if they are cached and sound, and fit in memory.
// The caller holds the token, or else the shelf is not usable yet and so nobody does.
func (e *Engine) openLarge(s *shelf) bool {
	file := e.file(e.largePlan, "large")
	if _, err := os.Stat(file.Path); err != nil {
		return false
	}
	if err := e.checkMemory(memoryToOpen); err != nil {
		e.config.Log.Warn("not opening the large tables", "reason", err)
		return false
	}
	set := e.read(e.largePlan, file)
	if set != nil {
		e.large = largeTables{set: set, cached: true}
		s.solver.Store(fringe.New(set))
	}
	return set != nil
}

// checkMemory fails only if memory is known to be short.
func (e *Engine) checkMemory(want uint64) error {
	if free, err := e.freeMemory(); err == nil {
		return enough("memory", free, want)
	}
	return nil
}

func enough(what string, free, want uint64) error {
	if free < want {
		return fmt.Errorf("the large tables want %d MB of %s, and %d MB is free", want/megabyte, what, free/megabyte)
	}
	return nil
}

// BuildLarge builds and caches the large tables, unless they are cached and sound, and switches to
// them. If the cache cannot be written it says so, and uses them all the same. progress may be nil.
func (e *Engine) BuildLarge(ctx context.Context, progress func(done, total int)) error {
	return e.buildLarge(ctx, e.config.Threads, progress)
}

func (e *Engine) buildLarge(ctx context.Context, threads int, progress func(done, total int)) error {
	s := e.shelf(usualFifteen)
	if err := wait(ctx, s.usable); err != nil {
		return err
	}
	select {
	case e.building <- struct{}{}:
		defer func() { <-e.building }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// Another process may have built them by now.
	if e.large.set == nil && !e.openLarge(s) {
		if err := e.checkMemory(memoryToBuild); err != nil {
			return err
		}
		set, err := build(ctx, e.largePlan, threads, progress)
		if err != nil {
			return err
		}
		e.large = largeTables{set: set}
		s.solver.Store(fringe.New(set))
	}
	if e.large.cached {
		return nil
	}
	err := write(ctx, e.large.set, e.file(e.largePlan, "large"))
	e.large.cached = err == nil
	return err
}

// useLarge is buildLarge for a caller who wants speed, and can do without the file.
func (e *Engine) useLarge(ctx context.Context, threads int) error {
	err := e.buildLarge(ctx, threads, nil)
	if errors.Is(err, errNotCached) {
		e.config.Log.Warn("the large tables will be built again at the next start", "error", err)
		return nil
	}
	return err
}

func (e *Engine) meetDemand() {
	defer close(e.demandMet)
	e.demandErr = e.useLarge(context.Background(), e.config.Threads)
}

// GrowIfRoom is BuildLarge for a bot that is serving with Auto. It leaves a core to the players.
// Where memory or disk is short it only logs that, and with other Tables it does nothing.
func (e *Engine) GrowIfRoom(ctx context.Context) error {
	if e.config.Tables != Auto {
		return nil
	}
	s := e.shelf(usualFifteen)
	if err := wait(ctx, s.usable); err != nil || s.openedLarge {
		return err
	}
	if err := e.checkRoomToGrow(); err != nil {
		e.config.Log.Info("staying on the small tables", "reason", err)
		return nil
	}
	e.config.Log.Info("building the large tables in the background")
	start := time.Now()
	if err := e.useLarge(ctx, max(1, e.config.Threads-1)); err != nil {
		return err
	}
	e.config.Log.Info("switched to the large tables", "took", time.Since(start).Round(time.Second))
	return nil
}

// checkRoomToGrow fails unless the room is known to be there.
func (e *Engine) checkRoomToGrow() error {
	free, err := e.freeMemory()
	if err != nil {
		return fmt.Errorf("cannot tell how much memory is free: %w", err)
	}
	if err := enough("memory", free, memoryToGrow); err != nil || e.config.CacheDir == "" {
		return err
	}
	if free, err = e.freeDisk(e.config.CacheDir); err != nil {
		return fmt.Errorf("cannot tell how much disk is free: %w", err)
	}
	return enough("disk", free, diskToGrow)
}
