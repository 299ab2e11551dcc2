package puzzles

// A Demonstrator is a [Course] whose lessons step through a process, such as a program.
type Demonstrator interface {
	// Frames returns the steps of the process with that name, or none if there is no such process.
	Frames(name string) []Frame
}

// A Frame is one step of a process that a learner follows.
type Frame struct {
	Text     Message
	Board    Position  // shown under the text; may be nil
	Question *Question // about the next frame, which a right answer leads to; may be nil
}

// A HeuristicLister is an [Estimator] with several heuristics to compare.
type HeuristicLister interface {
	// Heuristics lists them so that none ever estimates less than the one before it.
	Heuristics() []Heuristic
}

// A Heuristic estimates the distance to the goal, and keeps the promises of [Estimator].
type Heuristic struct {
	Name     string // a lower-case word, which users type
	Label    Message
	Estimate func(Position) int // for positions that moves reach from the one that listed it
}
