package account

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/store"
)

const (
	largestPlainExport = 8 << 20 // Discord takes files of 10 MiB
	exportTime         = 4 * time.Second
	confirmWithin      = 15 * time.Minute
)

var (
	// eraseButton carries when it was offered, in Unix seconds.
	eraseButton = ui.Button[int64]{Action: "erase", InPlace: true, Fields: func(offered *int64) ui.Fields { return ui.Fields{First: offered} }}
	keepButton  = ui.Button[struct{}]{Action: "keep", InPlace: true}
)

func export(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	if !r.CanAttach {
		return nil, ui.Refuse(ui.Say("mydata.cannot_attach"))
	}
	ctx, cancel := context.WithTimeout(r.Context(), exportTime)
	defer cancel()
	var written bytes.Buffer
	var whole bool
	err := r.View(func(tx *store.Tx) (err error) {
		whole, err = tx.WriteExport(ctx, r.User, &written)
		return err
	})
	if err != nil {
		return nil, err
	}
	file := chat.File{Name: "puzzle-tutor-data.json", Data: written.Bytes()}
	if len(file.Data) > largestPlainExport {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(file.Data)
		if err := errors.Join(err, packer.Close()); err != nil {
			return nil, err
		}
		file.Name, file.Data = file.Name+".gz", packed.Bytes()
	}
	p := ui.NewPage(ui.Say("mydata.export"))
	if !whole {
		p = ui.NewPage(ui.Say("mydata.export_cut"))
	}
	p.Files = append(p.Files, file)
	return p, nil
}

func askToErase(r *ui.Request, _ ui.Values) (*ui.Page, error) {
	p := ui.NewPage(ui.Say("mydata.confirm"))
	p.Row(
		ui.Styled(chat.Danger, eraseButton.New(r, ui.Say("button.erase"), r.Now.Unix())),
		keepButton.New(r, ui.Say("button.keep"), struct{}{}),
	)
	return p, nil
}

type eraser struct{ store *store.Store }

// pressErase leaves no receipt, which would be data about the user again.
func (f eraser) pressErase(r *ui.Request, offered int64) (*ui.Page, error) {
	if r.Now.Sub(time.Unix(offered, 0)) > confirmWithin {
		return nil, ui.Refuse(ui.Say("mydata.expired"))
	}
	if err := f.store.Erase(r.Context(), r.User); err != nil {
		r.Log().Warn("erasing a user's data was not finished", "error", err)
		return nil, ui.Refuse(ui.Say("mydata.unfinished"))
	}
	return ui.NewPage(ui.Say("mydata.erased")), nil
}

func pressKeep(*ui.Request, struct{}) (*ui.Page, error) {
	return ui.NewPage(ui.Say("mydata.kept")), nil
}
