package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"hearthbond/config/atomicfile"
)

// lockTimeout is how long to wait for another process to finish a short job on a file.
const lockTimeout = 5 * time.Second

// lock reserves an entry, against this process too. The system frees the lock
// when a process dies, so none is ever stale.
func (e entry) lock() (*flock.Flock, error) {
	lock := lockFor(filepath.Join(filepath.Dir(e.path), fold(filepath.Base(e.path))))
	switch got, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot open %v; is the data folder writable? %w", e, err)
	case !got:
		return nil, e.inUse()
	}
	return lock, nil
}

// lockFor makes the lock's file itself, so that it has its folder's owner. Taking the lock reports any failure.
func lockFor(path string) *flock.Flock {
	path = filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
	_ = atomicfile.MkdirAll(filepath.Dir(path))
	if file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		atomicfile.InheritOwner(file)
		file.Close()
	}
	return flock.New(path)
}

// withLock runs a short job on a file that several processes share.
func withLock(path string, job func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := lockFor(path)
	switch _, err := lock.TryLockContext(ctx, 10*time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%s %w by another game or server; try again", path, errInUse)
	case err != nil:
		return fmt.Errorf("cannot lock %s; is its folder writable? %w", path, err)
	}
	defer lock.Close()
	return job()
}
