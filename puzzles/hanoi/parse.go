package hanoi

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
	"puzzletutor/puzzles/internal/typed"
)

const pegWord = `(?:peg|rod|pole|tower|stack|post|pin)`

const notation = `(?:-|\d+(?: \d+)*)(?:/(?:-|\d+(?: \d+)*)){2,}`

var (
	// ownLine finds the notation on a line of its own, or as code, in a longer text.
	ownLine = regexp.MustCompile("(?m)(?:^|`|-# ) *(" + notation + ") *(?:$|`)")
	// afterCount finds it in a game's message that lost its line breaks when it was pasted.
	afterCount = regexp.MustCompile(`(?s)(?:moves|手数): *[\d,]+\b.*?(` + notation + `)`)
	hyphenated = regexp.MustCompile(`^\d+(?:-\d+)+$`)
	pegLetters = regexp.MustCompile(`(?m)^ *a +b +c(?: +[d-f])* *$`)
	pegLabel   = regexp.MustCompile(`(?:\b` + pegWord + `[ _]*|[杭棒柱軸塔])?\b([a-f])\b[杭棒柱軸塔]?["']? *[:=|]?`)
	// numberedPeg and namedPeg are labels that become letters before the pegs are parted.
	numberedPeg  = regexp.MustCompile(`(?:\b` + pegWord + `[ _#]*|[杭棒柱軸塔])(\d)["']? *[:=]`)
	namedPeg     = regexp.MustCompile(`(?:\b(?:(left|source|src|start)|(middle|cent(?:er|re)|aux(?:iliary)?|helper|spare|temp)|(right|target|dest(?:ination)?|dst|goal|end))(?:[ _]` + pegWord + `)?|(左)|(中央?|真ん中)|(右))["']? *[:=]`)
	introduction = regexp.MustCompile(`^(?:[a-z_ ]{3,}|[^\x00-\x7f]{2,})[:=]\s*([\[({\d-])`)
	bracketed    = regexp.MustCompile(`[\[({]([^\[\](){}]*)[\])}]`)
	number       = regexp.MustCompile(`\d+`)
	oneDisk      = regexp.MustCompile(`10|\d`)
	emptyPeg     = regexp.MustCompile(`^(?:[-_.x*0]|-+|empty|none|空|なし)?$`)
)

// punctuation may stand around and between disks.
const punctuation = " \t\n,、・`\"'「」[](){}"

// Parse is [Parse] with the name of a rule as the variant.
func (*Puzzle) Parse(variant, text string) (puzzles.Position, error) {
	rule, err := ParseRule(variant)
	if err != nil {
		return nil, err
	}
	position, err := Parse(text, rule)
	if err != nil {
		return nil, err
	}
	return position, nil
}

// Parse reads a position such as "3 2/1/-", "[[3,2],[1],[]]" or "A: 3 2 B: 1 C:",
// or a board as [Position.Draw] drew it.
func Parse(text string, rule Rule) (Position, error) {
	if len(text) > typed.MostPositionBytes {
		return Position{}, refuse(puzzles.Say("hanoi.position.too-long").Int("limit", typed.MostPosition))
	}
	if stacks, ok := readNotation(text); ok {
		return arrange(rule, stacks)
	}
	text = typed.Fold(text)
	if match := ownLine.FindStringSubmatch(text); match != nil {
		text = match[1]
	} else if match := afterCount.FindStringSubmatch(text); match != nil {
		text = match[1]
	} else if stacks, ok := readDrawing(text); ok {
		return arrange(rule, stacks)
	}
	text = strings.Trim(strings.TrimRight(letterPegs(text), ".。"), " \t\n`\"'「」")
	if !pegLabel.MatchString(text) {
		text = introduction.ReplaceAllString(text, "$1") // "state = [[3, 2], [1], []]"
	}
	if err := refusePegList(text); err != nil {
		return Position{}, err
	}
	stacks, err := readStacks(splitPegs(text))
	if err != nil {
		return Position{}, err
	}
	return arrange(rule, stacks)
}

// readNotation spares a stored game the regular expressions, on every move. It
// takes only disks that are spelled as [Position.String] spells them.
func readNotation(text string) (stacks [][]int, ok bool) {
	stacks = make([][]int, strings.Count(text, "/")+1)
	for peg, part := range strings.Split(text, "/") {
		if part == "-" {
			continue
		}
		for word := range strings.SplitSeq(part, " ") {
			disk, err := strconv.Atoi(word)
			if err != nil || disk < 1 || disk > maxDisks || strconv.Itoa(disk) != word {
				return nil, false
			}
			stacks[peg] = append(stacks[peg], disk)
		}
	}
	return stacks, true
}

// readDrawing gives each number above the line of letters to the nearest peg.
func readDrawing(text string) (stacks [][]int, ok bool) {
	at := pegLetters.FindStringIndex(text)
	if at == nil {
		return nil, false
	}
	letters := text[at[0]:at[1]]
	first, pitch := strings.Index(letters, "a"), strings.Index(letters, "b")-strings.Index(letters, "a")
	stacks = make([][]int, len(strings.Fields(letters)))
	for _, line := range slices.Backward(strings.Split(text[:at[0]], "\n")) {
		if strings.Trim(line, " 0123456789[]<>=*#|+-") != "" {
			break
		}
		for _, span := range number.FindAllStringIndex(line, -1) {
			peg := min(max(span[0]-first+pitch/2, 0)/pitch, len(stacks)-1)
			disk, err := strconv.Atoi(line[span[0]:span[1]])
			if err != nil {
				return nil, false
			}
			stacks[peg] = append(stacks[peg], disk)
		}
	}
	return stacks, true
}

// splitPegs cuts the text into one part for each peg, by the strongest separator in it.
func splitPegs(text string) []string {
	if parts, ok := splitLabelled(text); ok {
		return parts
	}
	if len(text) > 2 && text[0] == '|' && text[len(text)-1] == '|' && strings.Count(text, "|") > minPegs {
		text = text[1 : len(text)-1] // a row of a table
	}
	for _, separator := range []string{"/", "|", ";"} {
		if strings.Contains(text, separator) {
			return strings.Split(text, separator)
		}
	}
	if groups := bracketed.FindAllStringSubmatch(text, -1); len(groups) > 1 &&
		strings.Trim(bracketed.ReplaceAllString(text, ""), punctuation) == "" {
		parts := make([]string, len(groups))
		for i, group := range groups {
			parts[i] = group[1]
		}
		return parts
	}
	if strings.Contains(text, "\n") {
		return strings.Split(text, "\n")
	}
	return strings.Split(strings.ReplaceAll(text, "、", ","), ",")
}

// splitLabelled reads "A: 3 2 B: 1", in which an empty peg may be left out.
func splitLabelled(text string) (parts []string, ok bool) {
	labels := pegLabel.FindAllStringSubmatchIndex(text, -1)
	if len(labels) == 0 || strings.Trim(text[:labels[0][0]], punctuation) != "" {
		return nil, false
	}
	parts = make([]string, minPegs)
	for i, label := range labels {
		peg, end := int(text[label[2]]-'a'), len(text)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		for len(parts) <= peg {
			parts = append(parts, "")
		}
		parts[peg] += " " + strings.Trim(text[label[1]:end], punctuation+"/|;")
	}
	return parts, true
}

func readStacks(parts []string) ([][]int, error) {
	words := make([][]string, len(parts))
	spaced := false
	for peg, part := range parts {
		if !emptyPeg.MatchString(strings.Trim(part, punctuation)) {
			words[peg] = strings.FieldsFunc(part, func(r rune) bool { return strings.ContainsRune(punctuation, r) })
		}
		if len(words[peg]) == 1 && hyphenated.MatchString(words[peg][0]) {
			words[peg] = strings.Split(words[peg][0], "-")
		}
		spaced = spaced || len(words[peg]) > 1
	}
	stacks := make([][]int, len(parts))
	for peg := range words {
		for _, word := range words[peg] {
			disks, ok := readDisks(word, spaced)
			if !ok {
				return nil, refuse(puzzles.Say("hanoi.position.unreadable").Quote("text", word))
			}
			stacks[peg] = append(stacks[peg], disks...)
		}
	}
	return stacks, nil
}

// readDisks reads one number or, where nothing is spaced out, digits run together as in "321".
func readDisks(word string, spaced bool) (disks []int, ok bool) {
	if number.FindString(word) != word {
		return nil, false
	}
	numbers := []string{word}
	if !spaced {
		numbers = oneDisk.FindAllString(word, -1)
	}
	for _, digits := range numbers {
		disk, err := strconv.Atoi(digits)
		if err != nil {
			return nil, false
		}
		disks = append(disks, disk)
	}
	return disks, true
}

// arrange checks that the stacks hold each disk once and in order.
func arrange(rule Rule, stacks [][]int) (Position, error) {
	disks := slices.Concat(stacks...)
	if len(stacks) < minPegs || len(disks) == 0 {
		return Position{}, refuse(puzzles.Say("hanoi.position.form"))
	}
	position, err := Tower(len(disks), len(stacks), rule)
	if err != nil {
		return Position{}, err
	}
	if fault := checkDisks(disks); !fault.IsZero() {
		return Position{}, refuse(fault)
	}
	for peg, stack := range stacks {
		for _, disk := range stack {
			position = position.with(disk, peg)
		}
	}
	if err := checkOrder(stacks, position); err != nil {
		return Position{}, err
	}
	return position, nil
}

func checkDisks(disks []int) puzzles.Message {
	slices.Sort(disks)
	if disks[0] == 0 {
		return puzzles.Say("hanoi.position.zero")
	}
	for i := 1; i < len(disks); i++ {
		if disks[i] == disks[i-1] {
			return puzzles.Say("hanoi.position.twice").Int("disk", disks[i])
		}
	}
	for i, disk := range disks {
		if disk != i+1 {
			return puzzles.Say("hanoi.position.missing").Int("disk", i+1)
		}
	}
	return puzzles.Message{}
}

// checkOrder refuses a larger disk on a smaller. If every peg was written from
// the top, it offers the position that was probably meant.
func checkOrder(stacks [][]int, sorted Position) error {
	for peg, stack := range stacks {
		for i := 1; i < len(stack); i++ {
			if stack[i] < stack[i-1] {
				continue
			}
			refusal := &puzzles.Refusal{Reason: puzzles.Say("hanoi.position.order").
				Text("peg", pegs.Name(peg)).Int("disk", stack[i]).Int("under", stack[i-1]).Text("sorted", sorted.String())}
			fromTop := !slices.ContainsFunc(stacks, func(stack []int) bool { return !slices.IsSorted(stack) })
			if fromTop && !sorted.Solved() {
				refusal.Position = sorted
			}
			return book.Plain(refusal)
		}
	}
	return nil
}
