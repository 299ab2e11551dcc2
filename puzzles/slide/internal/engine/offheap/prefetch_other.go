//go:build !amd64 && !arm64

package offheap

// PrefetchFour does nothing on this processor.
func PrefetchFour(*uint64, *[4]uint32) {}

// Prefetch does nothing on this processor.
func Prefetch(*uint64, []uint64) {}
