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
	"puzzletutor/puzzles/slide/internal/engine/pattern"
	"puzzletutor/puzzles/slide/internal/engine/tablefile"
	"puzzletutor/puzzles/slide/internal/grid"
)

// shelf holds the best solver so far for one goal.
type shelf struct {
	solver atomic.Pointer[fringe.Solver]

	usable      chan struct{} // closed when there is a solver, or err says why not
	err         error
	openedLarge bool // the first solver came with the large tables
}

// Prepare waits until the configured 4x4 tables are ready.
func (e *Engine) Prepare(ctx context.Context) error { return e.PrepareSize(ctx, fifteen) }

// PrepareSize waits until a size's configured tables are ready, if it has any.
func (e *Engine) PrepareSize(ctx context.Context, size grid.Size) error {
	if !hasTables(size) {
		return nil
	}
	if _, err := e.solver(ctx, grid.Goal(upright(size))); err != nil || size != fifteen || e.config.Tables != Large {
		return err
	}
	if err := wait(ctx, e.demandMet); err != nil {
		return err
	}
	return e.demandErr
}

// solver waits for the first usable tables for a goal, which is upright.
func (e *Engine) solver(ctx context.Context, goal grid.Grid) (*fringe.Solver, error) {
	if goal == usualFifteen && e.config.Tables == Large {
		e.demand.Do(func() { go e.meetDemand() })
	}
	s := e.shelf(goal)
	if err := wait(ctx, s.usable); err != nil {
		return nil, err
	}
	return s.solver.Load(), s.err
}

// wait never fails if done is closed already.
func wait(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	default:
	}
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// shelf gives a goal's shelf, and starts to stock it the first time.
func (e *Engine) shelf(goal grid.Grid) *shelf {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.shelves[goal]
	if s == nil {
		s = &shelf{usable: make(chan struct{})}
		e.shelves[goal] = s
		go e.stock(context.Background(), s, goal)
	}
	return s
}

// stock outlives the search that started it, so that the next one need not start again.
func (e *Engine) stock(ctx context.Context, s *shelf, goal grid.Grid) {
	defer close(s.usable)
	if s.openedLarge = goal == usualFifteen && e.config.Tables != Small && e.openLarge(s); !s.openedLarge {
		s.err = e.stockSmall(ctx, s, goal)
	}
}

func (e *Engine) stockSmall(ctx context.Context, s *shelf, goal grid.Grid) error {
	plan, kind := e.smallPlan(goal.Size), "small"
	if goal != grid.Goal(goal.Size) {
		plan, kind = goalPlan(goal), fmt.Sprintf("blank%d", goal.Blank()+1)
	}
	file := e.file(plan, kind)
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
		if err = file.Read(set.Bytes()); err != nil {
			set.Free()
		}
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
	if err := set.Build(ctx, threads, progress); err != nil {
		set.Free()
		return nil, err
	}
	return set, nil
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
