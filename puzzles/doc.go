// Package puzzles is the contract between a puzzle and the tutor that teaches it.
//
// A [Puzzle] starts games and answers questions about them. A [Position] is one
// arrangement of its pieces: an immutable value that is valid by construction.
// These two are enough to play, hint, solve, review, search and draw. Optional
// interfaces, such as [Course] and [Quizzer], add the rest.
//
// A puzzle knows no chat service, store, clock or language. Whatever it has to
// say is a [Message], a key with arguments, and whatever it refuses is a
// [*Refusal] that carries one.
//
// # Deadlines
//
// Every method that takes a context returns soon after it ends. A context that
// has already ended asks for what is known without a search: a proved answer if
// one is at hand, otherwise an answer marked as not proved, or the context's
// error. The tutor asks that way first, so cheap answers never wait in its queue.
//
// # Texts
//
// [Puzzle.Files] holds texts/*.yaml, in which each key has its English and
// Japanese wording, with arguments in braces. The optional "one" is the English
// for a [Message.Count] of 1. Wording may use Discord's markdown.
//
//	hanoi.left:
//	  one: "{count} move is left."
//	  en: "{count} moves are left."
//	  ja: "残り{count}手です。"
//
// Keys begin with the puzzle's name. The tutor looks these up by itself:
//
//	NAME.name                  the puzzle's name
//	NAME.play                  what /play NAME does, in at most 100 characters
//	NAME.rules                 the goal and how to move, shown on a fresh board
//	NAME.legend                what the marks of a hint mean
//	NAME.option.OPTION         an option's description, in at most 100 characters
//	NAME.option.OPTION.CHOICE  a choice's label; without it the value is shown
//	NAME.level.LEVEL           the label of a Start.Level
package puzzles
