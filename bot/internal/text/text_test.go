package text

import (
	"io/fs"
	"math/big"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/hanoi"
	"puzzletutor/puzzles/london"
	"puzzletutor/puzzles/rings"
	"puzzletutor/puzzles/slide"
)

func loadEverything(t testing.TB) *Catalog {
	t.Helper()
	catalog, err := Load(hanoi.New().Files(), slide.New(slide.Config{}).Files(), london.New().Files(), rings.New().Files())
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func file(content string) fs.FS {
	return fstest.MapFS{"texts/test.yaml": {Data: []byte(content)}}
}

func TestEveryTextHasTheSameArgumentsInBothLanguages(t *testing.T) {
	for key, wording := range loadEverything(t).wordings {
		// English rounds a large number to a power of 10, and Japanese to one of 10,000.
		if err := wording.CheckArguments(); err != nil && !strings.HasPrefix(key, "hanoi.number.e") {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestEveryTextIsWellFormed(t *testing.T) {
	for key, wording := range loadEverything(t).wordings {
		for _, written := range []string{wording.English, wording.Singular, wording.Japanese} {
			rest := placeholder.ReplaceAllString(written, "")
			if strings.ContainsAny(rest, "{}") || strings.Count(rest, "`")%2 == 1 || strings.Count(rest, "**")%2 == 1 {
				t.Errorf("%s leaves a brace or some markdown open: %s", key, written)
			}
		}
		isSentence := strings.HasSuffix(wording.English, ".") && strings.Count(wording.English, " ") > 3
		if isSentence && !strings.ContainsFunc(wording.Japanese, func(r rune) bool { return r > unicode.MaxLatin1 }) {
			t.Errorf("%s is not translated", key)
		}
	}
}

func TestRender(t *testing.T) {
	catalog, err := Load(file(`
test.left: {one: "{count} move is left.", en: "{count} moves are left.", ja: "残り{count}手"}
test.is: {en: "It is {it}.", ja: "{it}です。"}
test.braces: {en: "{{.it}} {1} {it}{it}\n", ja: "{it}"}
`))
	if err != nil {
		t.Fatal(err)
	}
	left, is := puzzles.Say("test.left"), puzzles.Say("test.is")
	for _, test := range []struct {
		message           puzzles.Message
		english, japanese string
	}{
		{left.Count(1), "1 move is left.", "残り1手"},
		{left.Count(0), "0 moves are left.", "残り0手"},
		{left.Count(1001), "1,001 moves are left.", "残り1,001手"},
		{is.Count(1).Int("it", -123456), "It is -123,456.", "-123,456です。"},
		{is.Big("it", new(big.Int).SetUint64(1<<64-1)), "It is 18,446,744,073,709,551,615.", "18,446,744,073,709,551,615です。"},
		{is.Ints("it"), "It is .", "です。"},
		{is.Ints("it", 1), "It is 1.", "1です。"},
		{is.Ints("it", 1, 2), "It is 1 and 2.", "1と2です。"},
		{is.List("it", puzzles.Number(1), puzzles.Message{}, puzzles.Number(2)), "It is 1 and 2.", "1と2です。"},
		{is.Ints("it", 1, 2, 3), "It is 1, 2 and 3.", "1、2、3です。"},
		{is.Text("it", "{it}"), "It is {it}.", "{it}です。"},
		{is.Part("it", left.Count(2)), "It is 2 moves are left..", "残り2手です。"},
		{puzzles.Say("test.braces").Text("it", "x"), "{{.it}} {1} xx", "x"},
		{puzzles.Lines(puzzles.Message{}, puzzles.Literal("a"), puzzles.Literal(""), puzzles.Number(2)), "a\n\n2", "a\n\n2"},
		{puzzles.Say("test.absent"), "⟦test.absent⟧", "⟦test.absent⟧"},
		{is, "It is ⟦it⟧.", "⟦it⟧です。"},
	} {
		if english, japanese := catalog.Render(English, test.message), catalog.Render(Japanese, test.message); english != test.english || japanese != test.japanese {
			t.Errorf("%s gives %q and %q, want %q and %q", test.message, english, japanese, test.english, test.japanese)
		}
	}
}

func TestLoadRefusesBadFiles(t *testing.T) {
	for content, want := range map[string]string{
		`test.a: {en: a}`:                                "test.a needs both en and ja",
		`test.a: {ja: あ}`:                                "test.a needs both en and ja",
		`test.a: {en: "\n", ja: あ}`:                      "test.a needs both en and ja",
		`test.a: {en: a, ja: あ, de: a}`:                  `unknown field "de"`,
		`button.undo: {en: a, ja: あ}`:                    "button.undo is defined twice",
		"test.a: {en: a, ja: あ}\ntest.a: {en: b, ja: い}": "already defined",
	} {
		if _, err := Load(file(content)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "test.yaml") {
			t.Errorf("%s gives %v, want %q", content, err, want)
		}
	}
}

func TestCheckArguments(t *testing.T) {
	for wording, sound := range map[Wording]bool{
		{English: "{a} {b} {a}", Japanese: "{b}{a}"}:                          true,
		{English: "{count} {a}", Singular: "one {a}", Japanese: "{count}{a}"}: true,
		{English: "{a} {b}", Japanese: "{a}"}:                                 false,
		{English: "{a}", Japanese: "{a}{b}"}:                                  false,
		{English: "{a}", Singular: "{b}", Japanese: "{a}"}:                    false,
	} {
		if err := wording.CheckArguments(); (err == nil) != sound {
			t.Errorf("%+v gives %v", wording, err)
		}
	}
}

func TestPick(t *testing.T) {
	for want, locales := range map[Language][]string{
		Japanese: {"ja", "JA", "ja-JP", "ja_JP.UTF-8", "ja.UTF-8"},
		English:  {"", "C", "en-US", "de", "jam", "zh_JP"},
	} {
		if i := slices.IndexFunc(locales, func(locale string) bool { return Pick(locale) != want }); i >= 0 {
			t.Errorf("%q does not pick %s", locales[i], want)
		}
	}
}

func FuzzQuote(f *testing.F) {
	for _, seed := range []string{"", " \n", "@everyone <@1>", "`` **a** ||b||\\", "\x1b[31m\u202e\xff", strings.Repeat("あ", 4000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		quoted := quote(typed)
		inside := quoted[1 : len(quoted)-1]
		if quoted != "`"+inside+"`" || inside == "" || !utf8.ValidString(inside) || utf8.RuneCountInString(inside) > longestQuote+1 ||
			strings.ContainsAny(inside, "`@<|\\") || strings.ContainsFunc(inside, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("%q is quoted as %q", typed, quoted)
		}
	})
}

// BenchmarkMove renders what the reply to a move holds: a board, and the labels of its buttons.
func BenchmarkMove(b *testing.B) {
	catalog := loadEverything(b)
	tower, _ := hanoi.Tower(5, 3, hanoi.Classic)
	messages := []puzzles.Message{puzzles.Lines(
		puzzles.Literal("**").Part("", tower.Title()).Text("", "**"), puzzles.Literal(tower.Draw(puzzles.Marks{})),
		puzzles.Say("board.moves").Int("moves", 12), puzzles.Literal(tower.String()),
	)}
	for _, key := range slices.Concat(tower.Keypad()...) {
		messages = append(messages, puzzles.Literal(key.Label))
	}
	for _, name := range []string{"hint", "undo", "solve", "restart", "give_up"} {
		messages = append(messages, puzzles.Say("button."+name))
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, message := range messages {
			catalog.Render(Japanese, message)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		loadEverything(b)
	}
}
