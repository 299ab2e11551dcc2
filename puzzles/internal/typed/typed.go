// Package typed holds what the puzzles share in reading typed input.
package typed

import (
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"puzzletutor/puzzles"
)

// Fold irons out how a keyboard or a paste changed the text: it returns lower
// case, narrow characters, "-" for every dash and "\n" for every line break,
// with nothing invisible. Tabs stay, since they separate pasted cells.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || r == '\r' }) {
		return strings.ToLower(text)
	}
	text = strings.ReplaceAll(norm.NFKC.String(text), "\r\n", "\n")
	var before rune
	return strings.Map(func(r rune) rune {
		isLongVowel := r == 'ー' && unicode.Is(unicode.Katakana, before) // as in "ゴール"; elsewhere it was typed for a dash
		before = r
		switch {
		case r == '\r', r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r == 'ー' && !isLongVowel, r == '−', unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, text)
}

// InSequence adds to a refusal which of several typed items caused it. The
// index counts from 0. With one item the refusal is clear as it is.
func InSequence(err error, index, items int, item string) error {
	refusal, ok := errors.AsType[*puzzles.Refusal](err)
	if !ok || items == 1 {
		return err
	}
	placed := *refusal
	placed.Reason = puzzles.Say("move.sequence").Int("number", index+1).Quote("move", item).Part("reason", refusal.Reason)
	return &placed
}

// MostMoves is the longest list of moves that is read.
const MostMoves = 100_000

// Reason returns what a refusal says.
func Reason(err error) puzzles.Message {
	if refusal, ok := errors.AsType[*puzzles.Refusal](err); ok {
		return refusal.Reason
	}
	return puzzles.Literal(err.Error())
}

// Turns makes the results of ReadMoves from those of [puzzles.MoveReader.Read].
func Turns(reading puzzles.Reading, err error) ([]puzzles.Turn, error) {
	if err == nil {
		err = reading.Refusal()
	}
	if err != nil {
		return nil, err
	}
	return reading.Turns, nil
}

// Unread is the reading of a solution that begins on a line and is refused, among others that are not.
func Unread(refusal error, line int) puzzles.Reading {
	return puzzles.Reading{Illegal: Reason(refusal), FirstLine: line, LastLine: line}
}
