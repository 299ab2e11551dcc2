//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
)

// inheritOwner gives a file that root made to the owner of the folder that holds
// the database. Otherwise "sudo bot restore" would lock the service's user out.
func inheritOwner(file, database string) {
	folder, err := os.Stat(filepath.Dir(database))
	if err != nil || os.Geteuid() != 0 {
		return
	}
	if owner, ok := folder.Sys().(*syscall.Stat_t); ok {
		_ = os.Lchown(file, int(owner.Uid), int(owner.Gid)) // not every file system has owners
	}
}
