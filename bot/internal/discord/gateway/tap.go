package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes that the tap acts on.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	// maxLook is the largest frame that the tap reads. Larger ones, and fragments, pass unread.
	maxLook = 32 << 10

	finalFrame = 0x80 // in a frame's first byte, beside its kind

	interactionCreate = "INTERACTION_CREATE"
)

// A tap is the gateway's socket as discordgo sees it. discordgo hides close
// codes, deadlocks on an early op 7 or op 11, answers op 9 with identifies that
// nothing paces, and voids the session when it closes a broken socket. It has
// no hook for any of that, so the tap reads each frame's header first, keeps
// those frames back, and ends the link without a close frame.
//
// It also takes interactions out of the stream, since discordgo would spend
// more time on decoding a clicked message than the bot spends on the move.
type tap struct {
	net.Conn
	link     *link
	reader   *bufio.Reader
	upgraded bool   // the HTTP handshake is over
	passing  int    // bytes that discordgo may read before the next look
	stub     []byte // what it reads in place of a frame that was taken
}

func newTap(conn net.Conn, l *link) *tap {
	return &tap{Conn: conn, link: l, reader: bufio.NewReaderSize(conn, maxLook)}
}

func (t *tap) Read(p []byte) (n int, err error) {
	for err == nil && t.passing == 0 && len(t.stub) == 0 {
		err = t.look()
	}
	if len(t.stub) > 0 {
		n = copy(p, t.stub)
		t.stub = t.stub[n:]
	} else if err == nil {
		n, err = t.reader.Read(p[:min(len(p), t.passing)])
		t.passing -= n
	}
	if err != nil {
		t.link.end(err)
	}
	return n, err
}

// Write sends nothing once the link has ended. A close frame voids the session,
// so one that the bot did not ask for only ends the link.
func (t *tap) Write(p []byte) (int, error) {
	if bytes.HasPrefix(p, []byte{finalFrame | websocket.CloseMessage}) && !t.link.leaving.Load() {
		t.link.end(errClosed)
	}
	if err := context.Cause(t.link.ctx); err != nil {
		return 0, err
	}
	n, err := t.Conn.Write(p)
	if err != nil {
		t.link.end(err)
	}
	return n, err
}

// look decides about the handshake or the frame that comes next.
func (t *tap) look() error {
	if err := context.Cause(t.link.ctx); err != nil {
		return err
	}
	if !t.upgraded {
		return t.passHandshake()
	}
	kind, headerSize, size, err := t.peekHeader()
	if err != nil {
		return err
	}
	t.passing = headerSize + size
	if t.passing > maxLook || (kind != websocket.TextMessage && kind != websocket.CloseMessage) {
		return nil
	}
	frame, err := t.reader.Peek(t.passing)
	if err != nil {
		return err
	}
	if kind == websocket.TextMessage {
		return t.inspect(frame[headerSize:])
	}
	if size < 2 {
		return closeCode(websocket.CloseNoStatusReceived)
	}
	return closeCode(binary.BigEndian.Uint16(frame[headerSize:]))
}

func (t *tap) passHandshake() error {
	for size := 1; ; size++ {
		response, err := t.reader.Peek(size)
		if err != nil {
			return err
		}
		if bytes.HasSuffix(response, []byte("\r\n\r\n")) {
			t.upgraded, t.passing = true, size
			return nil
		}
	}
}

// peekHeader reads a frame's header as in RFC 6455, section 5.2. A server's frames are not masked.
func (t *tap) peekHeader() (kind, headerSize, size int, err error) {
	header, err := t.reader.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	kind, size = int(header[0]&0x0f), int(header[1]&0x7f)
	if size < 126 {
		return kind, 2, size, nil
	}
	headerSize = 4
	if size == 127 {
		headerSize = 10
	}
	if header, err = t.reader.Peek(headerSize); err != nil {
		return 0, 0, 0, err
	}
	var length uint64
	for _, b := range header[2:] {
		length = length<<8 | uint64(b)
	}
	if length > math.MaxInt32/2 {
		return 0, 0, 0, errors.New("the gateway sent an oversized frame")
	}
	return kind, headerSize, int(length), nil
}

// takeInteraction reports whether the frame was a whole interaction. If so, it
// is delivered, and discordgo gets only the sequence number, to resume from.
func (t *tap) takeInteraction(payload []byte) bool {
	var event struct {
		Name     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	if !bytes.Contains(payload, []byte(interactionCreate)) || json.Unmarshal(WithoutComponents(payload), &event) != nil || event.Name != interactionCreate {
		return false
	}
	t.link.deliver(event.Data)
	stub := fmt.Sprintf(`{"op":0,"s":%d}`, event.Sequence)
	t.stub = append([]byte{finalFrame | websocket.TextMessage, byte(len(stub))}, stub...)
	return true
}

func (t *tap) inspect(payload []byte) error {
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if t.takeInteraction(payload) || string(bytes.TrimSpace(payload)) == "null" { // discordgo would crash on null
		return t.withhold()
	}
	_ = json.Unmarshal(payload, &event) // a fragment or garbage is discordgo's to deal with
	switch event.Op {
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if string(event.Data) == "true" {
			return errReconnect
		}
		return errSessionVoided
	case opHello:
		var hello struct {
			Interval int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.Data, &hello) != nil || hello.Interval <= 0 {
			return errors.New("the gateway's Hello has no heartbeat interval")
		}
		t.link.heartbeat.Store(hello.Interval * int64(time.Millisecond))
	case opHeartbeatAck:
		if !t.link.isUp() {
			return t.withhold()
		}
		t.link.alive()
	}
	return nil
}

func (t *tap) withhold() error {
	_, err := t.reader.Discard(t.passing)
	t.passing = 0
	return err
}
