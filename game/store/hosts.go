package store

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/core"
)

const (
	hostKeyFormat    = 1
	knownHostsFormat = 1
)

// ErrHostChanged is the failure of TrustHost for a host with another key than before.
var ErrHostChanged = errors.New("has another key than when you last joined it")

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
			return fmt.Errorf("it %w; put a copy back, or delete it and tell your players to forget the old key", ErrDamaged)
		}
		if record.Format > hostKeyFormat {
			return fmt.Errorf("it %w; update the game", ErrNewer)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot use the host's key %s: %w", path, err)
	}
	return ed25519.NewKeyFromSeed(record.Seed[:]), nil
}

// knownHosts is a text file, so that a player can see it and mend it.
type knownHosts struct {
	Format int
	Host   []knownHost `comment:"The hosts that you have joined, the latest first. Delete an entry to accept a new key."`
}

type knownHost struct{ Address, Key string }

func (f Folder) knownHostsPath() string { return filepath.Join(f.ConfigDir(), "known_hosts.toml") }

// TrustHost remembers a host's key on the first visit, and on later ones fails
// with ErrHostChanged if it is another. It is a wire.Trust.
func (f Folder) TrustHost(address string, key core.Identity) error {
	return exclusively(f.knownHostsPath(), func() error {
		hosts, err := f.readHosts()
		if err != nil {
			return err
		}
		switch i := slices.IndexFunc(hosts, func(h knownHost) bool { return strings.EqualFold(h.Address, address) }); {
		case i >= 0 && hosts[i].Key != key.String():
			return fmt.Errorf("the host at %s %w; if its owner expects that, delete its entry in %s", address, ErrHostChanged, f.knownHostsPath())
		case i == 0:
			return nil
		case i > 0:
			hosts = slices.Delete(hosts, i, i+1)
		}
		text, err := toml.Marshal(knownHosts{knownHostsFormat, slices.Insert(hosts, 0, knownHost{address, key.String()})})
		if err != nil {
			return err
		}
		return replaceWith(f.knownHostsPath(), text)
	})
}

// RecentHosts returns the addresses that have been joined, the latest first.
func (f Folder) RecentHosts() ([]string, error) {
	hosts, err := f.readHosts()
	addresses := make([]string, len(hosts))
	for i, host := range hosts {
		addresses[i] = host.Address
	}
	return addresses, err
}

func (f Folder) readHosts() ([]knownHost, error) {
	text, err := os.ReadFile(f.knownHostsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var known knownHosts
	if err == nil {
		err = toml.Unmarshal(text, &known)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s; mend it or delete it: %w", f.knownHostsPath(), err)
	}
	if known.Format > knownHostsFormat {
		return nil, fmt.Errorf("%s %w; update the game", f.knownHostsPath(), ErrNewer)
	}
	return known.Host, nil
}
