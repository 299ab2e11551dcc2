// Package room tells how much memory and disk the process can count on.
package room

import "os"

// Memory gives the bytes that are free. On Linux it minds a container's limit.
func Memory() (uint64, error) { return freeMemory() }

// Disk gives the bytes that are free in dir, which it makes if need be.
func Disk(dir string) (uint64, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	return freeDisk(dir)
}
