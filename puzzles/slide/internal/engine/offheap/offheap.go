// Package offheap allocates big blocks outside Go's heap. The collector lets garbage grow as
// large as the live heap, so a table held there would cost twice its size.
package offheap

import "unsafe"

// Block is zeroed memory. Nothing frees it but Free, and it must not be used afterwards.
type Block struct{ Words []uint64 }

const wordBytes = 8

// New allocates a block of at least one word.
func New(words int) (Block, error) {
	memory, err := allocate(words * wordBytes)
	if err != nil {
		return Block{}, err
	}
	return Block{Words: unsafe.Slice((*uint64)(unsafe.Pointer(&memory[0])), words)}, nil
}

// Bytes is the same memory as Words.
func (b Block) Bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&b.Words[0])), len(b.Words)*wordBytes)
}

// Free returns the memory to the system.
func (b Block) Free() { release(b.Bytes()) }
