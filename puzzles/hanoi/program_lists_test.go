package hanoi_test

import (
	"fmt"
	"testing"

	"puzzletutor/puzzles/hanoi"
)

func TestChecksAProgramThatPrintsOnlyItsPegs(t *testing.T) {
	pictures := [][3]string{{"2, 1", "", ""}, {"2", "1", ""}, {"", "1", "2"}, {"", "", "2, 1"}}
	printed := func(format string, which ...int) (output string) {
		for _, i := range which {
			output += fmt.Sprintf(format, pictures[i][0], pictures[i][1], pictures[i][2])
		}
		return output
	}
	for _, format := range []string{"[%s] [%s] [%s]\n", "[[%s], [%s], [%s]]\n", "A: [%s]\nB: [%s]\nC: [%s]\n\n", "[%s]\n[%s]\n[%s]\n##########\n", "{'A': [%s], 'B': [%s], 'C': [%s]} "} {
		for _, output := range []string{printed(format, 0, 1, 2, 3), printed(format, 1, 2, 3)} {
			if check, err := hanoi.New().CheckProgram(t.Context(), "", output); err != nil || len(check.Turns) != 3 || check.EndsOn != "C" || !check.Illegal.IsZero() {
				t.Errorf("%q gives %+v, %v", output, check, err)
			}
		}
		if check, err := hanoi.New().CheckProgram(t.Context(), "", printed(format, 0, 2, 3)); err == nil {
			t.Errorf("%q with a picture left out gives %+v", format, check)
		}
	}
}
