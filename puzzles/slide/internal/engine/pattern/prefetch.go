//go:build amd64 || arm64

package pattern

// prefetch starts to bring four entries into the cache. It is in assembly because a load in Go
// would hold up the instructions behind it.
//
//go:noescape
func prefetch(words *uint64, entries *[4]uint32)
