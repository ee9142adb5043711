package store

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const hostKeyFormat = 1

type hostKeyRecord struct {
	Format int                    `cbor:"1,keyasint"`
	Seed   [ed25519.SeedSize]byte `cbor:"2,keyasint"`
}

// HostKey returns the key by which players know the hosts that run from this
// folder. It is made, and put on the disk, at the first call.
func (f Folder) HostKey() (ed25519.PrivateKey, error) {
	path := filepath.Join(f.worlds().dir, "host.key")
	var record hostKeyRecord
	err := exclusively(path, func() error {
		sealed, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			record.Format = hostKeyFormat
			rand.Read(record.Seed[:])
			if sealed, err = seal(record); err == nil {
				err = replaceWith(path, sealed)
			}
		}
		if err != nil {
			return err
		}
		if record, err = unseal[hostKeyRecord](sealed); err != nil {
			return fmt.Errorf("it %w; put a copy back, or delete it and tell your players to forget the old key", errDamaged)
		}
		if record.Format > hostKeyFormat {
			return fmt.Errorf("it %w; update the game", errNewer)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot use the host's key %s: %w", path, err)
	}
	return ed25519.NewKeyFromSeed(record.Seed[:]), nil
}
