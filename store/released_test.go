package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

// TestEveryReleasedFormatOpensWhole reads databases that the bot wrote. Each lies
// beside the export that it gave then. Neither file is ever written again.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	for version := 1; version <= formatVersion; version++ {
		fixture, path := fmt.Sprintf("testdata/format%d", version), filepath.Join(t.TempDir(), "tutor.db")
		succeed(t, os.WriteFile(path, contentOf(t, fixture+".db"), 0o600))
		var want Export
		decoder := json.NewDecoder(bytes.NewReader(contentOf(t, fixture+".json")))
		decoder.DisallowUnknownFields()
		succeed(t, decoder.Decode(&want))
		want.Format = formatVersion
		succeed(t, openAt(t, path).View(func(tx *Tx) error {
			if got := tx.Export(t.Context(), want.User); !reflect.DeepEqual(got, want) {
				t.Errorf("format %d gives\n%+v\nwant\n%+v", version, got, want)
			}
			for _, listing := range want.Listings {
				if ranked := tx.Ranking(listing.Server, listing.Day, 0, 1); !reflect.DeepEqual(ranked, []Listing{listing}) {
					t.Errorf("format %d ranks %+v, want %+v", version, ranked, listing)
				}
			}
			return nil
		}))
	}
}
