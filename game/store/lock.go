package store

import (
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lock claims an entry, against this process too. The system frees the claim
// when a process dies, so none is ever stale.
func (e entry) lock() (*flock.Flock, error) {
	claim := lockFor(filepath.Join(filepath.Dir(e.path), fold(filepath.Base(e.path))))
	switch got, err := claim.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot open %v; is the data folder writable? %w", e, err)
	case !got:
		return nil, e.inUse()
	}
	return claim, nil
}

func lockFor(path string) *flock.Flock {
	return flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
}

// exclusively runs a short job on a file that several processes share.
func exclusively(path string, job func() error) error {
	claim := lockFor(path)
	if err := claim.Lock(); err != nil {
		return err
	}
	defer claim.Close()
	return job()
}
