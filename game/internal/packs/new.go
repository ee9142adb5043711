package packs

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hearthbond/config/atomicfile"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
)

//go:embed starter
var starter embed.FS

// New makes a commented pack to start from, in dir, and returns its folder. It overwrites nothing.
func New(dir, name string) (string, error) {
	if err := store.CheckName(name); err != nil {
		return "", fmt.Errorf("a pack cannot be called %q: %w", name, err)
	}
	entries, _ := visibleEntries(dir) // a folder that cannot be listed fails below
	for _, other := range entries {
		if strings.EqualFold(other, name) {
			return "", fmt.Errorf("%s already exists; choose another name", filepath.Join(dir, other))
		}
	}
	folder := filepath.Join(dir, name)
	if err := os.Mkdir(folder, 0o755); err != nil {
		return "", fmt.Errorf("cannot make the pack: %w", err)
	}
	if err := writeStarter(folder, name); err != nil {
		return "", errors.Join(fmt.Errorf("cannot make the pack: %w", err), os.RemoveAll(folder))
	}
	return folder, nil
}

func writeStarter(folder, name string) error {
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	if err := os.CopyFS(folder, files); err != nil {
		return err
	}
	manifest, err := fs.ReadFile(files, content.ManifestFile)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(folder, content.ManifestFile), bytes.Replace(manifest, []byte(`"NAME"`), []byte(strconv.Quote(name)), 1))
}
