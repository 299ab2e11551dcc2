//go:build unix

package offheap

import (
	"fmt"

	"golang.org/x/sys/unix"
)

func allocate(size int) ([]byte, error) {
	memory, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return nil, fmt.Errorf("allocate %d MB: %w", size>>20, err)
	}
	preferHugePages(memory)
	return memory, nil
}

func release(memory []byte) {
	_ = unix.Munmap(memory) // fails only for memory that allocate did not give
}
