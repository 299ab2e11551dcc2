package boardtext

import (
	"regexp"
	"slices"
	"strings"
)

// A leniency is one way of writing that the grammar lacks. It has one of the two functions.
type leniency struct {
	name    string
	example string // a test checks that it is read, and only with this leniency
	// rewrite turns signs of a line into those of the grammar. It keeps the length, so that cells stay where they are.
	rewrite func(string) string
	// respell returns the cells written more plainly, or nil if they are not written this way.
	respell func(run) run
}

// leniencies are used in this order. Every line is rewritten, but a respelling counts only if it puts more tiles into boards.
var leniencies = []leniency{
	{name: "a line that is only a rule", example: "1 | 2 | 3\n--|---|--\n4 | - | 5",
		rewrite: fill("/", `^([| ]*(?:[-=+~:._*][| ]*){3,})\s*$`, "-", "=", "~", ".", "_", "*")},
	{name: "a comment at the end of a line", example: "1 2 3 # not 7 8 9 10\n4 0 5",
		rewrite: fill(" ", `((?:[ \t]#\D|//| -- | %| ←).*\pL.*| // .*)|[\])}],? *((?:#|//).*)`, "#", "//", " --", " %", " ←")},
	{name: "named rows", example: "row 1: 1 2 3 row 2: 4 0 5",
		rewrite: fill("/", `(row ?\d+["']? ?[:=]|\d+[行段]目[:は]?)`, "row", "目")},
	{name: "numbered lines", example: "1) 1 2 3\n2) 4 0 5",
		rewrite: fill(" ", `^ *(\d+[:)] |\[\d+,\])|(\[,\d+\])|^ *(\d\.) +\d+ `, ". ", ": ", ") ", ",]", "[,")},
	{name: "an escaped line break", example: `1 2 3\n4 0 5`,
		rewrite: fill("/", `((?:\\r)?\\n)`, `\n`)},
	{name: "arrows", example: "1 2 3/4 9 5/7 8 6 -> 2",
		rewrite: fill("~", `(-+>|<-+|=+>)`, "->", "<-", "=>")},
	{name: "ruled lines", example: "1 2 3 +---+ 4 - 5",
		rewrite: fill("/", `(\+[-=][-=+v^]*\+|-{3,}|[*_#]{5,})`, "+-", "+=", "---", "****", "____", "####")},
	{name: "Markdown", example: "- [1, 2, 3]\n- [4, -, 5]",
		rewrite: fill(" ", `^ *(- )\[|^ *(-# )|(\*\*)[^*\s][^*]*(\*\*)`, "- [", "-# ", "**")},
	{name: "an empty box or string", example: "1 2 3/4 [] 5",
		rewrite: fill("_", `(\[ {0,2}\])|[,\[(] *(" ?"|' ?')`, "[]", " ]", `""`, `" "`, "''", "' '")},
	{name: "arrows in a drawing", example: "| 1 2 3 |\n| 4 v 5 |", rewrite: readDrawnArrows},

	{name: "words beside the rows", example: "1 2 3 top\n4 0 5 bottom", respell: dropSideWords},
	{name: "any signs that repeat", example: "1; 2; 3 -- 4; *; 5 -- 7; 8; 6", respell: readByPunctuation},
	{name: "tiles joined by signs", example: "1.2.3/4.0.5", respell: splitJoined},
	{name: "two digits for each tile", example: "010203/040005", respell: splitPairs},
	{name: "one character for each tile", example: "123 4_5", respell: unpack},
	{name: "letters for the tiles from 10", example: "1 2 3 4/5 6 7 8/9 A B 0", respell: readLetters},
	{name: "numbered rows and columns", example: "  0 1 2\n0 1 2 3\n1 4 0 5", respell: dropIndexes},
	{name: "an empty cell in a list", example: "1,2,3,4,,5,7,8,6", respell: fillEmptyCells},
	{name: "an empty cell or a gap in a row", example: "1 2 3\n4   5", respell: fillShortRows},
	{name: "signs that are only punctuation", example: "1 2 3 - 4 0 5", respell: dropSigns},
	{name: "boards side by side", example: "1 2   1 2\n3 0   3 0", respell: stackSideBySide},
}

// read finds the boards of a run, as it stands or respelled. What one leniency respells, only later ones may respell again.
func (l *layout) read(r run, allowed []leniency) reading {
	best := l.readPlainly(r)
	for i, leniency := range allowed {
		if leniency.respell == nil || best.count(wholeBoard) == len(best.cells) {
			continue
		}
		plainer := leniency.respell(r)
		if plainer == nil {
			continue
		}
		other := l.read(plainer, allowed[i+1:])
		if other.isBetterThan(best) {
			best = other
		}
	}
	return best
}

// fill returns a rewrite that overwrites the groups of a pattern with a sign. For speed, it searches only a text that has one of the hints.
func fill(sign, expression string, hints ...string) func(string) string {
	pattern := regexp.MustCompile(expression)
	return func(text string) string {
		if !slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(text, hint) }) {
			return text
		}
		filled := []byte(text)
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			for group := range slices.Chunk(match[2:], 2) {
				copy(filled[max(group[0], 0):], strings.Repeat(sign, group[1]-group[0]))
			}
		}
		return string(filled)
	}
}

var (
	arrowsForBars = fill("|", `([<>])`, "<", ">")
	arrowForBlank = fill("_", `\|[^|\n]*[ (]([<>^v])[ )][^|\n]*\|`, "<", ">", "^", "v")
)

// readDrawnArrows reads the bot's drawings. Today's have arrows in the frame, and earlier ones had an arrow for the blank.
func readDrawnArrows(text string) string {
	switch {
	case !strings.Contains(text, "|"):
		return text
	case strings.Contains(text, "_"):
		return arrowsForBars(text)
	}
	return arrowForBlank(text)
}
