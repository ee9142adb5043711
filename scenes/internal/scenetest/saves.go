package scenetest

import (
	"errors"
	"slices"

	"hearthbond/scenes"
)

func (f *Fake) add(kind scenes.SaveKind, name string) {
	if kind == scenes.WorldSave {
		f.SavedWorlds = append(f.SavedWorlds, scenes.World{Name: name})
	} else {
		f.SavedCharacters = append(f.SavedCharacters, scenes.Character{Name: name})
	}
}

func (f *Fake) remove(kind scenes.SaveKind, name string) {
	if kind == scenes.WorldSave {
		f.SavedWorlds = slices.DeleteFunc(f.SavedWorlds, func(w scenes.World) bool { return w.Name == name })
	} else {
		f.SavedCharacters = slices.DeleteFunc(f.SavedCharacters, func(c scenes.Character) bool { return c.Name == name })
	}
}

// Rename implements [scenes.Saves].
func (f *Fake) Rename(kind scenes.SaveKind, from, to string) error {
	if to == "" {
		return errors.New("a name needs at least one letter")
	}
	f.remove(kind, from)
	f.add(kind, to)
	return nil
}

// Delete implements [scenes.Saves].
func (f *Fake) Delete(kind scenes.SaveKind, name string) error {
	f.remove(kind, name)
	f.Trash[kind] = append(f.Trash[kind], scenes.DeletedSave{Name: name})
	return nil
}

// Deleted implements [scenes.Saves].
func (f *Fake) Deleted(kind scenes.SaveKind) []scenes.DeletedSave { return slices.Clone(f.Trash[kind]) }

// Undelete implements [scenes.Saves].
func (f *Fake) Undelete(kind scenes.SaveKind, deleted scenes.DeletedSave) error {
	f.add(kind, deleted.Name)
	f.Trash[kind] = slices.DeleteFunc(f.Trash[kind], func(other scenes.DeletedSave) bool { return other == deleted })
	return nil
}

// Backups implements [scenes.Saves].
func (f *Fake) Backups(string) ([]scenes.Backup, error) { return f.SavedBackups, nil }

// Seed implements [scenes.Saves]. Every world has the longest that there is.
func (*Fake) Seed(string) (int64, error) { return -1 << 63, nil }

// Restore implements [scenes.Saves].
func (f *Fake) Restore(_ string, backup scenes.Backup) error {
	f.Restored = append(f.Restored, backup)
	return nil
}
