package tutor

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/store"
)

const (
	largestPlainExport = 8 << 20 // Discord takes files of 10 MiB
	exportTime         = 4 * time.Second
	confirmWithin      = 15 * time.Minute
)

func (x *exchange) exportData(values) (*page, error) {
	if !x.request.CanAttach {
		return nil, refuse(say("mydata.cannot_attach"))
	}
	ctx, cancel := context.WithTimeout(x.ctx, exportTime)
	defer cancel()
	var export store.Export
	err := x.config.Store.View(func(tx *store.Tx) error {
		export = tx.Export(ctx, x.user)
		return nil
	})
	if err != nil {
		return nil, err
	}
	file := chat.File{Name: "puzzle-tutor-data.json"}
	if file.Data, err = json.MarshalIndent(export, "", " "); err != nil {
		return nil, err
	}
	if len(file.Data) > largestPlainExport {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(file.Data)
		if err := errors.Join(err, packer.Close()); err != nil {
			return nil, err
		}
		file.Name, file.Data = file.Name+".gz", packed.Bytes()
	}
	p := newPage(say("mydata.export"))
	if slices.ContainsFunc(export.Games, func(g store.ExportedGame) bool { return g.Log == nil }) {
		p = newPage(say("mydata.export_cut"))
	}
	p.files = append(p.files, file)
	return p, nil
}

func (x *exchange) askToErase(values) (*page, error) {
	p := newPage(say("mydata.confirm"))
	p.row(
		styled(chat.Danger, x.button(say("button.erase"), eraseAction, press{first: x.now.Unix()})),
		x.button(say("button.keep"), keepAction, press{}),
	)
	return p, nil
}

// pressErase leaves no receipt, which would be data about the user again.
func (x *exchange) pressErase(p press) (*page, error) {
	if x.now.Sub(time.Unix(p.first, 0)) > confirmWithin {
		return nil, refuse(say("mydata.expired"))
	}
	if err := x.config.Store.Erase(x.ctx, x.user); err != nil {
		x.config.Log.Warn("erasing a user's data was not finished", "error", err)
		return nil, refuse(say("mydata.unfinished"))
	}
	return newPage(say("mydata.erased")), nil
}

func (x *exchange) pressKeep(press) (*page, error) { return newPage(say("mydata.kept")), nil }
