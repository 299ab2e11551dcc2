package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// The ways in which a record can be out of reach.
var (
	ErrNotFound = errors.New("no such record")
	ErrDamaged  = errors.New("damaged record")
)

// A stored value is a checksum of the record's place and body, and then the body. An empty
// body marks a record that was found damaged: it reads as damaged, in a file that is sound.
const checksumSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(at place, body []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(at.bucket), castagnoli, at.key), castagnoli, body)
}

func wrapRecord(at place, body []byte) []byte {
	value := make([]byte, 0, checksumSize+len(body))
	return append(binary.BigEndian.AppendUint32(value, checksum(at, body)), body...)
}

func storedChecksum(value []byte) uint32 {
	if len(value) < checksumSize {
		return 0
	}
	return binary.BigEndian.Uint32(value)
}

func isIntact(at place, value []byte) bool {
	return len(value) >= checksumSize && storedChecksum(value) == checksum(at, value[checksumSize:])
}

func unwrapRecord(at place, value []byte) ([]byte, error) {
	if !isIntact(at, value) || len(value) == checksumSize {
		return nil, ErrDamaged
	}
	return value[checksumSize:], nil
}
