//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner does as much as this user may: only root can give a file away, but
// a member of a group can keep the group.
func copyOwner(file *os.File, from fs.FileInfo) {
	owner := from.Sys().(*syscall.Stat_t)
	if file.Chown(int(owner.Uid), int(owner.Gid)) != nil {
		_ = file.Chown(-1, int(owner.Gid))
	}
}
