package printout

import "strings"

// MostRereadBytes bounds a text that is read again, section by section or in another way. It is enough for a class.
const MostRereadBytes = 128 << 10

// mostSections allows for a heading and a last line beside each run.
const mostSections = 3 * mostRuns

// A Section is a part of a text that may be one person's output.
type Section struct {
	Span
	Headed bool // it begins with a word that few lines begin with, such as a name
}

// Sections cuts a text at each heading, and after each empty line. It returns nil for a long text, and if that gives
// one section or more than there may be runs.
func (t Text) Sections() (sections []Section) {
	if len(t) > MostRereadBytes {
		return nil
	}
	times := map[string]int{}
	lines := 0
	for line := range strings.Lines(string(t)) {
		times[firstWord(line)]++
		lines++
	}
	at := 0
	followsGap, wordAbove := true, ""
	for line := range strings.Lines(string(t)) {
		isEmpty := strings.TrimSpace(line) == ""
		word := firstWord(line)
		isHeading := len(word) > len("AC") && word != wordAbove && isSeldom(times[word], lines)
		if isHeading || followsGap && !isEmpty {
			sections = append(sections, Section{Between(at, at), isHeading})
		}
		if len(sections) > mostSections {
			return nil
		}
		followsGap, wordAbove = isEmpty, word
		at += len(line)
		if sections != nil {
			sections[len(sections)-1].End = int32(at)
		}
	}
	if !t.MayReadIn(len(sections)) {
		return nil
	}
	return sections
}

// MayReadIn reports whether so many sections are several, and are cheap to read apart. [Text.Only] gives each all the line breaks before it.
func (t Text) MayReadIn(sections int) bool {
	const mostLines = 600_000
	return sections > 1 && sections*strings.Count(string(t), "\n") <= mostLines
}

// Only returns a part of the text that begins with a line, with the numbers of its lines unchanged.
func (t Text) Only(part Span) Text {
	return Text(strings.Repeat("\n", strings.Count(string(t[:part.Start]), "\n"))) + t[part.Start:part.End]
}
