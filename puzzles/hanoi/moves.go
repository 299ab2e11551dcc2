package hanoi

import (
	"regexp"

	"puzzletutor/puzzles"
	"puzzletutor/puzzles/internal/pegs"
)

var (
	diskName = regexp.MustCompile(`(?:dis[ck]|円盤|円板|ディスク)[\s#]*(\d+)`)
	// bareDisk is the number in "2 to C". Beside a lettered peg it is no peg itself.
	bareDisk = regexp.MustCompile(`(^|[^#\w])(\d{1,2}) *(?:>|-|to\b|from\b|を)? *([a-f]{1,2})\b`)
)

// ReadMoves reads moves as people type them, such as "AC", "a to c", "1 3" or
// "disk 2 to C", and checks that all are legal from here.
func (p Position) ReadMoves(text string) ([]puzzles.Turn, error) {
	turns, err := p.reader().Read(p, text)
	return turns, book.Plain(err)
}

func (p Position) reader() pegs.Reader {
	return pegs.Reader{Puzzle: name, Pegs: int(p.pegs), Tag: tagDisks, Find: findDisk}
}

func tagDisks(text string) string {
	return bareDisk.ReplaceAllString(diskName.ReplaceAllString(text, " #$1 "), "$1 #$2 $3")
}

func findDisk(at puzzles.Position, disk, from int) (int, error) {
	p := at.(Position)
	if disk > int(p.disks) {
		return 0, refuse(puzzles.Say("hanoi.move.disk").Int("disk", disk).Int("largest", int(p.disks)))
	}
	peg := p.peg(disk)
	switch top := p.tops()[peg]; {
	case from != pegs.Unsaid && from != peg:
		return 0, refuse(puzzles.Say("hanoi.move.elsewhere").Int("disk", disk).Text("peg", pegs.Name(peg)).Text("said", pegs.Name(from)))
	case top != disk:
		return 0, refuse(puzzles.Say("hanoi.move.covered").Int("disk", disk).Int("top", top))
	}
	return peg, nil
}
