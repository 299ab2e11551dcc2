package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// formatVersion is that of the file and of each record in it.
const formatVersion = 1

// The ways in which a record can be out of reach.
var (
	ErrNotFound = errors.New("no such record")
	ErrDamaged  = errors.New("damaged record")
)

// A record is the format version, the CRC-32 of its body, and the body.
const headerSize = 5

func wrapRecord(_ place, body []byte) []byte {
	value := append(make([]byte, 0, headerSize+len(body)), formatVersion)
	return append(binary.BigEndian.AppendUint32(value, crc32.ChecksumIEEE(body)), body...)
}

func unwrapRecord(_ place, value []byte) ([]byte, error) {
	if len(value) < headerSize || value[0] != formatVersion ||
		binary.BigEndian.Uint32(value[1:]) != crc32.ChecksumIEEE(value[headerSize:]) {
		return nil, ErrDamaged
	}
	return value[headerSize:], nil
}
