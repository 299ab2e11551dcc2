package engine

import (
	"context"
	"fmt"

	"puzzletutor/puzzles/slide/internal/engine/beam"
	"puzzletutor/puzzles/slide/internal/engine/fringe"
	"puzzletutor/puzzles/slide/internal/engine/line"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
	"puzzletutor/puzzles/slide/internal/grid"
)

// What must be free for the bigger tables.
const (
	memoryToOpenTiles       = 500 * megabyte
	memoryToBuildTiles      = 850 * megabyte
	memoryToOpenLines       = 750 * megabyte
	memoryToBuildLines      = 950 * megabyte
	memoryToOpenSmallLines  = 90 * megabyte
	memoryToBuildSmallLines = 120 * megabyte
)

// Prepare waits until the configured 4x4 tables for single tiles are ready.
func (e *Engine) Prepare(ctx context.Context) error { return e.PrepareSize(ctx, fifteen) }

// PrepareSize waits until a size's configured tables for single tiles are ready, if it has any.
func (e *Engine) PrepareSize(ctx context.Context, size grid.Size) error {
	switch {
	case hasTables(size):
		return e.tileShelf(grid.Goal(upright(size))).prepare(ctx)
	case size.Cells() > plainCells:
		return e.blockShelf(upright(size)).prepare(ctx)
	}
	return nil
}

// PrepareLines is PrepareSize for whole lines.
func (e *Engine) PrepareLines(ctx context.Context, size grid.Size) error {
	if !hasTables(size) {
		return e.PrepareSize(ctx, size)
	}
	return e.lineShelf(upright(size)).prepare(ctx)
}

// tileTables is pattern tables with the search that reads them.
type tileTables struct {
	*pattern.Set
	*fringe.Solver
}

// tileShelf gives the shelf for single tiles and an upright goal: the usual one, or a frame's.
func (e *Engine) tileShelf(goal grid.Grid) *shelf[tileTables] {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.tileShelves[goal]
	switch {
	case s != nil:
		return s
	case goal != grid.Goal(goal.Size):
		s = newShelf(e, e.tileRecipe(goalPlan(goal), fmt.Sprintf("blank%d", goal.Blank()+1)), nil)
	default:
		s = newShelf(e, e.tileRecipe(e.smallPlan(goal.Size), "small"), nil)
		s.lasting = true // hints and reviews rest on them
		if goal.Size == fifteen {
			s.large = e.tileRecipe(e.largePlan, "large")
			s.large.memoryToOpen, s.large.memoryToBuild = memoryToOpenTiles, memoryToBuildTiles
		}
	}
	e.tileShelves[goal] = s
	return s
}

func (e *Engine) tileRecipe(plan pattern.Plan, kind string) *recipe[tileTables] {
	return &recipe[tileTables]{file: e.file(plan.Size, kind, plan.Label()), empty: func() (tileTables, error) {
		set, err := pattern.NewSet(plan)
		if err != nil {
			return tileTables{}, err
		}
		return tileTables{set, fringe.New(set)}, nil
	}}
}

// lineShelf gives the shelf for whole lines and an upright size.
func (e *Engine) lineShelf(size grid.Size) *shelf[*line.Set] {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.lineShelves[size]
	if s == nil {
		s = newShelf(e, e.lineRecipe(e.smallLinePlan(size), "lines-small"), nil)
		if size == fifteen {
			s.small.memoryToOpen, s.small.memoryToBuild = memoryToOpenSmallLines, memoryToBuildSmallLines
			s.large = e.lineRecipe(e.largeLinePlan, "lines-large")
			s.large.memoryToOpen, s.large.memoryToBuild = memoryToOpenLines, memoryToBuildLines
		}
		e.lineShelves[size] = s
	}
	return s
}

func (e *Engine) lineRecipe(plan line.Plan, kind string) *recipe[*line.Set] {
	return &recipe[*line.Set]{file: e.file(plan.Size, kind, plan.Label()), empty: func() (*line.Set, error) { return line.NewSet(plan) }}
}

// blockShelf gives the shelf for the beams on an upright size.
func (e *Engine) blockShelf(size grid.Size) *shelf[*beam.Blocks] {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.blockShelves[size] == nil {
		empty := func() (*beam.Blocks, error) { return beam.NewBlocks(size) }
		e.blockShelves[size] = newShelf(e, &recipe[*beam.Blocks]{file: e.file(size, "blocks", beam.Label(size)), empty: empty}, nil)
	}
	return e.blockShelves[size]
}
