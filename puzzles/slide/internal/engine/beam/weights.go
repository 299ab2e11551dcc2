package beam

// weights say what a position's score counts, in sixteenths of one step of a tile from home.
type weights struct {
	// Of each tile that is away from home.
	misplaced float64
	squared   float64 // its rows and its columns from home, each squared: a tile left far behind is dear to fetch
	// Of each step of a tile from home, times a distance in cells.
	early, late      float64 // of its home from the blank's, along one axis and along the other
	outerHome, outer float64 // of its home, and of the tile, from the centre

	blank float64 // its distance from home

	// Tiles that have the same way to go can travel together. These count how far the ways differ.
	parted   float64 // of tiles that are neighbours in the goal
	strained float64 // of tiles that are neighbours on the board
	crossed  float64 // such neighbours belong the other way round

	conflict float64 // two tiles in their home line, the wrong way round
	detour   float64 // in a table of Blocks
}

// The weights were tuned together on random boards of several sizes, by trying random changes in pairs.
var (
	singleWeights = weights{
		misplaced: -8, squared: 6.4, early: 1.9, late: 0.7, outerHome: 2.7, outer: 3.1, blank: -2.2,
		parted: 1.6, strained: 2.4, crossed: 7.3, conflict: 35, detour: 26,
	}
	lineWeights = weights{
		misplaced: -17, squared: 8, early: 0.6, late: -0.8, outerHome: 1.5, outer: 3.8, blank: -1,
		parted: 2.2, strained: 4.3, crossed: 26, conflict: 33, detour: 24,
	}
)
