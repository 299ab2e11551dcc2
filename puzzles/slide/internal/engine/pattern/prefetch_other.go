//go:build !amd64 && !arm64

package pattern

func prefetch(*uint64, *[4]uint32) {}
