package challenge

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/ui"
)

// A table is a header, then a row for each player.
type table [][]string

func newTable(r *ui.Request, columns ...string) table {
	header := make([]string, len(columns))
	for i, column := range columns {
		header[i] = r.Render(ui.Say("challenge.file." + column))
	}
	return table{header}
}

func sayStatus(r *ui.Request, status string) string {
	return r.Render(ui.Say("challenge.file.status." + status))
}

func attach(r *ui.Request, p *ui.Page, c challenge, t table) {
	if !r.CanAttach {
		p.Say(ui.Small(ui.Say("challenge.file.cannot")))
		return
	}
	p.Files = append(p.Files, chat.File{Name: fmt.Sprintf("%s-%d.csv", c.Kind, c.Number), Data: t.forExcel()})
}

// forExcel writes CSV with a byte order mark, without which Excel takes UTF-8 for the local code page.
func (t table) forExcel() []byte {
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	for _, row := range t {
		for i, cell := range row {
			row[i] = defuse(cell)
		}
	}
	_ = w.WriteAll(t) // a buffer takes everything
	return file.Bytes()
}

// defuse keeps a cell from being read as a formula. Japanese Excel also takes the full-width signs
// for one, and where the list separator is a semicolon, what follows one begins a cell.
func defuse(cell string) string {
	cell = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == ';':
			return '；'
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return -1
		}
		return r
	}, cell))
	if strings.IndexAny(norm.NFKC.String(cell), "=+-−@") == 0 {
		return "'" + cell
	}
	return cell
}
