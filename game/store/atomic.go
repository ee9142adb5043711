package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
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
