package ui

import (
	"fmt"
	"strings"

	"puzzletutor/puzzles"
)

// Say returns the text with that key.
func Say(key string) puzzles.Message { return puzzles.Say(key) }

// Wrap puts our own text round a message.
func Wrap(before string, message puzzles.Message, after string) puzzles.Message {
	return puzzles.Literal(before).Part("", message).Text("", after)
}

// Bold makes a message bold.
func Bold(message puzzles.Message) puzzles.Message { return Wrap("**", message, "**") }

// Small makes a line small print.
func Small(message puzzles.Message) puzzles.Message { return Wrap("-# ", message, "") }

// Item makes a line an item of a list.
func Item(message puzzles.Message) puzzles.Message { return Wrap("- ", message, "") }

// Block shows our own ASCII as a code block.
func Block(ascii string) puzzles.Message { return puzzles.Literal("```\n" + ascii + "\n```") }

// Code shows our own ASCII as inline code.
func Code(ascii string) puzzles.Message { return puzzles.Literal("`" + ascii + "`") }

// Spoiler hides moves until they are tapped.
func Spoiler(moves string) puzzles.Message { return puzzles.Literal("||" + moves + "||") }

// Notation is the line of small print from which a position can be copied.
func Notation(at puzzles.Position) puzzles.Message { return Small(Code(at.String())) }

// MostShownMoves is the longest solution that stands in a message rather than a file.
const MostShownMoves = 200

// JoinMoves writes moves with spaces between them.
func JoinMoves(moves []puzzles.Move) string {
	var joined strings.Builder
	for i, move := range moves {
		if i > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(string(move))
	}
	return joined.String()
}

// FirstMoves writes at most so many moves, and shows that there are more.
func FirstMoves(moves []puzzles.Move, most int) string {
	if len(moves) > most {
		return JoinMoves(moves[:most]) + " ..."
	}
	return JoinMoves(moves)
}

// Stopwatch writes a time as 1:05 or 2:01:05.
func Stopwatch(millis int64) string {
	seconds := millis / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
