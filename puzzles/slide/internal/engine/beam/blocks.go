package beam

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"puzzletutor/puzzles/slide/internal/engine/crew"
	"puzzletutor/puzzles/slide/internal/engine/offheap"
	"puzzletutor/puzzles/slide/internal/grid"
)

const (
	// format changes whenever a size would get other bytes.
	format     = 1
	blockTiles = 4
)

// Blocks has a table for each 2x2 block of the goal. For any cells of the block's tiles, it holds
// the detours that they must make to get home when all other tiles move for free. A detour is two
// moves beyond the Manhattan distance. Blocks that are reflections of each other share a table.
//
// The memory is freed when Blocks is unreachable, so whoever uses its Bytes must keep it alive.
type Blocks struct {
	size    grid.Size
	tables  []blockTable
	byTile  [grid.MaxCells][]block
	memory  offheap.Block
	cleanup runtime.Cleanup
}

// blockTable is indexed by the cells of its tiles, as the digits of a number.
type blockTable struct {
	homes      []int
	start, end int
}

// block finds an entry: the sum of what each tile's cell adds. The tile that it belongs to comes first.
type block struct {
	tiles [blockTiles]uint8
	adds  [blockTiles]*[grid.MaxCells + 1]int32
}

// Label tells a size's bytes from those of every other size and format.
func Label(size grid.Size) string {
	return fmt.Sprintf("Puzzle Tutor block tables, format %d, %dx%d", format, size.Width, size.Height)
}

// NewBlocks makes empty tables for a size with no side below 3. Fill them with Build, or by copying Bytes.
func NewBlocks(size grid.Size) (*Blocks, error) {
	b := &Blocks{size: size}
	for row := range size.Height - 1 {
		for column := range size.Width - 1 {
			b.add(row, column)
		}
	}
	var err error
	if b.memory, err = offheap.New(b.tables[len(b.tables)-1].end/8 + 1); err != nil {
		return nil, err
	}
	b.cleanup = runtime.AddCleanup(b, offheap.Block.Free, b.memory)
	return b, nil
}

func (b *Blocks) add(row, column int) {
	size, corner := b.size, row*b.size.Width+column
	homes, seen := []int{corner, corner + 1, corner + size.Width, corner + size.Width + 1}, b.reflection(row, column)
	if homes[3] == size.Cells()-1 {
		// The blank must end up behind these three, which makes them like no other block.
		homes, seen = homes[:3], func(cell int) int { return cell }
	}
	slices.SortFunc(homes, func(x, y int) int { return seen(x) - seen(y) })
	var seenHomes []int
	for _, home := range homes {
		seenHomes = append(seenHomes, seen(home))
	}
	// A missing tile is 0, and adds nothing.
	whole, weight, start := block{}, 1, b.tableFor(seenHomes).start
	for i := range blockTiles {
		whole.adds[i] = new([grid.MaxCells + 1]int32)
	}
	for i, home := range homes {
		whole.tiles[i] = uint8(home + 1)
		for cell := range size.Cells() {
			whole.adds[i][cell] = int32(start + seen(cell)*weight)
		}
		weight, start = weight*size.Cells(), 0
	}
	for i, home := range homes {
		own := whole
		own.tiles[0], own.tiles[i], own.adds[0], own.adds[i] = own.tiles[i], own.tiles[0], own.adds[i], own.adds[0]
		b.byTile[home+1] = append(b.byTile[home+1], own)
	}
}

// reflection gives a symmetry of the board that takes a block as near to the top left as it can go.
func (b *Blocks) reflection(row, column int) func(cell int) int {
	size := b.size
	below, beside := size.Height-2-row, size.Width-2-column
	return func(cell int) int {
		r, c := size.Row(cell), size.Column(cell)
		if below < row {
			r = size.Height - 1 - r
		}
		if beside < column {
			c = size.Width - 1 - c
		}
		if size.Width == size.Height && min(row, below) > min(column, beside) {
			r, c = c, r
		}
		return r*size.Width + c
	}
}

func (b *Blocks) tableFor(homes []int) blockTable {
	t := blockTable{homes: homes}
	for _, known := range b.tables {
		if slices.Equal(known.homes, homes) {
			return known
		}
		t.start = known.end
	}
	entries := 1
	for range homes {
		entries *= b.size.Cells()
	}
	t.end = t.start + entries
	b.tables = append(b.tables, t)
	return t
}

// Bytes is the memory of all the tables.
func (b *Blocks) Bytes() []byte { return b.memory.Bytes() }

// Free returns the memory at once. The tables must not be used again.
func (b *Blocks) Free() {
	b.cleanup.Stop()
	b.memory.Free()
}

// Build fills the tables. It is quick, and tells progress only of the end.
func (b *Blocks) Build(ctx context.Context, threads int, progress func(done, total int)) error {
	defer runtime.KeepAlive(b)
	errs := make([]error, len(b.tables))
	crew.Share(ctx, threads, len(b.tables), 1, func(i int) {
		t := b.tables[i]
		errs[i] = fillBlock(ctx, b.size, t.homes, b.Bytes()[t.start:t.end])
	})
	progress(1, 1)
	return cmp.Or(ctx.Err(), errors.Join(errs...))
}
