package offheap

import "golang.org/x/sys/unix"

// preferHugePages spares random look-ups most of their page-table walks.
func preferHugePages(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // a refusal costs only speed
}
