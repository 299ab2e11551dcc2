// Package engine solves sliding puzzles: shortest where that is within reach, and well elsewhere.
// It chooses a search for each board and looks after the tables; docs/solver.md has the design.
package engine

import (
	"cmp"
	"log/slog"
	"runtime"
	"sync"

	"puzzletutor/puzzles/slide/internal/engine/beam"
	"puzzletutor/puzzles/slide/internal/engine/line"
	"puzzletutor/puzzles/slide/internal/engine/pattern"
	"puzzletutor/puzzles/slide/internal/engine/room"
	"puzzletutor/puzzles/slide/internal/grid"
)

// Result is what a search learnt about a board.
type Result = grid.Result

// Tables chooses between small tables and large ones, for the searches that have both.
type Tables int

// The choices of tables.
const (
	Auto  Tables = iota // the large ones if they are cached and sound, else the small ones
	Small               // the small ones
	Large               // the large ones, built if missing; the small ones serve meanwhile
)

// Config sets up an Engine. The zero value works.
type Config struct {
	CacheDir string // "" keeps tables in memory only
	Tables   Tables
	Threads  int          // of one search or build; 0 for all cores
	Log      *slog.Logger // may be nil
}

// Engine solves boards. It is safe for concurrent use.
type Engine struct {
	config Config

	// Tests put smaller tables and other machines here.
	smallPlan     func(grid.Size) pattern.Plan
	largePlan     pattern.Plan
	smallLinePlan func(grid.Size) line.Plan
	largeLinePlan line.Plan
	freeMemory    func() (uint64, error)
	freeDisk      func(dir string) (uint64, error)

	mu           sync.Mutex
	tileShelves  map[grid.Grid]*shelf[tileTables]
	lineShelves  map[grid.Size]*shelf[*line.Set]
	blockShelves map[grid.Size]*shelf[*beam.Blocks]

	building chan struct{} // holds a token while large tables are built, so that only one build takes memory
}

// New returns at once. Tables are loaded or built when they are first needed.
func New(config Config) *Engine {
	if config.Threads <= 0 || config.Threads > runtime.GOMAXPROCS(0) {
		config.Threads = runtime.GOMAXPROCS(0)
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &Engine{
		config:        config,
		smallPlan:     smallPlan,
		largePlan:     largePlan,
		smallLinePlan: smallLinePlan,
		largeLinePlan: largeLinePlan,
		freeMemory:    room.Memory,
		freeDisk:      room.Disk,
		tileShelves:   map[grid.Grid]*shelf[tileTables]{},
		lineShelves:   map[grid.Size]*shelf[*line.Set]{},
		blockShelves:  map[grid.Size]*shelf[*beam.Blocks]{},
		building:      make(chan struct{}, 1),
	}
}
