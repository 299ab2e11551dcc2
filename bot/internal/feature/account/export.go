package account

import (
	"bytes"
	"compress/gzip"
	"context"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/bot/internal/work"
	"puzzletutor/store"
)

// largestPlainExport is small, since a whole class may have theirs in memory while they are sent.
const largestPlainExport = 3 << 19

type exporter struct{ desk *help.Desk }

type exported struct {
	file  chat.File
	whole bool
}

func (f exporter) export(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	if !r.CanAttach {
		return nil, ui.Refuse(ui.Say("mydata.cannot_attach"))
	}
	got, err := help.Chore(f.desk, r, work.Job{Key: "export " + r.User}, func(ctx context.Context) (got exported, err error) {
		var out packer
		err = r.View(func(tx *store.Tx) (err error) {
			got.whole, err = tx.WriteExport(ctx, r.User, &out)
			return err
		})
		if err == nil {
			got.file, err = out.file("puzzle-tutor-data.json")
		}
		return got, err
	})
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(ui.Say("mydata.export"))
	if !got.whole {
		p = ui.NewPage(ui.Say("mydata.export_cut"))
	}
	p.Files = append(p.Files, got.file)
	return p, nil
}

// A packer collects a file, and compresses all of it once it outgrows largestPlainExport.
type packer struct {
	kept bytes.Buffer
	zip  *gzip.Writer
}

func (p *packer) Write(data []byte) (int, error) {
	if p.zip == nil {
		if p.kept.Len()+len(data) <= largestPlainExport {
			return p.kept.Write(data)
		}
		plain := p.kept.Bytes()
		p.kept = bytes.Buffer{}
		p.zip, _ = gzip.NewWriterLevel(&p.kept, gzip.BestSpeed) // the level is a valid one
		if _, err := p.zip.Write(plain); err != nil {
			return 0, err
		}
	}
	return p.zip.Write(data)
}

func (p *packer) file(name string) (chat.File, error) {
	if p.zip == nil {
		return chat.File{Name: name, Data: p.kept.Bytes()}, nil
	}
	err := p.zip.Close()
	return chat.File{Name: name + ".gz", Data: p.kept.Bytes()}, err
}
