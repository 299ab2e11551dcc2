package engine

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"puzzletutor/puzzles/slide/internal/engine/oracle"
	"puzzletutor/puzzles/slide/internal/grid"
)

// TestLargeTables builds the real tables, unless PUZZLETUTOR_CACHE_DIR has them.
func TestLargeTables(t *testing.T) {
	if os.Getenv("PUZZLETUTOR_TEST_LARGE") != "1" {
		t.Skip("set PUZZLETUTOR_TEST_LARGE=1 to run it")
	}
	dir := cmp.Or(os.Getenv("PUZZLETUTOR_CACHE_DIR"), t.TempDir())
	must(t, New(Config{CacheDir: dir}).BuildLarge(t.Context(), nil))
	if info, err := os.Stat(filepath.Join(dir, largeFile)); err != nil || info.Size() > 512*megabyte {
		t.Fatalf("the file: %v, %v", info, err)
	}
	e := New(Config{CacheDir: dir})
	if must(t, e.Prepare(t.Context())); !onLarge(e) {
		t.Fatal("the cached tables were not opened")
	}
	random := rand.New(rand.NewPCG(1, 0))
	t.Run("simple solver", func(t *testing.T) {
		for moves := range 45 {
			b := oracle.Scramble(fifteen, moves, random)
			checkShortest(t, e, b, oracle.Distance(b))
		}
	})
	t.Run("small tables", func(t *testing.T) {
		for range 500 {
			b := grid.Random(fifteen, random)
			checkShortest(t, e, b, len(shared().Solve(t.Context(), b).Moves))
		}
	})
	t.Run("reflected goal", func(t *testing.T) { checkShortest(t, e, reflected.Board, reflected.Distance) })
	for _, name := range []string{"korf100.tsv", "antipodes.tsv", "hard14.tsv"} {
		t.Run(name, func(t *testing.T) {
			for _, known := range published(t, name) {
				checkShortest(t, e, known.Board, known.Distance)
			}
		})
	}
}
