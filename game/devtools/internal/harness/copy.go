package harness

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// CopyDataFolder copies the settings, worlds and characters of a data folder,
// and only reads the original.
func CopyDataFolder(from, to string) error {
	found := false
	for _, part := range []string{"config", "worlds", "characters"} {
		if _, err := os.Stat(filepath.Join(from, part)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		found = true
		if err := copyTree(filepath.Join(from, part), filepath.Join(to, part)); err != nil {
			return fmt.Errorf("cannot copy the data folder: %w", err)
		}
	}
	if !found {
		return fmt.Errorf("%s is not a data folder; name the one that holds config, worlds and characters", from)
	}
	return nil
}

// copyTree keeps times of change. Unlike os.CopyFS it follows links, since play
// would write through a copied link into the original.
func copyTree(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return errors.Join(copyFile(from, to), os.Chtimes(to, time.Time{}, info.ModTime()))
	}
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := copyTree(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
