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

func ExamplePosition_Apply() {
	tower, _ := hanoi.Tower(3, 3, hanoi.Classic)
	next, _ := tower.Apply("AC")
	fmt.Println(next)
	_, err := next.Apply("AC")
	fmt.Println(err)
	// Output:
	// 3 2/-/1
	// hanoi.larger(disk=2 top=1)
}

func ExamplePosition_Draw() {
	position, _ := hanoi.New().Parse("", "1/2/3")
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
	puzzle := hanoi.New()
	position, _ := puzzle.Parse("classic", "[[4, 3], [2, 1], [], []]")
	advice, _ := puzzle.Advise(context.Background(), position)
	fmt.Println(advice.Distance, advice.Moves)
	// Output: 6 [AC]
}

func ExamplePuzzle_Teach() {
	puzzle := hanoi.New()
	position, _ := puzzle.Parse("", "4 1/3/2")
	hint, _ := puzzle.Teach(context.Background(), position)
	fmt.Println(hint.Aim, hint.Pieces, hint.Move)
	// Output: hanoi.aim(disk=4 goal=C) [4 2] CB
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
