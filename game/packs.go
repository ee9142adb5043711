package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hearthbond/game/internal/packs"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content"
)

// CheckPacks loads some packs together, and returns every fault or prints what each
// adds and changes. One that is no path here is looked for among those that are installed.
func (a App) CheckPacks(dirs []string) error {
	defer a.ShowProgress("Checking the packs")()
	var read []*content.Pack
	var unreadable error
	for _, dir := range dirs {
		if pack, err := packs.Read(a.findPack(dir)); err != nil {
			unreadable = errors.Join(unreadable, err)
		} else {
			read = append(read, pack)
		}
	}
	slices.SortFunc(read, packs.Compare)
	defs, faults := content.Load(read...)
	if faults == nil {
		faults = defs.CheckTranslations()
	}
	if faults != nil {
		faults = fmt.Errorf("the check found faults:\n%w", faults)
	}
	if err := errors.Join(unreadable, faults); err != nil {
		return err
	}
	for _, pack := range read {
		fmt.Fprint(a.Out, packs.Describe(defs, pack))
	}
	return nil
}

func (a App) findPack(dir string) string {
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) && dir == filepath.Base(dir) {
		if folder, err := store.OpenFolder(a.Data); err == nil {
			return filepath.Join(folder.PacksDir(), dir)
		}
	}
	return dir
}

// NewPack installs a commented pack to start from.
func (a App) NewPack(name string) error {
	folder, err := store.OpenFolder(a.Data)
	if err != nil {
		return err
	}
	dir, err := packs.New(folder.PacksDir(), name)
	if err == nil {
		fmt.Fprintf(a.Out, "Made the pack %s\nEdit its %s, and then run: hearthbond pack check %q\n", dir, content.ManifestFile, name)
	}
	return err
}
