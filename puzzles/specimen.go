package puzzles

// A Specimen is a [Position] of a puzzle whose positions can be typed, and come in several kinds.
type Specimen interface {
	// Like returns the settings that deal a game of the same size and rules.
	Like() Settings
	// Pieces counts the pieces. Positions with as many are of one size, whatever their shape and rules.
	Pieces() int
}
