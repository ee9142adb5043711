package launch

import (
	"hearthbond/game/internal/store"
	"hearthbond/scenes"
)

var saveKinds = [...]store.Kind{scenes.CharacterSave: store.CharacterSave, scenes.WorldSave: store.WorldSave}

// Rename renames a world or character.
func (l *Launcher) Rename(kind scenes.SaveKind, from, to string) error {
	return l.Folder.Rename(saveKinds[kind], from, to)
}

// Delete moves a world or character to the trash.
func (l *Launcher) Delete(kind scenes.SaveKind, name string) error {
	return l.Folder.Trash(saveKinds[kind], name)
}

// Deleted lists the worlds or characters in the trash, the latest first.
func (l *Launcher) Deleted(kind scenes.SaveKind) (deleted []scenes.DeletedSave) {
	for _, trashed := range l.Folder.Trashed(saveKinds[kind]) {
		deleted = append(deleted, scenes.DeletedSave(trashed))
	}
	return deleted
}

// Undelete takes a world or character out of the trash.
func (l *Launcher) Undelete(kind scenes.SaveKind, deleted scenes.DeletedSave) error {
	return l.Folder.Untrash(saveKinds[kind], store.Trashed(deleted))
}

// Backups lists a world's backups, the latest first.
func (l *Launcher) Backups(world string) ([]scenes.Backup, error) {
	saved, err := l.Folder.Backups(world)
	var backups []scenes.Backup
	for _, backup := range saved {
		backups = append(backups, scenes.Backup{ID: backup.ID, Made: backup.Made.Local()})
	}
	return backups, err
}

// Seed returns the seed that a world was made from.
func (l *Launcher) Seed(world string) (int64, error) {
	save, err := l.Folder.ReadWorld(world)
	return save.Header.Spec.Seed, err
}

// Restore puts a backup in a world's place. The world is backed up first, unless it cannot be read, when its file is only kept.
func (l *Launcher) Restore(world string, backup scenes.Backup) error {
	if _, unreadable := l.Folder.ReadWorld(world); unreadable == nil {
		if _, err := l.Folder.BackUpWorld(world); err != nil {
			return err
		}
	}
	_, err := l.Folder.RestoreWorld(world, backup.ID)
	return err
}
