//go:build amd64 || arm64

package offheap

// These are in assembly because a load in Go would hold up the instructions behind it.

// PrefetchFour starts to bring four bits into the cache, given their numbers from words on.
//
//go:noescape
func PrefetchFour(words *uint64, entries *[4]uint32)

// Prefetch is PrefetchFour for any number of bits in a block of any size.
//
//go:noescape
func Prefetch(words *uint64, entries []uint64)
