package pattern

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/grid"
	"puzzletutor/puzzles/slide/internal/engine/offheap"
)

// format changes whenever the same plan would give other bytes.
const format = 1

// Partition divides all tiles into patterns, each in ascending order.
type Partition [][]uint8

// Plan says which tables to have for a size.
type Plan struct {
	Size       grid.Size
	Partitions []Partition
}

// Label tells a plan's bytes from those of every other plan and format.
func (p Plan) Label() string {
	return fmt.Sprintf("Puzzle Tutor pattern tables, format %d, %dx%d, %v", format, p.Size.Width, p.Size.Height, p.Partitions)
}

// Set is the tables of a plan, in one block of memory. The memory is freed once the Set is
// unreachable, so whoever uses its tables or bytes must keep the Set itself alive.
type Set struct {
	Size       grid.Size
	Partitions [][]*Table
	block      offheap.Block
}

// NewSet makes empty tables. Fill them with Build, or by copying a built set's Bytes.
func NewSet(plan Plan) (*Set, error) {
	set := &Set{Size: plan.Size}
	spaces := map[int]*Space{}
	words := 0
	for _, partition := range plan.Partitions {
		var tables []*Table
		for _, tiles := range partition {
			if spaces[len(tiles)] == nil {
				spaces[len(tiles)] = NewSpace(plan.Size, len(tiles))
			}
			tables = append(tables, &Table{Space: spaces[len(tiles)], Tiles: tiles})
			words += spaces[len(tiles)].Words()
		}
		set.Partitions = append(set.Partitions, tables)
	}
	var err error
	if set.block, err = offheap.New(words); err != nil {
		return nil, err
	}
	runtime.AddCleanup(set, offheap.Block.Free, set.block)
	rest := set.block.Words
	for _, t := range set.tables() {
		t.Bits, rest = rest[:t.Words()], rest[t.Words():]
	}
	return set, nil
}

func (s *Set) tables() []*Table { return slices.Concat(s.Partitions...) }

// Bytes is the memory of all the tables.
func (s *Set) Bytes() []byte { return s.block.Bytes() }

// Build fills the tables, and tells progress how many entries are done.
func (s *Set) Build(ctx context.Context, threads int, progress func(done, total int)) error {
	defer runtime.KeepAlive(s)
	done, total := 0, 0
	for _, t := range s.tables() {
		total += t.Entries()
	}
	for _, t := range s.tables() {
		if err := t.Build(ctx, threads, func(reached int) { progress(done+reached, total) }); err != nil {
			return err
		}
		done += t.Entries()
	}
	progress(total, total)
	return nil
}
