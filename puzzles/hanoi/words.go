package hanoi

import (
	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/words"
)

var book = words.New(name, files)

// Words writes out one of this package's messages as Markdown: in Japanese for
// the language "ja", and otherwise in English.
func Words(message puzzles.Message, language string) string { return book.Write(message, language) }

func refuse(reason puzzles.Message) error { return book.Plain(puzzles.Refuse(reason)) }
