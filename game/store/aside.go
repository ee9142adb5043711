package store

import (
	"fmt"
	"io"
	"os"
)

// unusedName returns a path beside path, marked with a word, at which there is nothing.
func unusedName(path, mark string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%s-%d", path, mark, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// setAside moves a file out of the way, and returns where it went.
func setAside(path, mark string) (string, error) {
	kept := unusedName(path, mark)
	return kept, os.Rename(path, kept)
}

// copyAside keeps a copy of a file that is about to be replaced, and returns
// where. Moving it would leave a moment with no file, in which a crash would
// make room for a new one of the same name.
func copyAside(path, mark string) (string, error) {
	kept := unusedName(path, mark)
	return kept, copyFile(path, kept)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return replace(to, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
}
