// Package game holds the rules of a sitting: start, move, undo, help and win.
// It has no words and no buttons.
//
// A [Game] is a stored head with its positions read. Its [Mode] says how its moves
// count and who may see it. [Rules] makes each change in one transaction, and
// tells every [Listener] what happened inside that transaction, so that what a
// feature records stands or falls with the move. Nothing is kept in memory.
//
// What the rules refuse comes back as one of the errors of errors.go, or as a
// puzzle's refusal, and leaves the store as it was.
package game
