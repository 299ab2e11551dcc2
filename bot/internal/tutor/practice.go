package tutor

import (
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// pressRetry starts practice from a moment of a review.
func (x *exchange) pressRetry(p press) (*page, error) {
	s, err := x.carried(p)
	if err != nil {
		return nil, err
	}
	best, _, err := x.solution(s, askedBudget)
	if err != nil {
		return nil, err
	}
	if !best.Proved {
		return nil, errBusy
	}
	g := x.newGame(s)
	if err := x.noteHelp(g); err != nil {
		return nil, err
	}
	g.Practice, g.Par, g.ParProved = &store.Practice{}, len(best.Moves), true
	return x.begin(g)
}

// beginTask deals the live board of a lesson's page.
func (x *exchange) beginTask(at place) (*page, error) {
	task, puzzle := at.page().Task, at.lesson.Puzzle
	practice := &store.Practice{Lesson: at.lesson.ID, Page: at.number}
	s, par := subject{puzzle: puzzle}, 0
	if driller, ok := puzzle.(puzzles.Driller); ok && task.Drill != "" {
		var err error
		if s.at, practice.Settled, par, err = driller.Drill(task.Drill, x.config.Random()); err != nil {
			return nil, err
		}
	} else {
		s.at = at.page().Board.At
	}
	switch task.Goal {
	case course.Stage:
		practice.Settled = len(s.at.Settled()) + 1
	case course.Shortest:
		best, _, err := x.solution(s, askedBudget)
		if err != nil || !best.Proved {
			return nil, errBusy
		}
		par = len(best.Moves)
	}
	g := x.newGame(s)
	g.Practice, g.Par = practice, par
	return x.begin(g)
}

// taskOf returns the page that a board belongs to. A retry has none, nor has a board whose lesson has changed.
func (x *exchange) taskOf(g *game) (place, bool) {
	at, found := x.findPage(g.Practice.Lesson, int64(g.Practice.Page))
	return at, found && at.page().Task != nil
}

// judgePractice ends a practice board that has reached its goal, and passes its page.
func (x *exchange) judgePractice(tx *store.Tx, g *game) error {
	at, inLesson := x.taskOf(g)
	done := g.at.Solved() || g.Practice.Settled > 0 && len(g.at.Settled()) >= g.Practice.Settled
	if inLesson && at.page().Task.Goal == course.MakeMoves {
		done = g.Moves >= at.page().Task.Moves
	}
	if !done {
		return nil
	}
	g.Status, g.Ended = store.Won, x.now
	if !inLesson || missedShortest(at, g) {
		return nil
	}
	return x.pass(tx, at)
}

// needsShortest reports whether practice asks for more than the puzzle's method achieves.
func (x *exchange) needsShortest(g *game) bool {
	at, inLesson := x.taskOf(g)
	_, methodIsLonger := g.puzzle.(puzzles.Critic)
	return !inLesson || methodIsLonger && at.page().Task.Goal == course.Shortest
}

func missedShortest(at place, g *game) bool {
	return at.page().Task.Goal == course.Shortest && g.Moves > g.Par
}

func (x *exchange) showPractice(g *game, happened scene) (*page, error) {
	at, inLesson := x.taskOf(g)
	if !inLesson {
		return x.showRetry(g, happened), nil
	}
	figures, err := x.figures(at)
	if err != nil {
		return nil, err
	}
	task := at.page().Task
	p := newPage(at.heading(), figures.Fill(&at.page().Text))
	help := x.ladder(g, happened.asked)
	if board := at.page().Board; board != nil && g.Ladder.Rung == 0 {
		help.marks.Pieces = board.Marks
	}
	x.drawGame(p, g, help.marks)
	if task.Drill != "" {
		p.say(say("practice.par").Int("par", g.Par))
	}
	if watcher, ok := g.puzzle.(puzzles.Course); ok && task.Watch != "" {
		p.say(watcher.Watch(task.Watch, happened.before, g.at))
	}
	if g.Status == store.Playing {
		p.say(happened.news)
		p.say(help.lines...)
		x.keypad(p, g, help.marks)
		controls := []chat.Button{x.hintButton(g), x.undoButton(g)}
		if task.Goal == course.MakeMoves { // any move will do
			controls = controls[1:]
		}
		p.row(slices.Concat(controls, help.play, x.pageButtons(at, false))...)
	} else {
		x.showTaskDone(p, at, g, figures)
	}
	p.say(notation(g.at))
	return p, nil
}

func (x *exchange) showTaskDone(p *page, at place, g *game, figures course.Figures) {
	task, again := at.page().Task, "button.try_again"
	switch {
	case missedShortest(at, g):
		p.say(say("practice.not_shortest").Int("moves", g.Moves).Int("par", g.Par))
		p.row(append(x.pageButtons(at, false), primary(x.pageButton(again, at, againTag)))...)
		return
	case task.Drill == "":
		p.say(say("practice.done"))
	case g.Moves <= g.Par:
		p.say(say("practice.made_par").Count(g.Moves).Int("par", g.Par))
	default:
		p.say(say("practice.over_par").Count(g.Moves).Int("par", g.Par))
	}
	if task.Drill != "" {
		again = "button.another"
	}
	p.say(figures.Fill(task.Done))
	p.row(append(x.pageButtons(at, true), x.pageButton(again, at, againTag))...)
}

func (x *exchange) showRetry(g *game, happened scene) *page {
	p := newPage(say("retry.title").Part("title", g.at.Title()))
	help := x.ladder(g, happened.asked)
	x.drawGame(p, g, help.marks)
	p.say(happened.news, x.retryVerdict(g))
	back := x.commandButton(say("button.my_game"), "board", nil)
	if g.Status == store.Playing {
		p.say(help.lines...)
		x.keypad(p, g, help.marks)
		p.row(slices.Concat([]chat.Button{x.hintButton(g), x.undoButton(g)}, help.play, []chat.Button{back})...)
	} else {
		p.row(x.button(say("button.try_again"), retryAction, press{text: subject{g.puzzle, g.start}.String()}), back)
	}
	p.say(notation(g.at))
	return p
}

// retryVerdict goes by distance, not by one line, so it accepts every equally good move.
func (x *exchange) retryVerdict(g *game) puzzles.Message {
	if g.Moves == 0 {
		return say("retry.start").Count(g.Par)
	}
	advice, _, err := x.advice(g.subject, verdictBudget, false)
	lost := g.Moves + advice.Distance - g.Par
	switch {
	case err != nil || !advice.Proved || x.noteHelp(g) != nil:
		return say("retry.unknown")
	case g.at.Solved():
		return say("retry.solved").Count(g.Moves).Int("par", g.Par)
	case lost == 0:
		return say("retry.right").Count(advice.Distance)
	default:
		return say("retry.wrong").Count(lost)
	}
}
