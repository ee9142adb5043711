package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// draftSuffix marks a file that is still being written. Nothing reads one.
const draftSuffix = ".draft"

// replace puts a new file at path, so that a crash leaves the old one or the
// new one and nothing between. The caller holds a lock that covers path.
func replace(path string, write func(io.Writer) error) error {
	draft, err := os.OpenFile(path+draftSuffix, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		os.Remove(draft.Name())
		return err
	}
	return publish(draft.Name(), path)
}

func replaceWith(path string, contents []byte) error {
	return replace(path, func(w io.Writer) error {
		_, err := w.Write(contents)
		return err
	})
}

// publish gives a finished draft its real name.
func publish(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		os.Remove(draft)
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // Windows and some file systems cannot, and do not need to
		dir.Close()
	}
	return nil
}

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
