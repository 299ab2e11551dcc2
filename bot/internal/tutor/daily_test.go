package tutor_test

import (
	"context"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

const day = 24 * time.Hour

// position returns the current game's puzzle and position.
func (r *rig) position() (puzzles.Puzzle, puzzles.Position) {
	r.t.Helper()
	g := r.current()
	for _, puzzle := range r.config.Puzzles {
		if puzzle.Name() == g.Puzzle {
			at, err := puzzle.Parse(g.Variant, g.Position)
			if err != nil {
				r.t.Fatal(err)
			}
			return puzzle, at
		}
	}
	r.t.Fatalf("no puzzle is called %q", g.Puzzle)
	return nil, nil
}

// finish solves the current game by the method, without asking the tutor.
func (r *rig) finish() chat.Reply {
	r.t.Helper()
	puzzle, at := r.position()
	stages, err := puzzles.Method(context.Background(), puzzle, at)
	if err != nil {
		r.t.Fatal(err)
	}
	line := "/move moves:"
	for _, stage := range stages {
		for _, move := range stage.Moves {
			line += string(move) + " "
		}
	}
	return r.Say(line)
}

// step plays some legal move in the current game.
func (r *rig) step() chat.Reply {
	_, at := r.position()
	return r.Say("/move moves:" + string(at.Moves()[0]))
}

// fixDailies gives the days from today on a board that is quick to solve.
func (r *rig) fixDailies(days int64) {
	today := r.config.Now().Unix() / int64(day.Seconds())
	err := r.config.Store.Update(func(tx *store.Tx) (err error) {
		for i := int64(0); i < days && err == nil; i++ {
			err = tx.PutDailyBoard(today+i, dailyBoard)
		}
		return err
	})
	if err != nil {
		r.t.Fatal(err)
	}
}

const dailyBoard = "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15" // four moves from solved

func TestEveryoneGetsTheDaysBoardAndNobodyCanForeseeIt(t *testing.T) {
	boardOf := func(r *rig, who string) string {
		r.As(who)
		r.Say("/daily")
		return r.current().Start
	}
	r := newRig(t)
	today := boardOf(r, "ana")
	r.restart()
	if other := boardOf(r, "ben ja dm"); other != today {
		t.Errorf("ben has %s, ana %s", other, today)
	}
	if boardOf(newRig(t), "ana") == today {
		t.Error("another database has the same board, so it follows from the source")
	}
	r.wait(day)
	if boardOf(r, "ana") == today {
		t.Error("the next day has the same board")
	}
}

func TestTheFirstAttemptCountsWithItsUndoneMoves(t *testing.T) {
	r := newRig(t)
	r.fixDailies(1)
	r.Say("/settings private:false")
	r.shows(r.Say("/daily"), "(private)")
	r.shows(r.Say("/move moves:10"), "(private)")
	r.shows(r.Say("/undo"), "Moves: 1")
	r.Say("/move moves:10")
	r.shows(r.Press("Restart"), "Moves: 2")
	r.Say("/play hanoi")
	r.shows(r.Say("/daily"), "Moves: 2")
	r.wait(75 * time.Second)
	r.shows(r.finish(), "Solved in 6 moves", "shortest possible is 4", "1:15", "Streak: 1 day")
	shared := r.Press("Share")
	r.shows(shared, "(public)", "`ana`", "6 moves in 1:15")
	r.hides(shared, "```", "13 14")
	r.refuses(r.Press("Share"), "just shared")
	r.shows(r.Say("/daily"), "Solved in 6 moves")
	r.shows(r.Say("/leaderboard"), "**1** `ana` 6 moves, 1:15")
}

func TestAnyHelpWithTheDailyMarksItAssisted(t *testing.T) {
	const passed = "1 2 3 4/5 6 7 8/10 0 11 12/9 13 14 15" // crossed in the middle of a turn, which is then undone
	for script, assisted := range map[string]bool{
		"/hint":                         true,
		"/hint style:shortest":          true,
		"/solve":                        true,
		"/search algorithm:bfs":         true,
		"/move moves:9,/review":         true,
		"/solve position:" + dailyBoard: true,
		"/play hanoi,/search algorithm:bfs position:" + passed:   true,
		"/play slide board:" + passed + ",/hint":                 true,
		"/play slide board:" + passed + ",/move moves:6,/hint":   true,
		"/play slide board:" + passed + ",/move moves:6,/solve":  true,
		"/play slide board:" + passed + ",/move moves:6,/review": true,
		"/solvable":                false,
		"/play hanoi,/hint,/solve": false,
		"/solve position:1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12": false,
	} {
		t.Run(script, func(t *testing.T) {
			r := newRig(t)
			r.fixDailies(1)
			for line := range strings.SplitSeq("/daily,/move moves:12,/undo,"+script+",/daily", ",") {
				if reply := r.Say(line); reply.Outcome != chat.OK {
					t.Fatalf("%s: %s", line, reply.Text)
				}
			}
			r.finish()
			if listed := strings.Contains(r.Say("/leaderboard").Text, "moves"); listed == assisted || r.stored().Attempts[0].Assisted != assisted {
				t.Errorf("listed is %v and the attempt is %+v; want assisted %v", listed, r.stored().Attempts[0], assisted)
			}
		})
	}
}

func TestHelpBeforeTheAttemptCountsAndHelpAfterItDoesNot(t *testing.T) {
	r := newRig(t)
	r.fixDailies(1)
	r.Say("/solve position:" + dailyBoard)
	r.Say("/daily")
	r.shows(r.finish(), "Assisted")
	r.As("ben")
	r.Say("/daily")
	r.finish()
	r.Say("/review")
	r.Say("/solve position:" + dailyBoard)
	ranks := r.Say("/leaderboard")
	r.shows(ranks, "`ben` 4 moves")
	r.hides(ranks, "`ana` 4 moves")
}

func TestHelpCountsWhenTheAttemptGetsThereLaterOrIsDaysOld(t *testing.T) {
	r := newRig(t)
	r.Say("/daily")
	_, start := r.position()
	ahead, err := start.Apply(start.Moves()[0])
	if err != nil {
		t.Fatal(err)
	}
	r.Say("/search algorithm:astar position:" + ahead.String())
	if r.current().Assisted {
		t.Error("help with a position that the attempt has not reached marked it")
	}
	if r.step(); !r.stored().Attempts[0].Assisted {
		t.Error("reaching that position did not mark it")
	}

	r.As("ben")
	r.Say("/daily")
	r.wait(3 * day)
	r.Say("/play hanoi")
	if r.Say("/search algorithm:astar position:" + start.String()); !r.stored().Attempts[0].Assisted {
		t.Error("help with an old attempt did not mark it")
	}
}

func TestAnAttemptBelongsToTheDayAndServerInWhichItBegan(t *testing.T) {
	r := newRig(t)
	r.fixDailies(2)
	home := r.Who.Server
	r.Say("/daily")
	r.wait(day)
	r.Who.Server, r.Who.UserName = "2", "nickname"
	r.shows(r.finish(), "2026-01-02")
	r.hides(r.Say("/leaderboard"), "`ana`", "nickname")
	r.Who.Server = home
	r.hides(r.Say("/leaderboard"), "4 moves")
	r.wait(-day)
	r.shows(r.Say("/leaderboard"), "`ana` 4 moves")
}

func TestAStreakEndsWithAMissedDayAndTheLongestIsKept(t *testing.T) {
	r := newRig(t)
	r.fixDailies(5)
	for _, want := range []string{"1 day", "2 days", "3 days"} {
		r.Say("/daily")
		r.shows(r.finish(), "Streak: "+want)
		r.wait(day)
	}
	r.shows(r.Say("/stats"), "3 days (longest 3)")
	r.wait(day)
	r.shows(r.Say("/stats"), "0 days (longest 3)")
	r.Say("/daily")
	r.shows(r.finish(), "Streak: 1 day")
	r.shows(r.Say("/leaderboard"), "`ana` 3 days")
	r.As("ana dm")
	r.shows(r.Say("/leaderboard"), "Your daily results", "2026-01-06: 4 moves", "2026-01-02: 4 moves")
}

func TestTheLeaderboardRanksByMovesThenTimeInPages(t *testing.T) {
	r := newRig(t)
	r.fixDailies(1)
	r.As("wasteful")
	r.Say("/daily")
	r.step()
	r.Say("/undo")
	r.finish()
	for seconds := 10; seconds > 0; seconds-- {
		r.As("p" + strconv.Itoa(seconds))
		if seconds == 2 {
			r.Who.UserName = "@everyone **hi**`"
		}
		r.Say("/daily")
		r.wait(time.Duration(seconds) * time.Second)
		r.finish()
	}
	first := r.Say("/leaderboard")
	r.shows(first, "(public)", "**1** `p1` 4 moves, 0:01\n**2** `＠everyone **hi**'` 4 moves, 0:02", "**10** `p10` 4 moves")
	r.hides(first, "5 moves")
	r.As("passer-by")
	r.shows(r.Press("Next"), "**11** `wasteful` 5 moves")

	r.As("p1")
	r.Say("/settings leaderboard:false")
	r.hides(r.Say("/leaderboard"), "`p1`")
	r.Say("/settings leaderboard:true")
	r.shows(r.Say("/leaderboard"), "**1** `p1`")
}

func TestOnlyUnassistedDealtGamesSetRecords(t *testing.T) {
	r := newRig(t)
	r.Say("/play hanoi position:2 1/-/-")
	r.finish()
	r.Say("/play hanoi disks:2")
	r.Say("/hint")
	r.shows(r.finish(), "Hints: 1", "Assisted")
	r.Say("/play hanoi disks:1")
	r.Say("/play hanoi position:1/-/-")
	r.Say("/solve")
	r.Say("/board")
	r.Press("Tower of Hanoi, 1 disk (0 moves)")
	r.shows(r.finish(), "Assisted")
	r.hides(r.Say("/stats"), "Personal bests", "Trend")
	r.Say("/play hanoi disks:2")
	r.hides(r.Say("/move moves:AC CB AC BA AB BC"), "personal best")
	r.Say("/play hanoi disks:2")
	r.shows(r.finish(), "personal best")
	r.shows(r.Say("/stats"), "Games solved: 5", "2 disks: 3 moves", "`2.00 1.00`")
}

func TestExportAndDeleteCoverEverything(t *testing.T) {
	r := newRig(t)
	r.fixDailies(1)
	for _, who := range []string{"ben", "ana"} {
		r.As(who)
		r.Say("/daily")
		r.finish()
		r.Say("/quiz")
		r.Say("/settings board:picture")
	}
	var exported store.Export
	if err := json.Unmarshal(r.Say("/mydata export").Files[0].Data, &exported); err != nil {
		t.Fatal(err)
	}
	if !exported.Profile.Pictures || len(exported.Games[0].Log) != 4 || len(exported.Attempts) != 1 || len(exported.Listings) != 2 || len(exported.Notes) != 1 {
		t.Errorf("the export lacks something: %+v", exported)
	}

	r.Say("/mydata delete")
	r.wait(time.Hour)
	r.refuses(r.Press("Erase everything"), "too old")
	r.Say("/mydata delete")
	r.shows(r.Press("Erase everything"), "erased")
	if left, none := r.stored(), newRig(t).stored(); !reflect.DeepEqual(left, none) {
		t.Errorf("this is left: %+v", left)
	}
	ranks := r.Say("/leaderboard")
	r.shows(ranks, "`ben`")
	r.hides(ranks, "`ana`")
}
