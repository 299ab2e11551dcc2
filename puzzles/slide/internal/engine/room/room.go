// Package room tells whether the machine has memory and disk to spare.
package room

import (
	"fmt"
	"os"
)

const megabyte = 1_000_000

// Check says why the process cannot count on so many bytes of memory, and of disk in dir.
// It makes dir if need be. With an empty dir it checks the memory alone.
func Check(memory uint64, dir string, disk uint64) error {
	free, err := freeMemory()
	if err != nil {
		return fmt.Errorf("cannot tell how much memory is free: %w", err)
	}
	if free < memory {
		return fmt.Errorf("%d MB of memory is free, and %d MB is wanted", free/megabyte, memory/megabyte)
	}
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	if free, err = freeDisk(dir); err != nil {
		return fmt.Errorf("cannot tell how much disk is free: %w", err)
	}
	if free < disk {
		return fmt.Errorf("%d MB of disk is free in %s, and %d MB is wanted", free/megabyte, dir, disk/megabyte)
	}
	return nil
}
