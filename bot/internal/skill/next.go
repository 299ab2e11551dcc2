package skill

import (
	"slices"
	"time"

	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// A Step is something for a learner to do next: an exercise, a quiz question or a puzzle's test.
type Step struct {
	Trainer Trainer       // nil for a topic of the quiz
	Skill   puzzles.Skill // zero for the test
}

// IsTest reports whether the step is the test at the end of a puzzle's path.
func (s Step) IsTest() bool { return s.Skill.Name == "" }

// Name is the step as the option "skill" takes it.
func (s Step) Name() string {
	if s.IsTest() {
		return s.Trainer.Name() + ".test"
	}
	return s.Skill.Name
}

// Steps lists every step there is: each puzzle's skills and its test, and then the quiz's topics.
func Steps(all []puzzles.Puzzle) []Step {
	var steps []Step
	for _, trainer := range Trainers(all) {
		for _, skill := range trainer.Skills() {
			steps = append(steps, Step{trainer, skill})
		}
		steps = append(steps, Step{Trainer: trainer})
	}
	for _, topic := range Topics(all) {
		steps = append(steps, Step{Skill: topic})
	}
	return steps
}

// A Learner is all that is known of one user, at one moment.
type Learner struct {
	puzzles []puzzles.Puzzle
	now     time.Time
	states  map[string]State
	paths   map[string]Path
}

// Load reads what is known of a user.
func Load(tx *store.Tx, user string, all []puzzles.Puzzle, now time.Time) Learner {
	l := Learner{puzzles: all, now: now, states: map[string]State{}, paths: map[string]Path{}}
	for _, skill := range All(all) {
		l.states[skill.Name] = Read(tx, user, skill.Name)
	}
	for _, trainer := range Trainers(all) {
		l.paths[trainer.Name()] = ReadPath(tx, user, trainer.Name())
	}
	return l
}

// State returns the state of a skill.
func (l Learner) State(skill string) State { return l.states[skill] }

// Path returns the path through a puzzle.
func (l Learner) Path(puzzle string) Path { return l.paths[puzzle] }

// Next returns the step that is needed most. It keeps to the puzzle that was played last until its
// path is done; refinements and the quiz come after all paths. It reports false if nothing is needed.
func (l Learner) Next() (Step, bool) {
	trainers := Trainers(l.puzzles)
	slices.SortStableFunc(trainers, func(a, b Trainer) int { return l.paths[b.Name()].Touched.Compare(l.paths[a.Name()].Touched) })
	for _, trainer := range trainers {
		if step, needed := l.NextOf(trainer); needed {
			return step, true
		}
	}
	for _, step := range Steps(l.puzzles) {
		state := l.states[step.Skill.Name]
		if state.IsDue(l.now) || !state.CanDoAlone() && (step.Skill.Extra || state.Misses > 0) {
			return step, true
		}
	}
	return Step{}, false
}

// NextOf returns the next step on one puzzle's path: the skill that cost most in the latest games,
// or else one that is due for review, or else the first that is not learned, or else the test.
// If none is needed, it is the skill whose review is nearest.
func (l Learner) NextOf(trainer Trainer) (step Step, needed bool) {
	skills := slices.DeleteFunc(trainer.Skills(), func(skill puzzles.Skill) bool { return skill.Extra })
	path := l.paths[trainer.Name()]
	if skill, found := l.costliest(skills, path); found {
		return Step{trainer, skill}, true
	}
	for _, wants := range []func(State) bool{
		func(s State) bool { return s.IsDue(l.now) },
		func(s State) bool { return !s.CanDoAlone() },
	} {
		if i := slices.IndexFunc(skills, func(skill puzzles.Skill) bool { return wants(l.states[skill.Name]) }); i >= 0 {
			return Step{trainer, skills[i]}, true
		}
	}
	if path.Passed == nil {
		return Step{Trainer: trainer}, true
	}
	return Step{trainer, slices.MinFunc(skills, func(a, b puzzles.Skill) int {
		return l.states[a.Name].DaysToReview(l.now) - l.states[b.Name].DaysToReview(l.now)
	})}, false
}

// costliest passes over a skill that has since been done alone. One that has only ever
// gone wrong goes before those that build on it, whatever they cost.
func (l Learner) costliest(skills []puzzles.Skill, path Path) (worst puzzles.Skill, found bool) {
	heaviest := 0
	for _, skill := range skills {
		state, weight := l.states[skill.Name], path.Cost(skill.Name).weight()
		if weight <= heaviest || state.CanDoAlone() && state.Misses == 0 {
			continue
		}
		if worst, heaviest = skill, weight; state.Good == 0 && state.Misses > 1 {
			break
		}
	}
	return worst, heaviest > 0
}
