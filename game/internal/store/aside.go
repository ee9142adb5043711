package store

import (
	"fmt"
	"io"
	"os"
)

// unusedName returns the first path of the form PATH.MARK-N at which there is nothing.
func unusedName(path, mark string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%s-%d", path, mark, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// moveAside moves a file out of the way, and returns where it went.
func (f Folder) moveAside(path, mark string) (string, error) {
	kept := unusedName(path, mark)
	return kept, f.disk.Move(path, kept)
}

// copyAside keeps a copy of a file that is about to be replaced, and returns
// where. Unlike moveAside it leaves the file's owner, mode and links in place.
func (f Folder) copyAside(path, mark string) (string, error) {
	source, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer source.Close()
	kept := unusedName(path, mark)
	draft, err := f.disk.Create(kept)
	if err != nil {
		return "", err
	}
	defer draft.Discard()
	if _, err := io.Copy(draft, source); err != nil {
		return "", err
	}
	return kept, draft.Commit()
}
