package engine

import (
	"context"
	"time"

	"puzzletutor/puzzles/slide/internal/engine/fringe"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
	"puzzletutor/puzzles/slide/internal/engine/room"
)

// What GrowIfRoom wants to see free.
const (
	memoryToGrow = 4_000_000_000
	diskToGrow   = 1_000_000_000
)

// largeTables is the state of the large tables. The set is nil until it is read or built.
type largeTables struct {
	set    *pattern.Set
	cached bool
}

// openLarge puts the large tables on the shelf if they are cached and sound.
// It runs before the shelf is usable, and so before any build.
func (e *Engine) openLarge(s *shelf) bool {
	set := e.read(largePlan, e.file(largePlan, "large"))
	if set != nil {
		e.large = largeTables{set: set, cached: true}
		s.solver.Store(fringe.New(set))
	}
	return set != nil
}

// BuildLarge builds and caches the large tables, unless they are cached and sound, and switches to
// them. If the cache cannot be written it says so, and uses them all the same. progress may be nil.
func (e *Engine) BuildLarge(ctx context.Context, progress func(done, total int)) error {
	return e.buildLarge(ctx, e.config.Threads, progress)
}

func (e *Engine) buildLarge(ctx context.Context, threads int, progress func(done, total int)) error {
	s := e.shelf(fifteen)
	if err := wait(ctx, s.usable); err != nil {
		return err
	}
	select {
	case e.building <- struct{}{}:
		defer func() { <-e.building }()
	case <-ctx.Done():
		return ctx.Err()
	}
	file := e.file(largePlan, "large")
	if e.large.set == nil {
		set := e.read(largePlan, file) // another process may have built them by now
		cached := set != nil
		if !cached {
			var err error
			if set, err = build(ctx, largePlan, threads, progress); err != nil {
				return err
			}
		}
		e.large = largeTables{set: set, cached: cached}
		s.solver.Store(fringe.New(set))
	}
	if e.large.cached {
		return nil
	}
	err := write(ctx, e.large.set, file)
	e.large.cached = err == nil
	return err
}

// GrowIfRoom is BuildLarge for a bot that is serving with Auto. It leaves a core to the players.
// Where memory or disk is short it only logs that, and with other Tables it does nothing.
func (e *Engine) GrowIfRoom(ctx context.Context) error {
	if e.config.Tables != Auto {
		return nil
	}
	s := e.shelf(fifteen)
	if err := wait(ctx, s.usable); err != nil {
		return err
	}
	if s.openedLarge {
		return nil
	}
	if err := room.Check(memoryToGrow, e.config.CacheDir, diskToGrow); err != nil {
		e.config.Log.Info("staying on the small tables", "reason", err)
		return nil
	}
	e.config.Log.Info("building the large tables in the background")
	start := time.Now()
	if err := e.buildLarge(ctx, max(1, e.config.Threads-1), nil); err != nil {
		return err
	}
	e.config.Log.Info("switched to the large tables", "took", time.Since(start).Round(time.Second))
	return nil
}
