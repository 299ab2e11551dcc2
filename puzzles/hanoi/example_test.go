package hanoi_test

import (
	"context"
	"fmt"
	"log"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
)

func Example() {
	tower, err := hanoi.Tower(3, 3, hanoi.Classic)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := hanoi.New().Solve(context.Background(), tower)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tower, solution.Moves)
	// Output: 3 2 1/-/- [AC AB CB AC BA BC AC]
}

func ExampleParse() {
	position, _ := hanoi.Parse("[[3, 2], [1], []]", hanoi.Cyclic)
	fmt.Println(position, position.Pegs(), position.Moves())
	// Output: 3 2/1/- [[3 2] [1] []] [BC]
}

func ExamplePosition_ReadMoves() {
	tower, _ := hanoi.Tower(3, 3, hanoi.Classic)
	turns, _ := tower.ReadMoves("A to C, 1 2, disk 1 to B")
	fmt.Println(turns)
	// Output: [[AC] [AB] [CB]]
}

// Between two positions that are not towers, the largest disk may have to move twice.
func ExamplePuzzle_SolveTo() {
	from, _ := hanoi.Parse("3/2 1/-", hanoi.Classic)
	goal, _ := hanoi.Parse("2 1/3/-", hanoi.Classic)
	solution, _ := hanoi.New().SolveTo(context.Background(), from, goal)
	fmt.Println(solution.Moves)
	// Output: [AC BC BA CA CB]
}

func ExamplePosition_Apply() {
	tower, _ := hanoi.Tower(3, 3, hanoi.Classic)
	next, _ := tower.Apply("AC")
	fmt.Println(next)
	_, err := next.Apply("AC")
	fmt.Println(err)
	// Output:
	// 3 2/-/1
	// hanoi: Disk 2 cannot go on disk 1, which is smaller.
}

func ExamplePosition_Draw() {
	position, _ := hanoi.Parse("1/2/3", hanoi.Classic)
	fmt.Println(position.Draw(puzzles.Marks{Pieces: []int{2}, Move: "BC"}))
	// Output:
	//              o-------->
	//     |        |        |
	//     |        |        |
	//     |        |        |
	//    [1]     <*2*>   ###3###
	// ----+--------+--------+----
	//     A        B        C
}

func ExamplePuzzle_Advise() {
	position, _ := hanoi.Parse("4 3/2 1/-/-", hanoi.Classic)
	advice, _ := hanoi.New().Advise(context.Background(), position)
	fmt.Println(advice.Distance, advice.Moves)
	// Output: 6 [AC]
}

func ExamplePuzzle_Teach() {
	position, _ := hanoi.Parse("4 1/3/2", hanoi.Classic)
	hint, _ := hanoi.New().Teach(context.Background(), position)
	fmt.Println(hanoi.Words(hint.Idea, "en"))
	fmt.Println(hanoi.Words(hint.Stage, "ja"), hint.Move)
	// Output:
	// Disk 4 must reach C, so disks 1-3 must be on B.
	// B already holds disk 3.
	// Disk 2 must reach B, and nothing is in its way.
	// 円盤4をCへ CB
}

func ExamplePuzzle_Count() {
	puzzle := hanoi.New()
	for pegs := 3; pegs <= 5; pegs++ {
		count, _ := puzzle.Count(context.Background(), 64, pegs, hanoi.Classic)
		fmt.Println(pegs, count.Moves, count.Proved)
	}
	// Output:
	// 3 18446744073709551615 true
	// 4 18433 true
	// 5 1535 false
}
