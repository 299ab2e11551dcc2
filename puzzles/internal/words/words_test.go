package words

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"

	"puzzletutor/puzzles"
)

var book = New("toy", fstest.MapFS{"texts/toy.yaml": {Data: []byte(`
toy.left: {one: "{count} move is left.", en: "{count} moves are left.", ja: "残り{count}手"}
toy.is: {en: "**It**\nis {it}.", ja: "{it}です。"}
`)}})

func TestWrite(t *testing.T) {
	left, is := puzzles.Say("toy.left"), puzzles.Say("toy.is")
	for _, test := range []struct {
		message           puzzles.Message
		english, japanese string
	}{
		{puzzles.Lines(left.Count(1), puzzles.Message{}, left.Count(2)), "1 move is left.\n2 moves are left.", "残り1手\n残り2手"},
		{is.Ints("it", 1, 2, 3), "**It**\nis 1, 2 and 3.", "1、2、3です。"},
		{is.Quote("it", "\x1b{it}"), "**It**\nis `{it}`.", "`{it}`です。"},
		{puzzles.Say("other").Count(2), "other(count=2)", "other(count=2)"},
	} {
		if english, japanese := book.Write(test.message, ""), book.Write(test.message, "ja"); english != test.english || japanese != test.japanese {
			t.Errorf("%s gives %q and %q", test.message, english, japanese)
		}
	}
}

func TestPlain(t *testing.T) {
	refusal := puzzles.Refuse(puzzles.Say("toy.is").Int("it", 7))
	if err := book.Plain(book.Plain(refusal)); err.Error() != "toy: It is 7." || !errors.Is(err, refusal) {
		t.Errorf("a refusal becomes %v", err)
	}
	if book.Plain(nil) != nil || !errors.Is(book.Plain(context.Canceled), context.Canceled) {
		t.Error("another outcome was changed")
	}
}
