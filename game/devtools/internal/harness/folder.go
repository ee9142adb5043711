package harness

import (
	"errors"
	"fmt"
	"os"

	"hearthbond/config/atomicfile"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/entity"
)

// TempFolder makes an empty data folder, named for a tool. Saves there do not wait for the disk. The caller removes it.
func TempFolder(tool string) (store.Folder, error) {
	dir, err := os.MkdirTemp("", "hearthbond-"+tool+"-")
	if err != nil {
		return store.Folder{}, fmt.Errorf("there is no room for a temporary data folder: %w", err)
	}
	folder, err := store.OpenFolder(dir)
	if err != nil {
		return store.Folder{}, errors.Join(err, os.RemoveAll(dir))
	}
	return folder.WithFS(atomicfile.Volatile()), nil
}

// Character opens a character of a data folder, or makes one with the given looks.
func Character(folder store.Folder, name string, looks entity.Looks) (*store.Character, error) {
	character, err := folder.OpenCharacter(name)
	if errors.Is(err, store.ErrMissing) {
		return folder.CreateCharacter(name, looks)
	}
	return character, err
}
