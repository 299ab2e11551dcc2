package tutor_test

import (
	"slices"
	"strings"
	"testing"

	"puzzletutor/bot/internal/chat"
)

// buttonsOf returns a reply's enabled buttons with that action.
func buttonsOf(reply chat.Reply, action string) []chat.Button {
	return slices.DeleteFunc(slices.Concat(reply.Rows...), func(b chat.Button) bool {
		return b.Disabled || !strings.HasPrefix(b.ID, action+"|")
	})
}

// choicesOf returns the values that a command's first option offers.
func (r *rig) choicesOf(command string) []string {
	var values []string
	commands := r.tutor.Commands()
	for _, choice := range commands[slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == command })].Options[0].Choices {
		values = append(values, choice.Value)
	}
	return values
}

// accepted presses a button, and fails the test unless the tutor goes along.
func (r *rig) accepted(label string) chat.Reply {
	r.t.Helper()
	reply := r.Press(label)
	if reply.Outcome != chat.OK {
		r.t.Fatalf("%s: %s", label, reply.Text)
	}
	return reply
}

// followHints plays a live board by its hints alone, until it is done.
func (r *rig) followHints(reply chat.Reply) chat.Reply {
	r.t.Helper()
	for presses := 0; len(buttonsOf(reply, "hint")) > 0; presses++ {
		if presses > 3000 {
			r.t.Fatalf("the hints do not end:\n%s", reply.Text)
		}
		reply = r.accepted(append(buttonsOf(reply, "play"), buttonsOf(reply, "hint")...)[0].Label)
	}
	return reply
}

func TestEveryLessonCanBeFinishedInBothLanguages(t *testing.T) {
	for who, words := range map[string]struct{ next, done, progress string }{
		"ana":    {"Next", "Lesson done", "Lessons done: 20 of 20"},
		"ken ja": {"次へ", "レッスン完了:", "完了したレッスン: 20/20"},
	} {
		t.Run(who, func(t *testing.T) {
			r := newRig(t)
			r.As(who)
			for _, lesson := range r.choicesOf("learn") {
				page := r.Say("/learn lesson:" + lesson)
				for len(buttonsOf(page, "lesson")) > 0 && !strings.Contains(page.Text, words.done) {
					r.doExercise(page)
					if page = r.accepted(words.next); !slices.ContainsFunc(slices.Concat(page.Rows...), func(b chat.Button) bool { return b.Label == words.next }) {
						r.shows(page, words.done)
					}
				}
			}
			r.shows(r.Say("/stats"), words.progress)
			if current := r.stored().Profile.Current; current != 0 {
				t.Errorf("a lesson's board became the current game")
			}
		})
	}
}

func (r *rig) doExercise(page chat.Reply) {
	for _, search := range buttonsOf(page, "lab") {
		if len(buttonsOf(r.accepted(search.Label), "run")) == 0 {
			r.t.Error("the search has no way back to the lesson")
		}
	}
	for _, choice := range buttonsOf(page, "choice") {
		if len(buttonsOf(r.accepted(choice.Label), "choice")) == 0 {
			break
		}
	}
	page = r.followHints(page)
	for key := 0; len(buttonsOf(page, "tap")) > 0; key++ { // a task without hints asks for any moves
		keys := buttonsOf(page, "tap")
		if reply := r.Press(keys[key%len(keys)].Label); reply.Outcome == chat.OK {
			page = reply
		}
	}
}

func TestTheCourseGoesOnWhereTheUserStopped(t *testing.T) {
	r := newRig(t)
	r.Say("/learn lesson:inversions")
	second := r.Press("Next")
	r.restart()
	r.shows(r.Say("/learn"), second.Text)
}

func TestAHintOnALessonsUnsolvableBoardSaysSo(t *testing.T) {
	r := newRig(t)
	r.Say("/learn lesson:invariant")
	r.Press("Next")
	hint := r.Command("/hint")
	hint.Board = r.Press("Next").Board
	r.shows(r.Send(hint), "No move leads to the goal")
}

func TestASkippedExerciseKeepsALessonOpen(t *testing.T) {
	r := newRig(t)
	page := r.Say("/learn lesson:hanoi-rules")
	for !strings.Contains(page.Text, "last page") {
		page = r.accepted("Next")
	}
	r.shows(r.Say("/stats"), "Lessons done: 0")
	if exercise := r.Press("Go to the exercise"); len(buttonsOf(exercise, "tap"))+len(buttonsOf(exercise, "choice")) == 0 {
		t.Errorf("this is no exercise:\n%s", exercise.Text)
	}
}

// answer picks the first choice, and reports whether it was right.
func (r *rig) answer(question chat.Reply) bool {
	return strings.Contains(r.accepted(buttonsOf(question, "answer")[0].Label).Text, "**Right:**")
}

func TestAQuizButtonCarriesNoAnswerAndCountsOnce(t *testing.T) {
	r := newRig(t)
	for _, topic := range r.choicesOf("quiz") {
		right := 0
		for range 30 {
			question := r.Say("/quiz topic:" + topic)
			buttons := buttonsOf(question, "answer")
			for i, button := range buttons {
				if want := buttons[0].ID[:len(buttons[0].ID)-2] + string(rune('0'+i)) + "|"; button.ID != want {
					t.Fatalf("button %d is %q: it tells more than its place", i, button.ID)
				}
			}
			late := r.Button(buttons[1].Label)
			if r.answer(question) {
				right++
			}
			r.Send(late)
		}
		if tally := r.stored().Totals.Quiz[topic]; tally.Asked != 30 || tally.Right != right || right < 2 || right > 24 {
			t.Errorf("%s: the first choice was right %d times of 30, and the tally is %+v", topic, right, tally)
		}
	}
}

func TestMissedTopicsComeUpMoreOften(t *testing.T) {
	share := func(r *rig) (count int) {
		for range 100 {
			count += strings.Count(r.Say("/quiz").Text, "Quiz: Search")
		}
		return count
	}
	r := newRig(t)
	before := share(r)
	for missed := 0; missed < 3; {
		if missed++; r.answer(r.Say("/quiz topic:search")) {
			missed = 0
		}
	}
	if after := share(r); after < 2*before {
		t.Errorf("the topic came up %d times before the mistakes, and %d after", before, after)
	}
}
