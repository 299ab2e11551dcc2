package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxAttachment is the size in bytes of the largest file that is read.
const MaxAttachment = 2 << 20

// Why an attachment gives no text.
var (
	ErrTooLarge   = errors.New("the file is too large")
	ErrNotText    = errors.New("the file is not text")
	ErrUnreadable = errors.New("the file could not be read")
)

// An Attachment is a file that the user gave. Nothing is fetched until Text is called.
type Attachment struct {
	Name string // not to be trusted
	Size int64
	// Open is the front end's way to the bytes.
	Open func(context.Context) (io.ReadCloser, error)
}

// Text fetches the file, which is slow work. A file that is said to be over
// MaxAttachment is not fetched. Any error is ErrTooLarge, ErrNotText or ErrUnreadable.
func (a Attachment) Text(ctx context.Context) (string, error) {
	if a.Size > MaxAttachment {
		return "", ErrTooLarge
	}
	file, err := a.Open(ctx)
	if errors.Is(err, ErrNotText) {
		return "", err
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxAttachment+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%w: %w", ErrUnreadable, err)
	case len(data) > MaxAttachment:
		return "", ErrTooLarge
	}
	return decodeText(data)
}

// decodeText takes UTF-8, the UTF-16 that PowerShell writes, and the Shift JIS of Japanese Windows.
func decodeText(data []byte) (string, error) {
	var fallback transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		fallback = japanese.ShiftJIS.NewDecoder()
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(fallback), data)
	text := string(decoded)
	if err != nil || strings.ContainsRune(text, 0) {
		return "", ErrNotText
	}
	return text, nil
}
