package slide_test

import (
	"context"
	"fmt"
	"log"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide"
)

func Example() {
	board, err := slide.Parse("4 1 3/7 2 5/8 0 6")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := slide.New(slide.Config{}).Solve(context.Background(), board)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Moves, "shortest:", solution.Proved)
	// Output: [8 7 4 1 2 5 6] shortest: true
}

func ExampleParse() {
	for _, text := range []string{"[[1, 2, 3], [4, None, 5]]", "812043765", "1 2/2 0"} {
		if board, err := slide.Parse(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(board)
		}
	}
	// Output:
	// 1 2 3/4 0 5
	// 8 1 2/0 4 3/7 6 5
	// slide.board.twice(tile=2),slide.board.missing(count=1 tiles=3)
}

func ExampleCheck() {
	board, _ := slide.Parse("1 2 3/4 5 6/8 7 0")
	verdict, _ := slide.Check(board, slide.Board{})
	fmt.Println(verdict.Solvable, verdict.Inversions, verdict.Repaired)
	// Output: false 1 1 2 3/4 7 6/8 5 0
}

func ExampleBoard_ReadMoves() {
	board, _ := slide.Goal(4, 4)
	turns, _ := board.ReadMoves("R2D3")
	fmt.Println(turns)
	// Output: [[15 14] [10 6 2]]
}

func ExamplePuzzle_Teach() {
	board, _ := slide.Parse("1 5 2/4 0 3/7 8 6")
	hint, _ := slide.New(slide.Config{}).Teach(context.Background(), board)
	fmt.Println(board.Draw(puzzles.Marks{Pieces: hint.Pieces, Move: hint.Move}))
	// Output:
	// +-------------+
	// |  1*  5  [2] |
	// |  4   v  [3] |
	// |  7   8   6  |
	// +-------------+
}

func ExamplePuzzle_SolveTo() {
	board, _ := slide.Parse("8 1 2/0 4 3/7 6 5")
	spiral, _ := slide.Parse("1 2 3/8 0 4/7 6 5")
	solution, _ := slide.New(slide.Config{}).SolveTo(context.Background(), board, spiral)
	fmt.Println(solution.Moves)
	// Output: [8 1 2 3 4]
}
