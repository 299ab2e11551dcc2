package slide

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/slide/internal/grid"
)

var (
	// A move is a number, or a direction with perhaps a count.
	movePattern = regexp.MustCompile(`^(?:(\d+)|(` + strings.Join(slices.Concat(wayWords[:]...), "|") + `|[` + strings.Join(waySigns[:], "") + `])` +
		`[へに]?(?:(?: ?[x×*] ?)?(\d+)(?:[枚回つ]|マス)?)?)`)
	// Between moves come spaces, punctuation and a few small words.
	fillerPattern = regexp.MustCompile("^(?:[\\s,、。.;/|・`\"'()\\[\\]「」*#+!?をと番]|[-=]+>?|タイル|動か(?:す|して|します)|" +
		`\b(?:then|and|tile|move|slide|to|the|please)\b)+`)
	// In "14→15→11" the arrows only part the tiles.
	chainPattern  = regexp.MustCompile(`^\s*\d+(?:\s*[→⇒>]\s*\d+)+\s*$`)
	repeatPattern = regexp.MustCompile(`\(((?:[udlr]\d? ?)+)\)(?: ?[x×*] ?)?([1-9])\b`) // one digit, so that a short text stays few moves
	// To a cuber R' is the opposite of R, so it must not pass for R and a stray quote.
	primePattern = regexp.MustCompile(`^[^']*?\b(\w*[udlr]\d?')`)
	wordPattern  = regexp.MustCompile(`[^\s,]*$`)
)

var (
	wayWords = [...][]string{
		grid.Up:    {"up", "上", "うえ"},
		grid.Down:  {"down", "下", "した"},
		grid.Left:  {"left", "左", "ひだり"},
		grid.Right: {"right", "右", "みぎ"},
	}
	waySigns = [...]string{grid.Up: "u↑⬆⇑▲🔼👆^", grid.Down: "d↓⬇⇓▼🔽👇v", grid.Left: "l←⬅⇐◀👈<", grid.Right: "r→➡⇒▶👉>"}
)

// scanMoves splits text into items. There is at least one.
func scanMoves(text string) ([]item, error) {
	text = strings.ReplaceAll(fold(text), "\u20e3", " ") // a keycap is its digit
	if chainPattern.MatchString(text) {
		text = strings.NewReplacer("→", " ", "⇒", " ", ">", " ").Replace(text)
	}
	if match := primePattern.FindStringSubmatch(text); match != nil {
		return nil, refuse(puzzles.Say("slide.move.unreadable").Quote("text", match[1]))
	}
	text = repeatPattern.ReplaceAllStringFunc(text, func(group string) string {
		match := repeatPattern.FindStringSubmatch(group)
		times, _ := strconv.Atoi(match[2])
		return strings.Repeat(match[1]+",", times)
	})
	var items []item
	for at := 0; ; {
		filler := fillerPattern.FindString(text[at:])
		if at += len(filler); at == len(text) {
			break
		}
		match := movePattern.FindStringSubmatch(text[at:])
		if match == nil || strings.HasPrefix(match[3], "0") {
			return nil, refuse(puzzles.Say("slide.move.unreadable").Quote("text", wordAround(text, at)))
		}
		it := newItem(match)
		it.separated, it.attached = strings.ContainsAny(filler, ",、;\n"), filler == ""
		items, at = append(items, it), at+len(match[0])
	}
	if len(items) == 0 {
		return nil, refuse(puzzles.Say("slide.move.none"))
	}
	return items, nil
}

func wordAround(text string, at int) string {
	rest := text[at:]
	if end := strings.IndexAny(rest, " \t\n,"); end >= 0 {
		rest = rest[:end]
	}
	return wordPattern.FindString(text[:at]) + rest
}

func newItem(match []string) item {
	number, name, count := match[1], match[2], match[3]
	if number != "" {
		tile, _ := strconv.Atoi(number) // too long a number gives the largest, which is no tile
		return item{text: number, tile: tile}
	}
	it := item{text: strings.ToUpper(match[0]), tile: -1, count: 1, counted: count != ""}
	if it.counted {
		it.count, _ = strconv.Atoi(count)
	}
	for way := grid.Up; way <= grid.Right; way++ {
		if spelled := slices.Contains(wayWords[way], name); spelled || strings.Contains(waySigns[way], name) {
			it.way, it.spelled = way, spelled
		}
	}
	if it.spelled {
		it.text = match[0]
	}
	return it
}

// joinPairs reads items two by two: a tile and its direction ("12 up"), or a
// direction and its count ("right 2"). It returns nil if they are no such pairs,
// and reports whether the way of writing leaves no doubt that they are.
func joinPairs(items []item) (joined []item, spelled bool) {
	if len(items)%2 != 0 {
		return nil, false
	}
	spelled = true
	for i := 0; i < len(items); i += 2 {
		first, second := items[i], items[i+1]
		if second.separated || first.counted || second.counted {
			return nil, false
		}
		pair := first
		pair.text += " " + second.text
		switch {
		case first.tile >= 0 && second.tile < 0:
			pair.way, pair.count = second.way, 1
		case first.tile < 0 && second.tile > 0 && second.tile < grid.MaxSide:
			pair.count = second.tile
		default:
			return nil, false
		}
		joined = append(joined, pair)
		spelled = spelled && (first.spelled || second.spelled || second.attached)
	}
	return joined, spelled
}
