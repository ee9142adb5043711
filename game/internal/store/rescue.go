package store

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/world/worldsave"
)

// CommitLast is Commit for a world that is about to close, and so has no next
// attempt. It checks the file, and spends the reserved space if it must. If it
// still fails, it writes the world outside the data folder, where the next
// OpenWorld finds it, and the error says so.
func (w *WorldFile) CommitLast() error {
	err := w.Commit()
	w.releaseSpace()
	if err != nil {
		err = w.Commit()
	}
	if err == nil {
		err = w.verify()
	}
	if err == nil {
		return nil
	}
	for _, path := range w.rescuePaths(w.savedDigest) {
		if w.entry.folder.writeWorld(path, w.records) == nil {
			return fmt.Errorf("%w\nThe world was written to %s instead. Keep that file: the next start takes it from there, and so does: hearthbond world restore %q %q",
				err, path, w.entry.name, path)
		}
	}
	return fmt.Errorf("%w\nNeither the home folder nor the temporary one could take the world, so the play since its last save is lost", err)
}

// rescuePaths are where a world goes that cannot be saved. The name stands for
// one world file in one state, so a world that has moved on since ignores it.
func (w *WorldFile) rescuePaths(savedDigest uint64) []string {
	origin, _ := filepath.Abs(w.entry.path) // without it, the digest still tells worlds apart
	id := sha256.Sum256(fmt.Append(nil, origin, savedDigest))
	name := fmt.Sprintf("hearthbond-%s-%x.world", w.entry.name, id[:6])
	var paths []string
	if home, err := os.UserHomeDir(); err == nil {
		paths = append(paths, filepath.Join(home, name))
	}
	return append(paths, filepath.Join(os.TempDir(), name))
}

// loadRescued replaces the records and save with those that CommitLast wrote
// elsewhere, and returns that file's path. It does nothing if there is none.
func (w *WorldFile) loadRescued(save *worldsave.Save) (string, error) {
	for _, path := range w.rescuePaths(w.records.digest()) {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		all, rescued, err := w.entry.readSave(path)
		if err != nil {
			return "", fmt.Errorf("the last play of %v is in %s, which %w; move it away to go on from the save before", w.entry, path, err)
		}
		// Anyone may write to the temporary folder, but only this world knows its secret.
		if rescued.Header.Spec.Secret == save.Header.Spec.Secret {
			w.records, *save = all, rescued
			w.repairs = append(w.repairs, fmt.Sprintf("The last play of %v could not be saved in its place, and is now taken back from %s.", w.entry, path))
			return path, nil
		}
	}
	return "", nil
}

func (w *WorldFile) reservePath() string {
	return filepath.Join(filepath.Dir(w.entry.path), "."+filepath.Base(w.entry.path)+".reserve")
}

// reserveSpace holds enough of the disk for CommitLast to write every record
// again. It is called again as the world grows. On a full disk it holds what it can.
func (w *WorldFile) reserveSpace() {
	const room = 1 << 20 // for the play since the disk filled
	file, err := w.entry.folder.disk.OpenFile(w.reservePath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return
	}
	defer file.Close()
	atomicfile.InheritOwner(file)
	w.mu.Lock()
	written := w.written
	w.mu.Unlock()
	if held, err := file.Stat(); err == nil && written != nil {
		_, _ = file.Write(make([]byte, max(0, written.Size()+room-held.Size())))
	}
}

func (w *WorldFile) releaseSpace() { os.Remove(w.reservePath()) }
