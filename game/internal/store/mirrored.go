package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"hearthbond/config/atomicfile"
)

const (
	backupSuffix    = ".backup"
	maxMirroredFile = 4 << 20
)

// mirroredFile is a small file that holds a private key, which cannot be made
// again, with a backup beside it. The caller holds a lock that covers both.
type mirroredFile[T any] struct {
	folder Folder
	// what names the file in messages.
	what, path string
	encode     func(T) ([]byte, error)
	// decode fails with errDamaged or errNewer, worded to follow what.
	decode func([]byte) (T, error)
	// supersedes reports whether writing record over old loses nothing.
	supersedes func(record, old T) bool
}

// read returns the file's record, or else the backup's and what is wrong with
// the file. It fails with ErrMissing if neither is there.
func (m mirroredFile[T]) read() (record T, fault, err error) {
	record, fault = m.readCopy(m.path)
	if !errors.Is(fault, errDamaged) && !errors.Is(fault, errDeleted) {
		return record, nil, fault
	}
	switch record, err = m.readCopy(m.path + backupSuffix); {
	case err == nil:
		return record, fault, nil
	case errors.Is(fault, errDeleted) && errors.Is(err, errDeleted):
		return record, nil, fmt.Errorf("%s %w", m.what, ErrMissing)
	case errors.Is(err, errDamaged) || errors.Is(err, errDeleted):
		err = fmt.Errorf("%w, and it has no whole backup; put a copy of your own at %s, or delete that and its %s to start again with a new key", fault, m.path, backupSuffix)
	}
	return record, nil, err
}

func (m mirroredFile[T]) readCopy(path string) (record T, err error) {
	contents, err := readSmallFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return record, fmt.Errorf("%s %w", m.what, errDeleted)
	case err != nil:
		return record, fmt.Errorf("cannot read %s; is the file readable by this user? %w", m.what, err)
	}
	if record, err = m.decode(contents); err != nil {
		return record, fmt.Errorf("%s %w", m.what, err)
	}
	return record, nil
}

func readSmallFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxMirroredFile))
}

// open is read that also brings both copies up to date. recovered is for the user to be told.
func (m mirroredFile[T]) open() (record T, recovered, err error) {
	record, fault, err := m.read()
	if err != nil {
		return record, nil, err
	}
	kept, err := m.write(record)
	switch {
	case fault == nil:
		return record, nil, nil // a full disk need not keep a whole file from being used
	case err != nil:
		return record, fmt.Errorf("%w; its backup was opened, but %w", fault, err), nil
	case len(kept) > 0:
		return record, fmt.Errorf("%w; its backup was opened, and the damaged file is kept as %s", fault, strings.Join(kept, " and ")), nil
	}
	return record, fmt.Errorf("%w; its backup was opened", fault), nil
}

// write replaces the file and then its backup, so one of them is always whole.
// It keeps a copy of either if the record does not supersede it, and returns where.
func (m mirroredFile[T]) write(record T) (kept []string, err error) {
	contents, err := m.encode(record)
	for _, path := range []string{m.path, m.path + backupSuffix} {
		old, readErr := readSmallFile(path)
		if err != nil || bytes.Equal(old, contents) {
			continue
		}
		if mark := m.worthKeeping(record, old); mark != "" && !errors.Is(readErr, fs.ErrNotExist) {
			var aside string
			aside, err = m.folder.copyAside(path, mark)
			kept = append(kept, aside)
		}
		if err == nil {
			atomicfile.RemoveDrafts(path)
			err = m.folder.disk.Write(path, contents)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save %s; is the disk full or read-only? %w", m.what, err)
	}
	return kept, nil
}

// worthKeeping returns the mark under which old contents are kept, or "" if record supersedes them.
func (m mirroredFile[T]) worthKeeping(record T, contents []byte) string {
	switch old, err := m.decode(contents); {
	case errors.Is(err, errDamaged):
		return "damaged"
	case err != nil || !m.supersedes(record, old):
		return "replaced"
	}
	return ""
}
