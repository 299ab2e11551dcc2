package play_test

import (
	"testing"

	"puzzletutor/bot/internal/tutortest"
)

func TestHelpMarksOnlyAGameWithTheSameRule(t *testing.T) {
	for rule, assisted := range map[string]bool{"classic": true, "adjacent": false, "cyclic": false} {
		for _, help := range []string{"/solve", "/search algorithm:bfs"} {
			r := tutortest.New(t)
			r.Say("/play hanoi disks:2 rule:" + rule)
			r.Shows(r.Say(help+" position:2 1/-/- puzzle:hanoi"), "3")
			if got := r.Current().Assisted; got != assisted {
				t.Errorf("after %s, the %s game has assisted %v", help, rule, got)
			}
		}
	}
}
