package scenes

import "time"

// Saves is the keeping of the player's worlds and characters. Nothing that it does loses anything.
type Saves interface {
	// Rename and Delete refuse a save that is in use. Rename also refuses a name that is taken.
	Rename(kind SaveKind, from, to string) error
	Delete(kind SaveKind, name string) error
	// Deleted lists what Undelete can bring back, the latest first.
	Deleted(SaveKind) []DeletedSave
	Undelete(SaveKind, DeletedSave) error

	// Backups lists those of a world, the latest first.
	Backups(world string) ([]Backup, error)
	// Seed reads a world, and may block.
	Seed(world string) (int64, error)
	// Restore puts a backup in a world's place, after backing up the world as it is. It may block.
	Restore(world string, backup Backup) error
}

// SaveKind says whether a save is a world or a character.
type SaveKind uint8

// The kinds.
const (
	CharacterSave SaveKind = iota
	WorldSave
)

// DeletedSave is a world or character that has been deleted.
type DeletedSave struct {
	ID   int
	Name string
	When time.Time
}

// Backup is a world as it was at a time.
type Backup struct {
	ID   string
	Made time.Time
}
