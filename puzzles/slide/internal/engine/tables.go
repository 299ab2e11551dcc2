package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"puzzletutor/puzzles/slide/internal/engine/fringe"
	"puzzletutor/puzzles/slide/internal/engine/grid"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
	"puzzletutor/puzzles/slide/internal/engine/tablefile"
)

// shelf holds the best solver so far for one size.
type shelf struct {
	solver atomic.Pointer[fringe.Solver]

	usable      chan struct{} // closed when there is a solver, or err says why not
	err         error
	openedLarge bool // the first solver came with the large tables

	complete chan struct{} // closed when the solver has the configured tables, or largeErr says why not
	largeErr error
}

// Prepare waits until the configured 4x4 tables are ready.
func (e *Engine) Prepare(ctx context.Context) error {
	s := e.shelf(fifteen)
	if err := wait(ctx, s.complete); err != nil {
		return err
	}
	return errors.Join(s.err, s.largeErr)
}

// solver waits for the first usable tables of an upright size.
func (e *Engine) solver(ctx context.Context, size grid.Size) (*fringe.Solver, error) {
	s := e.shelf(size)
	if solver := s.solver.Load(); solver != nil {
		return solver, nil
	}
	if err := wait(ctx, s.usable); err != nil {
		return nil, err
	}
	return s.solver.Load(), s.err
}

func wait(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// shelf gives a size's shelf, and starts to stock it the first time.
func (e *Engine) shelf(size grid.Size) *shelf {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.shelves[size]
	if s == nil {
		s = &shelf{usable: make(chan struct{}), complete: make(chan struct{})}
		e.shelves[size] = s
		go e.stock(context.Background(), s, size)
	}
	return s
}

func (e *Engine) stock(ctx context.Context, s *shelf, size grid.Size) {
	defer close(s.complete)
	if size == fifteen && e.config.Tables != Small && e.openLarge(s) {
		s.openedLarge = true
		close(s.usable)
		return
	}
	s.err = e.stockSmall(ctx, s, size)
	close(s.usable)
	if size == fifteen && e.config.Tables == Large {
		if err := e.BuildLarge(ctx, nil); errors.Is(err, errNotCached) {
			e.config.Log.Warn("the large tables will be built again at the next start", "error", err)
		} else {
			s.largeErr = err
		}
	}
}

func (e *Engine) stockSmall(ctx context.Context, s *shelf, size grid.Size) error {
	plan := smallPlan(size)
	file := e.file(plan, "small")
	set := e.read(plan, file)
	if set == nil {
		var err error
		if set, err = build(ctx, plan, e.config.Threads, nil); err != nil {
			return err
		}
		if err := write(ctx, set, file); err != nil {
			e.config.Log.Warn("the small tables will be built again at the next start", "error", err)
		}
	}
	s.solver.Store(fringe.New(set))
	return nil
}

// file says where a plan's tables are cached. Without a cache its Path is empty.
func (e *Engine) file(plan pattern.Plan, kind string) tablefile.File {
	if e.config.CacheDir == "" {
		return tablefile.File{}
	}
	name := fmt.Sprintf("slide-%dx%d-%s.tables", plan.Size.Width, plan.Size.Height, kind)
	return tablefile.File{Path: filepath.Join(e.config.CacheDir, name), Label: plan.Label()}
}

// read gives the cached tables, or nil if they are missing or unsound.
func (e *Engine) read(plan pattern.Plan, file tablefile.File) *pattern.Set {
	if _, err := os.Stat(file.Path); err != nil {
		return nil
	}
	set, err := pattern.NewSet(plan)
	if err == nil {
		err = file.Read(set.Bytes())
	}
	if err != nil {
		e.config.Log.Warn("ignoring cached tables", "error", err)
		return nil
	}
	return set
}

func build(ctx context.Context, plan pattern.Plan, threads int, progress func(done, total int)) (*pattern.Set, error) {
	if progress == nil {
		progress = func(int, int) {}
	}
	set, err := pattern.NewSet(plan)
	if err != nil {
		return nil, err
	}
	return set, set.Build(ctx, threads, progress)
}

var errNotCached = errors.New("cannot write the tables to the cache")

func write(ctx context.Context, set *pattern.Set, file tablefile.File) error {
	defer runtime.KeepAlive(set)
	if file.Path == "" {
		return nil
	}
	if err := file.Write(ctx, set.Bytes()); err != nil {
		return fmt.Errorf("%w: %w", errNotCached, err)
	}
	return nil
}
