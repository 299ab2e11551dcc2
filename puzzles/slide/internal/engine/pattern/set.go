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
const format = 2

// Partition divides all the tiles into at most three patterns, of at most eight tiles each.
type Partition [][]uint8

// Plan says which tables to have for a size: those of one or two partitions, 512 MiB at most.
type Plan struct {
	Size       grid.Size
	Partitions []Partition
}

// Label tells a plan's bytes from those of every other plan and format.
func (p Plan) Label() string {
	return fmt.Sprintf("Puzzle Tutor pattern tables, format %d, %dx%d, %v", format, p.Size.Width, p.Size.Height, p.Partitions)
}

// Set is the tables of a plan, in one block of memory. The memory is freed once the Set is
// unreachable, so whoever uses its Bytes must keep the Set itself alive.
type Set struct {
	Size     grid.Size
	block    offheap.Block
	geometry *geometry
	tables   []*table
	views    []*view
	effects  [Moves]effect
}

// NewSet makes empty tables. Fill them with Build, or by copying a built set's Bytes.
func NewSet(plan Plan) (*Set, error) {
	s := &Set{Size: plan.Size, geometry: newGeometry(plan.Size)}
	words := 0
	for _, tiles := range slices.Concat(plan.Partitions...) {
		words += s.addTable(tiles, words).wordCount()
	}
	var err error
	if s.block, err = offheap.New(words); err != nil {
		return nil, err
	}
	runtime.AddCleanup(s, offheap.Block.Free, s.block)
	for _, t := range s.tables {
		t.words = s.block.Words
	}
	rest := s.tables
	for _, partition := range plan.Partitions {
		s.addView(rest[:len(partition)], false)
		if s.Size.Width == s.Size.Height {
			s.addView(rest[:len(partition)], true)
		}
		rest = rest[len(partition):]
	}
	return s, nil
}

func (s *Set) addTable(tiles []uint8, startWord int) *table {
	t := &table{tiles: tiles, geometry: s.geometry, start: uint32(startWord * 64)}
	if i := slices.IndexFunc(s.tables, func(other *table) bool { return len(other.tiles) == len(tiles) }); i >= 0 {
		t.orders, t.shapes = s.tables[i].orders, s.tables[i].shapes
	} else {
		t.orders, t.shapes = newOrders(len(tiles)), s.geometry.numberShapes(len(tiles))
	}
	t.stride = uint32(len(t.shapes)+63) &^ 63
	home, _ := t.place(s.Size.Goal())
	t.home = t.entry(home, uint8(s.Size.Cells()-1))
	s.tables = append(s.tables, t)
	return t
}

// Bytes is the memory of all the tables.
func (s *Set) Bytes() []byte { return s.block.Bytes() }

// Build fills the tables, and tells progress how many entries are done.
func (s *Set) Build(ctx context.Context, threads int, progress func(done, total int)) error {
	defer runtime.KeepAlive(s)
	done, total := 0, 0
	for _, t := range s.tables {
		total += t.entries()
	}
	for _, t := range s.tables {
		if err := t.build(ctx, threads, func(reached int) { progress(done+reached, total) }); err != nil {
			return err
		}
		done += t.entries()
	}
	progress(total, total)
	return nil
}
