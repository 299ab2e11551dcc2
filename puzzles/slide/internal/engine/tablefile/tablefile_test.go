package tablefile

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

func written(t *testing.T, data []byte) File {
	t.Helper()
	f := File{Path: filepath.Join(t.TempDir(), "new", "tables"), Label: "format 1"}
	if err := f.Write(t.Context(), data); err != nil {
		t.Fatal(err)
	}
	return f
}

func holds(f File, want []byte) bool {
	got := make([]byte, len(want))
	return f.Read(got) == nil && bytes.Equal(got, want)
}

func filesBeside(t *testing.T, f File) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(f.Path))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestEveryDamagedByteAndEveryCutIsRefused(t *testing.T) {
	data := []byte("the bytes of some tables")
	f := written(t, data)
	sound, err := os.ReadFile(f.Path)
	if err != nil || !holds(f, data) {
		t.Fatal("the sound file is refused", err)
	}
	for i := range sound {
		flipped := slices.Clone(sound)
		flipped[i] ^= 0x10
		for _, content := range [][]byte{flipped, sound[:i]} {
			if err := os.WriteFile(f.Path, content, 0o600); err != nil {
				t.Fatal(err)
			}
			if err := f.Read(make([]byte, len(data))); !errors.Is(err, ErrUnsound) {
				t.Fatalf("%q: got %v", content, err)
			}
		}
	}
}

func TestEverySectionIsChecked(t *testing.T) {
	data := make([]byte, 2*sectionBytes+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it cannot fail
	f := written(t, data)
	sound, err := os.ReadFile(f.Path)
	if err != nil || !holds(f, data) {
		t.Fatal("the sound file is refused", err)
	}
	for _, i := range []int{sectionBytes - 1, sectionBytes, 2 * sectionBytes} {
		flipped := slices.Clone(sound)
		flipped[len(f.header())+i] ^= 1
		if err := os.WriteFile(f.Path, flipped, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := f.Read(data); !errors.Is(err, ErrUnsound) {
			t.Errorf("byte %d: got %v", i, err)
		}
	}
}

func TestAnotherVersionIsRefused(t *testing.T) {
	f := written(t, []byte{1})
	f.Label = "format 2"
	if err := f.Read(make([]byte, 1)); !errors.Is(err, ErrUnsound) {
		t.Errorf("got %v", err)
	}
}

func TestStoppedWriteLeavesTheOldFileAlone(t *testing.T) {
	f := written(t, []byte{1})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := f.Write(ctx, []byte{2}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if names := filesBeside(t, f); !holds(f, []byte{1}) || len(names) != 1 {
		t.Errorf("the folder has %v", names)
	}
}

func TestOnlyAbandonedDraftsAreCleared(t *testing.T) {
	f := written(t, []byte{1})
	for name, age := range map[string]time.Duration{".draft-dead": time.Hour, ".draft-live": 0, ".txt": time.Hour} {
		then := time.Now().Add(-age)
		if err := errors.Join(os.WriteFile(f.Path+name, nil, 0o600), os.Chtimes(f.Path+name, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	if err := f.Write(t.Context(), []byte{1}); err != nil {
		t.Fatal(err)
	}
	if got, want := filesBeside(t, f), []string{"tables", "tables.draft-live", "tables.txt"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestReadersNeverSeeAPartOfAWrite(t *testing.T) {
	data := bytes.Repeat([]byte("tables"), chunkBytes/2)
	f := written(t, data)
	var users sync.WaitGroup
	for range 4 {
		users.Go(func() {
			for range 10 {
				_ = f.Write(t.Context(), data) // Windows will not replace a file that is being read
				if err := f.Read(make([]byte, len(data))); errors.Is(err, ErrUnsound) {
					t.Error(err)
				}
			}
		})
	}
	users.Wait()
	if names := filesBeside(t, f); !holds(f, data) || len(names) != 1 {
		t.Errorf("the folder has %v", names)
	}
}
