package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// untouched reports whether the path still leads to the file of the last write,
// and nothing is known to have changed it.
func (w *WorldFile) untouched() bool { return w.damage == nil && stillIs(w.entry.path, w.written) }

func stillIs(path string, was fs.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(now, was) && now.Size() == was.Size() && now.ModTime().Equal(was.ModTime())
}

// statOpen is os.Stat for a result that is kept. On Windows, os.Stat leaves a
// file's identity to be looked up later, by a path that may by then lead elsewhere.
func statOpen(path string) (fs.FileInfo, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Stat()
}

// repair writes the whole world from memory, and keeps what was at its path.
func (w *WorldFile) repair() error {
	_ = w.closeDB() // its file is given up, and Windows could not rename it while open
	folder, path := w.entry.folder, w.entry.path
	if !stillIs(path, w.spent) {
		incident, err := w.keepChangedFile()
		if err != nil {
			return err
		}
		if incident != "" {
			w.repairs = append(w.repairs, incident+" The world is written again from memory, so no play is lost.")
		}
	}
	w.written, w.damage = nil, nil
	w.spent, _ = statOpen(path) // nil if there is no file
	if err := folder.writeWorld(path, w.records); err != nil {
		return err
	}
	w.spent, _ = statOpen(path)
	db, err := folder.openForWriting(path)
	if err != nil {
		return err
	}
	if w.written, err = statOpen(path); err != nil {
		return errors.Join(err, db.Close())
	}
	w.db, w.spent = db, nil
	return nil
}

// keepChangedFile sets aside what someone or something has made of the world's
// file, and says what happened. It says nothing if only the file's time changed.
func (w *WorldFile) keepChangedFile() (incident string, err error) {
	e := w.entry
	now, err := os.Stat(e.path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && w.written == nil:
		return "", nil // it is new, or its loss has been reported
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Sprintf("The file of %v was deleted or moved.", e), nil
	case err != nil:
		return "", err
	case !os.SameFile(now, w.written):
		kept, err := e.folder.moveAside(e.path, "replaced")
		return fmt.Sprintf("The file of %v was replaced by another, which is kept as %s.", e, kept), err
	}
	fault := w.damage
	if fault == nil {
		fault = w.readBack()
	}
	switch {
	case fault == nil:
		return "", nil
	case errors.Is(fault, errDamaged):
		kept, err := e.folder.copyAside(e.path, "damaged")
		return fmt.Sprintf("The file of %v %v, and is kept as %s.", e, fault, kept), err
	}
	kept, err := e.folder.copyAside(e.path, "replaced")
	return fmt.Sprintf("The file of %v was overwritten by another, which is kept as %s.", e, kept), err
}

var errOtherSave = errors.New("holds another save")

// readBack returns nil if the file holds the last commit, on sound pages.
func (w *WorldFile) readBack() error {
	found, err := w.entry.scan(w.entry.path, forward)
	if err != nil {
		return err
	}
	return found.holds(w.savedDigest)
}

// holds returns nil if the scan found the save with a digest, on sound pages.
func (s scan) holds(digest uint64) error {
	all, err := s.verified()
	switch {
	case err != nil:
		return err
	case all.digest() != digest:
		return errOtherSave
	}
	return damage(s.pageFault)
}

// verify reads the file back after a commit, and repairs it if need be. That
// finds damage which, like a failing disk's, leaves the file's time as it was.
// Commits wait only while the file is copied, unless it needs repair.
func (w *WorldFile) verify() error {
	w.mu.Lock()
	written, digest := w.written, w.savedDigest
	contents, _, fault := readWorldFile(w.entry.path)
	w.mu.Unlock()

	var found scan
	if fault == nil {
		found, fault = w.entry.scanCopy(contents, forward)
	}
	if fault == nil {
		fault = found.holds(digest)
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	// A commit may have repaired it meanwhile, which makes it another file.
	if os.SameFile(written, w.written) && (errors.Is(fault, errDamaged) || errors.Is(fault, errOtherSave)) {
		w.damage = fault
	}
	return w.commit()
}

// TakeRepairs returns, in sentences for the host's admins, what has been found
// wrong with the file since the last call, and what was done about it.
func (w *WorldFile) TakeRepairs() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	repairs := w.repairs
	w.repairs = nil
	return repairs
}
