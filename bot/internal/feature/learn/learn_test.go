package learn_test

import (
	"slices"
	"strings"
	"testing"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/tutortest"
)

// choicesOf returns the values that a command's first option offers.
func choicesOf(r *tutortest.Rig, command string) []string {
	var values []string
	commands := r.Tutor.Commands()
	for _, choice := range commands[slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == command })].Options[0].Choices {
		values = append(values, choice.Value)
	}
	return values
}

func TestEveryLessonCanBeFinishedInBothLanguages(t *testing.T) {
	for who, words := range map[string]struct{ next, done, progress string }{
		"ana":    {"Next", "Lesson done", "Lessons done: 20 of 20"},
		"ken ja": {"次へ", "レッスン完了:", "完了したレッスン: 20/20"},
	} {
		t.Run(who, func(t *testing.T) {
			r := tutortest.New(t)
			r.As(who)
			for _, lesson := range choicesOf(r, "learn") {
				page := r.Say("/learn lesson:" + lesson)
				for len(tutortest.ButtonsOf(page, "lesson")) > 0 && !strings.Contains(page.Text, words.done) {
					doExercise(r, page)
					if page = r.Accepts(words.next); !slices.ContainsFunc(slices.Concat(page.Rows...), func(b chat.Button) bool { return b.Label == words.next }) {
						r.Shows(page, words.done)
					}
				}
			}
			r.Shows(r.Say("/stats"), words.progress)
			if current := r.Stored().Profile.Current; current != 0 {
				t.Errorf("a lesson's board became the current game")
			}
		})
	}
}

func doExercise(r *tutortest.Rig, page chat.Reply) {
	for _, search := range tutortest.ButtonsOf(page, "lab") {
		if len(tutortest.ButtonsOf(r.Accepts(search.Label), "run")) == 0 {
			r.T.Error("the search has no way back to the lesson")
		}
	}
	for _, choice := range tutortest.ButtonsOf(page, "choice") {
		if len(tutortest.ButtonsOf(r.Accepts(choice.Label), "choice")) == 0 {
			break
		}
	}
	page = r.FollowHints(page)
	for key := 0; len(tutortest.ButtonsOf(page, "tap")) > 0; key++ { // a task without hints asks for any moves
		keys := tutortest.ButtonsOf(page, "tap")
		if reply := r.Press(keys[key%len(keys)].Label); reply.Outcome == chat.OK {
			page = reply
		}
	}
}

func TestTheCourseGoesOnWhereTheUserStopped(t *testing.T) {
	r := tutortest.New(t)
	r.Say("/learn lesson:inversions")
	second := r.Press("Next")
	r.Restart()
	r.Shows(r.Say("/learn"), second.Text)
}

func TestAHintOnALessonsUnsolvableBoardSaysSo(t *testing.T) {
	r := tutortest.New(t)
	r.Say("/learn lesson:invariant")
	r.Press("Next")
	hint := r.Command("/hint")
	hint.Board = r.Press("Next").Board
	r.Shows(r.Send(hint), "No move leads to the goal")
}

func TestASkippedExerciseKeepsALessonOpen(t *testing.T) {
	r := tutortest.New(t)
	page := r.Say("/learn lesson:hanoi-rules")
	for !strings.Contains(page.Text, "last page") {
		page = r.Accepts("Next")
	}
	r.Shows(r.Say("/stats"), "Lessons done: 0")
	if exercise := r.Press("Go to the exercise"); len(tutortest.ButtonsOf(exercise, "tap"))+len(tutortest.ButtonsOf(exercise, "choice")) == 0 {
		t.Errorf("this is no exercise:\n%s", exercise.Text)
	}
}

// answer picks the first choice, and reports whether it was right.
func answer(r *tutortest.Rig, question chat.Reply) bool {
	return strings.Contains(r.Accepts(tutortest.ButtonsOf(question, "answer")[0].Label).Text, "**Right:**")
}

func TestAQuizButtonCarriesNoAnswerAndCountsOnce(t *testing.T) {
	r := tutortest.New(t)
	for _, topic := range choicesOf(r, "quiz") {
		right := 0
		for range 30 {
			question := r.Say("/quiz topic:" + topic)
			buttons := tutortest.ButtonsOf(question, "answer")
			for i, button := range buttons {
				if want := buttons[0].ID[:len(buttons[0].ID)-2] + string(rune('0'+i)) + "|"; button.ID != want {
					t.Fatalf("button %d is %q: it tells more than its place", i, button.ID)
				}
			}
			late := r.Button(buttons[1].Label)
			if answer(r, question) {
				right++
			}
			r.Send(late)
		}
		if tally := r.Stored().Totals.Quiz[topic]; tally.Asked != 30 || tally.Right != right || right < 2 || right > 24 {
			t.Errorf("%s: the first choice was right %d times of 30, and the tally is %+v", topic, right, tally)
		}
	}
}

func TestMissedTopicsComeUpMoreOften(t *testing.T) {
	share := func(r *tutortest.Rig) (count int) {
		for range 100 {
			count += strings.Count(r.Say("/quiz").Text, "Quiz: Search")
		}
		return count
	}
	r := tutortest.New(t)
	before := share(r)
	for missed := 0; missed < 3; {
		if missed++; answer(r, r.Say("/quiz topic:search")) {
			missed = 0
		}
	}
	if after := share(r); after < 2*before {
		t.Errorf("the topic came up %d times before the mistakes, and %d after", before, after)
	}
}
