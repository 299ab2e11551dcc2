package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

// A user runs the program, in this process, with folders of their own.
type user struct {
	t         *testing.T
	variables map[string]string
}

type result struct {
	out, err string
	status   int
}

func newUser(t *testing.T) user {
	return user{t, map[string]string{
		"PUZZLETUTOR_DATA_DIR": filepath.Join(t.TempDir(), "data"), "PUZZLETUTOR_CACHE_DIR": t.TempDir(),
		"PUZZLETUTOR_API_URL": "http://127.0.0.1:0", // no test may reach Discord by mistake
	}}
}

func (u user) database() string {
	return filepath.Join(u.variables["PUZZLETUTOR_DATA_DIR"], "tutor.db")
}

func (u user) run(input string, args ...string) result {
	var out, err strings.Builder
	status := run(u.t.Context(), environment{args, from(u.variables), strings.NewReader(input), &out, &err})
	return result{out.String(), err.String(), status}
}

// expect wants that status, and each text in what was printed.
func (u user) expect(got result, status int, texts ...string) {
	u.t.Helper()
	printed := got.out + got.err
	if got.status != status || strings.ContainsAny(printed, "⟦\x1b") || strings.Contains(printed, "<no value>") ||
		slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(printed, text) }) {
		u.t.Errorf("got status %d and\n%s\nwant status %d and %q", got.status, printed, status, texts)
	}
}

type solveRecord struct {
	Position          string
	Solvable, Optimal bool
	Moves             []puzzles.Move
	Nodes             *uint64
	Seconds           *float64
}

func (u user) solve(args ...string) (record solveRecord) {
	u.t.Helper()
	got := u.run("", append([]string{"solve", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(got.out), &record); err != nil || got.status != 0 {
		u.t.Fatalf("%q: %+v, %v", args, got, err)
	}
	return record
}

func TestWithoutATokenItIsTheConsoleAndGamesLast(t *testing.T) {
	u := newUser(t)
	u.expect(u.run("/play hanoi disks:2\nAB\n"), 0, "DISCORD_TOKEN", "play hanoi", "Moves: 1")
	u.expect(u.run("board\nAC BC\nquit\n", "console"), 0, "2/1/-", "Moves: 3")
	u.variables["LANG"] = "ja_JP.UTF-8"
	u.expect(u.run("play slide board:1 2/0 3\n３\n", "console"), 0, "手数: 1", "終了します")
}

func TestCheck(t *testing.T) {
	u := newUser(t)
	got := u.run("\ufeff1 2 3/4 5 6/7 0 8\r\n\r\n,,,\r\n# a note\r\n1 1/2 0\r\n"+strings.Repeat("1 ", 1<<17)+"\r\n2,1,3,0", "check", "--json")
	lines := strings.Split(got.out, "\n")
	if got.status != exitFailed || got.err != "" || len(lines) != 5 ||
		lines[0] != `{"position":"1 2 3/4 5 6/7 0 8","solvable":true,"inversions":0}` ||
		!strings.HasPrefix(lines[1], `{"error":"`) || !strings.Contains(lines[1], "twice") || strings.ContainsAny(lines[1], "*`") ||
		lines[2] != `{"error":"A position may have at most 4,000 characters."}` ||
		lines[3] != `{"position":"2 1/3 0","solvable":false,"inversions":1}` {
		t.Errorf("got %+v", got)
	}
	u.expect(u.run("", "check", "-1", "1", "3", "2"), 0, "0 1/3 2", "Solvable")
	u.expect(u.run("", "check", "812043765"), 0, "Unsolvable")
	u.expect(u.run("", "check", "812043765", "--goal", "1 2 3/8 0 4/7 6 5", "--json"), 0, `"solvable":true`)
	u.expect(u.run("", "check", "812043765", "--goal", "1 2"), exitFailed, "The goal cannot be read.")
	u.expect(u.run("1 2/3 0\nnonsense\n", "check", "-"), exitFailed, "Solvable", "Line 2: ")
	u.expect(u.run("1 2/3 0", "check", "--json", ""), exitFailed, `{"error":`)

	u.variables["LANG"], u.variables["LC_ALL"] = "en_US.UTF-8", "ja_JP.UTF-8"
	u.expect(u.run("", "check", "2 1/3 0"), 0, "解けません")
	u.expect(u.run("", "check", "--json", "1 1/2 0"), exitFailed, "twice")
	if _, err := os.Stat(u.variables["PUZZLETUTOR_DATA_DIR"]); err == nil {
		t.Error("check made the data folder")
	}
}

func TestSolve(t *testing.T) {
	u := newUser(t)
	for _, c := range []struct {
		args    []string
		moves   int
		optimal bool
	}{
		{[]string{"1", "2", "3/4", "5", "6/7", "0", "8"}, 1, true},
		{[]string{"8 6 7/2 5 4/3 0 1", "--timeout", "20", "--threads", "1"}, 31, true},
		{[]string{"812043765", "--goal", "1 2 3/8 0 4/7 6 5"}, 5, true},
		{[]string{"1 2/3 0"}, 0, true},
		{[]string{"1 2/3 0", "--style", "method"}, 0, true},
		{[]string{"--puzzle", "Hanoi", "-/3 2 1/-"}, 7, true},
		{[]string{"--puzzle=hanoi", "--rule=adjacent", "3 2 1/-/-"}, 26, true},
		{[]string{"--puzzle", "hanoi", "--style", "method", "4 3 2 1/-/-"}, 15, true},
	} {
		got := u.solve(c.args...)
		if !got.Solvable || got.Moves == nil || len(got.Moves) != c.moves || got.Optimal != c.optimal || got.Nodes == nil || got.Seconds == nil {
			t.Errorf("%q: got %+v", c.args, got)
		}
	}
	method := u.solve("8 6 7/2 5 4/3 0 1", "--style", "method")
	board, _ := slide.Parse(method.Position)
	if line, err := puzzles.Replay(board, method.Moves); err != nil || !line[len(line)-1].Solved() || method.Optimal && len(method.Moves) != 31 {
		t.Errorf("got %+v, %v", method, err)
	}
	u.expect(u.run("", "solve", "--json", "2 1/3 0"), 0, `{"position":"2 1/3 0","solvable":false}`)
	u.expect(u.run("", "solve", "2 1/3 0"), 0, "Unsolvable")
	u.expect(u.run("", "solve", "--puzzle", "hanoi", "2 1/-/-"), 0, "3 moves, proved shortest:\nAB AC BC\n")
	u.expect(u.run("", "solve", "--style", "method", "8 6 7/2 5 4/3 0 1"), 0, "\n1. ", "\n2. ")
	u.expect(u.run("", "solve", "--rule", "cyclic", "1 2/0 3"), exitFailed, "--rule does not go with --puzzle slide")
	u.expect(u.run("", "solve", "--puzzle", "hanoi", "--goal", "-/1/-", "1/-/-"), exitFailed, "--goal does not go with")
	u.expect(u.run("", "solve", "--puzzle", "chess"), exitUsage, `"hanoi"`, `"slide"`)
	u.expect(u.run("", "solve", "--timeout", "-5s"), exitUsage, "such as 500ms")
}

func TestBackupAndRestore(t *testing.T) {
	u, file := newUser(t), filepath.Join(t.TempDir(), "copy.db")
	u.expect(u.run("", "backup", file), exitFailed, "There is no database")
	u.expect(u.run("", "restore", file), exitFailed, "There is no file")
	u.expect(u.run("play hanoi\nAC\n", "console"), 0)
	u.expect(u.run("", "backup", file), 0, file)
	u.expect(u.run("", "restore", saved(t, "tables: small")), exitFailed, "Nothing was restored.")
	u.expect(u.run("AB\n", "console"), 0, "Moves: 2")

	for size, fault := range map[int64]string{int64(3 * os.Getpagesize()): "truncated", 0: "empty"} {
		if err := os.Truncate(u.database(), size); err != nil {
			t.Fatal(err)
		}
		got := u.run("", "console")
		if u.expect(got, exitFailed, u.database(), fault, "bot restore"); strings.Count(got.err, "\n") != 1 {
			t.Errorf("not one line: %q", got.err)
		}
		u.expect(u.run("", "restore", file), 0, u.database()+".replaced-")
		u.expect(u.run("board\n", "console"), 0, "Moves: 1")
	}
}

func TestWhatCannotStartSaysWhatToSet(t *testing.T) {
	u := newUser(t)
	u.expect(u.run("", "serve"), exitFailed, "Set DISCORD_TOKEN")
	u.expect(u.run("", "--config", "nowhere.yaml"), exitFailed, "nowhere.yaml")
	u.variables["DISCORD_TOKEN"], u.variables["PUZZLETUTOR_LISTEN"] = secret, "127.0.0.1:0"
	u.expect(u.run(""), exitFailed, "needs DISCORD_PUBLIC_KEY")
	u.variables["PUZZLETUTOR_DATA_DIR"], u.variables["PUZZLETUTOR_CACHE_DIR"] = saved(t, ""), saved(t, "")
	u.expect(u.run("", "console"), exitFailed, "set PUZZLETUTOR_DATA_DIR")
	u.expect(u.run("", "tables"), exitFailed, "set PUZZLETUTOR_CACHE_DIR")
	u.variables["PUZZLETUTOR_TABLES"], u.variables["LANG"] = "huge", "ja"
	u.expect(u.run("", "console"), exitFailed, "PUZZLETUTOR_TABLESには")
}

func TestHelpAndVersion(t *testing.T) {
	u := newUser(t)
	u.variables["PUZZLETUTOR_TABLES"] = "neither needs sound settings"
	u.expect(u.run("", "--help"), 0, "serve", "console", "check", "solve", "tables", "backup", "restore", "version")
	u.expect(u.run("", "help", "solve"), 0, "--timeout")
	u.expect(u.run("", "version"), 0, "Puzzle Tutor ", "go1.")
	u.expect(u.run("", "--version"), 0, "Puzzle Tutor ")
	u.expect(u.run("", "slove"), exitUsage, `"solve"`)
}
