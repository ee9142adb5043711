package store

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"hearthbond/gameplay/entity"
)

// Character is an open character file. Nobody else can open it until Close.
// It belongs to one goroutine at a time.
type Character struct {
	entry     entry
	lock      *flock.Flock
	record    characterRecord
	key       ed25519.PrivateKey
	recovered error
}

// CharacterInfo is what a list of characters shows of one.
type CharacterInfo struct {
	Name  string
	Looks entity.Looks
	// Played is when the character was last opened, saved or closed.
	Played time.Time
}

// Characters lists the characters by name, those in use included.
func (f Folder) Characters() ([]CharacterInfo, error) {
	names, err := f.characters().names()
	infos := make([]CharacterInfo, len(names))
	for i, name := range names {
		e := f.characters().entry(name)
		record, _, _ := e.characterFile().read() // one that cannot be read is listed too, and opening it says why
		infos[i] = CharacterInfo{Name: name, Looks: record.Looks}
		if file, err := os.Stat(e.path); err == nil {
			infos[i].Played = file.ModTime()
		}
	}
	return infos, err
}

// CreateCharacter makes a character with a new identity, which is on the disk
// before it returns. It fails if the name is taken.
func (f Folder) CreateCharacter(name string, looks entity.Looks) (*Character, error) {
	e, err := f.characters().find(name)
	if err != nil {
		return nil, err
	}
	if e.known {
		return nil, e.taken()
	}
	return lockCharacter(e, func(c *Character) error {
		if e.hasFile() {
			return e.taken()
		}
		record := characterRecord{Name: name, Looks: looks}
		rand.Read(record.Seed[:])
		return c.write(record)
	})
}

// OpenCharacter opens a character. It fails with ErrMissing, or if the file is in
// use, from a newer version or damaged. If the file is damaged or gone and its
// backup is whole, the backup takes its place: see Recovered.
func (f Folder) OpenCharacter(name string) (*Character, error) {
	e, err := f.characters().existing(name)
	if err != nil {
		return nil, err
	}
	return lockCharacter(e, func(c *Character) (err error) {
		c.record, c.recovered, err = e.characterFile().open()
		return err
	})
}

// DeleteCharacter removes a character that is not in use, and its backup.
func (f Folder) DeleteCharacter(name string) error {
	e, err := f.characters().existing(name)
	if err != nil {
		return err
	}
	lock, err := e.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := errors.Join(os.RemoveAll(e.path+backupSuffix), os.RemoveAll(e.path)); err != nil {
		return fmt.Errorf("cannot delete %v: %w", e, err)
	}
	return nil
}

func lockCharacter(e entry, load func(*Character) error) (*Character, error) {
	lock, err := e.lock()
	if err != nil {
		return nil, err
	}
	c := &Character{entry: e, lock: lock}
	if err := load(c); err != nil {
		lock.Close()
		return nil, err
	}
	c.markPlayed()
	c.key = ed25519.NewKeyFromSeed(c.record.Seed[:])
	return c, nil
}

func (c *Character) write(record characterRecord) error {
	if _, err := c.entry.characterFile().write(record); err != nil {
		return err
	}
	c.record = record
	return nil
}

// Recovered says what was wrong if the character was opened from its backup,
// for the player to be told. Otherwise it returns nil.
func (c *Character) Recovered() error { return c.recovered }

// Name returns the character's name, which is that of its file.
func (c *Character) Name() string { return c.entry.name }

// Looks returns how the character is drawn.
func (c *Character) Looks() entity.Looks { return c.record.Looks }

// Identity returns the character's public key.
func (c *Character) Identity() entity.Identity {
	return entity.Identity(c.key.Public().(ed25519.PublicKey))
}

// Sign signs a statement with the character's private key.
func (c *Character) Sign(statement []byte) []byte { return ed25519.Sign(c.key, statement) }

// Bonds returns the character's bonds in one world.
func (c *Character) Bonds(world entity.WorldID) []entity.Bond { return c.record.bondsIn(world) }

// SaveBond saves a bond, in place of any of the same world and kind.
func (c *Character) SaveBond(bond entity.Bond) error {
	record := c.record
	record.Bonds = slices.DeleteFunc(slices.Clone(record.Bonds), sameBond(bond))
	record.Bonds = append(record.Bonds, bond)
	if len(record.bondsIn(bond.World)) > maxBondsInWorld || len(bond.Kind)+len(bond.Signature) > maxBondSize {
		return fmt.Errorf("%v has no room for that bond", c.entry)
	}
	return c.write(record)
}

// Close lets others open the character. Everything is already saved.
func (c *Character) Close() error {
	c.markPlayed()
	return c.lock.Close()
}

// markPlayed ignores a failure, since only the order of a list hangs on it.
func (c *Character) markPlayed() { _ = os.Chtimes(c.entry.path, time.Time{}, time.Now()) }
