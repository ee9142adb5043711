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

	"hearthbond/gameplay/core"
)

const backupSuffix = ".backup"

// Character is an open character file. Nobody else can open it until Close.
// It belongs to one goroutine at a time.
type Character struct {
	entry     entry
	claim     *flock.Flock
	record    characterRecord
	key       ed25519.PrivateKey
	recovered error
}

// Portrait is what a list of characters shows of one.
type Portrait struct {
	Name  string
	Looks core.Looks
	// Played is when the character was last opened or saved.
	Played time.Time
}

// Characters lists the characters by name, those in use included.
func (f Folder) Characters() ([]Portrait, error) {
	names, err := f.characters().names()
	portraits := make([]Portrait, len(names))
	for i, name := range names {
		c := Character{entry: f.characters().entry(name)}
		_ = c.read() // one that cannot be read is listed too, and opening it says why
		portraits[i] = Portrait{Name: name, Looks: c.record.Looks}
		if file, err := os.Stat(c.entry.path); err == nil {
			portraits[i].Played = file.ModTime()
		}
	}
	return portraits, err
}

// CreateCharacter makes a character with a new identity, which is on the disk
// before it returns. It fails if the name is taken.
func (f Folder) CreateCharacter(name string, looks core.Looks) (*Character, error) {
	e, err := f.characters().find(name)
	if err != nil {
		return nil, err
	}
	if e.exists {
		return nil, e.taken()
	}
	return claimCharacter(e, func(c *Character) error {
		if _, err := os.Lstat(e.path); err == nil {
			return e.taken()
		}
		// A backup without its file may be all that is left of a namesake.
		if _, err := setAside(e.path+backupSuffix, "orphaned"); err != nil && !errors.Is(err, os.ErrNotExist) {
			return e.unsaved(err)
		}
		record := characterRecord{Name: name, Looks: looks}
		rand.Read(record.Seed[:])
		return c.write(record)
	})
}

// OpenCharacter opens a character. It fails with ErrMissing, or if the file is in
// use, from a newer version or damaged. A damaged file with a whole backup is
// set aside, and the backup takes its place: see Recovered.
func (f Folder) OpenCharacter(name string) (*Character, error) {
	e, err := f.characters().existing(name)
	if err != nil {
		return nil, err
	}
	return claimCharacter(e, func(c *Character) error {
		if err := c.read(); err != nil || c.recovered == nil {
			return err
		}
		kept, err := copyAside(e.path, "damaged")
		if err != nil {
			return errors.Join(c.recovered, err)
		}
		c.recovered = fmt.Errorf("%w; its backup was opened, and the damaged file is kept as %s", c.recovered, kept)
		return c.write(c.record)
	})
}

// DeleteCharacter removes a character that is not in use, and its backup.
func (f Folder) DeleteCharacter(name string) error {
	e, err := f.characters().existing(name)
	if err != nil {
		return err
	}
	claim, err := e.lock()
	if err != nil {
		return err
	}
	defer claim.Close()
	if err := errors.Join(os.RemoveAll(e.path+backupSuffix), os.Remove(e.path)); err != nil {
		return fmt.Errorf("cannot delete %v: %w", e, err)
	}
	return nil
}

func claimCharacter(e entry, load func(*Character) error) (*Character, error) {
	claim, err := e.lock()
	if err != nil {
		return nil, err
	}
	c := &Character{entry: e, claim: claim}
	if err := load(c); err != nil {
		claim.Close()
		return nil, err
	}
	_ = os.Chtimes(e.path, time.Time{}, time.Now()) // only the order of a list hangs on it
	c.key = ed25519.NewKeyFromSeed(c.record.Seed[:])
	return c, nil
}

// read fills in the record, from the backup if the file is damaged.
func (c *Character) read() (err error) {
	if c.record, err = readCharacter(c.entry, c.entry.path); !errors.Is(err, errDamaged) {
		return err
	}
	backup, backupErr := readCharacter(c.entry, c.entry.path+backupSuffix)
	if backupErr != nil {
		return fmt.Errorf("%w, and it has no whole backup; put a copy of your own at %s", err, c.entry.path)
	}
	c.record, c.recovered = backup, err
	return nil
}

// write replaces the file and then its backup, so one of them is always whole.
func (c *Character) write(record characterRecord) error {
	contents, err := encodeCharacter(record)
	for _, path := range []string{c.entry.path, c.entry.path + backupSuffix} {
		if err == nil {
			err = replaceWith(path, contents)
		}
	}
	if err != nil {
		return c.entry.unsaved(err)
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
func (c *Character) Looks() core.Looks { return c.record.Looks }

// Identity returns the character's public key.
func (c *Character) Identity() core.Identity {
	return core.Identity(c.key.Public().(ed25519.PublicKey))
}

// Sign signs a statement with the character's private key.
func (c *Character) Sign(statement []byte) []byte { return ed25519.Sign(c.key, statement) }

// Bonds returns the character's bonds in one world.
func (c *Character) Bonds(world core.WorldID) []core.Bond {
	return slices.DeleteFunc(slices.Clone(c.record.Bonds), func(b core.Bond) bool { return b.World != world })
}

// Keep saves a bond, in place of any of the same world and kind.
func (c *Character) Keep(bond core.Bond) error {
	record := c.record
	record.Bonds = slices.DeleteFunc(slices.Clone(record.Bonds), func(b core.Bond) bool {
		return b.World == bond.World && b.Kind == bond.Kind
	})
	record.Bonds = append(record.Bonds, bond)
	if len(c.Bonds(bond.World)) >= maxBondsInWorld || len(bond.Kind)+len(bond.Seal) > maxBondSize {
		return fmt.Errorf("%v has no room for that bond", c.entry)
	}
	return c.write(record)
}

// Close lets others open the character. Everything is already saved.
func (c *Character) Close() error { return c.claim.Close() }
