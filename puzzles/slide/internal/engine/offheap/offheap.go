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

// Slice gives a block with room for n values, which must hold no pointers, and that memory as a slice.
func Slice[T comparable](n int) (Block, []T, error) {
	var value T
	b, err := New(n*int(unsafe.Sizeof(value))/wordBytes + 1)
	if err != nil {
		return Block{}, nil, err
	}
	return b, unsafe.Slice((*T)(unsafe.Pointer(&b.Words[0])), n), nil
}
