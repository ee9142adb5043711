package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/textfile"
)

const knownHostsFormat = 1

var errHostChanged = errors.New("has another key than when you last joined it")

// knownHosts is a text file, so that a player can see it and mend it.
type knownHosts struct {
	Format int
	Host   []knownHost `comment:"The hosts that you have joined, the latest first. Delete an entry to accept a new key."`
}

type knownHost struct{ Address, Key string }

func (f Folder) knownHostsPath() string { return filepath.Join(f.ConfigDir(), "known_hosts.toml") }

// TrustHost remembers a host's key on the first visit, and on later ones fails
// if it is another. It is a wire.Trust.
func (f Folder) TrustHost(address string, key entity.Identity) error {
	return withLock(f.knownHostsPath(), func() error {
		hosts, err := f.readHosts()
		if err != nil {
			return err
		}
		i := slices.IndexFunc(hosts, func(h knownHost) bool { return strings.EqualFold(strings.TrimSpace(h.Address), address) })
		switch {
		case i >= 0 && !strings.EqualFold(strings.TrimSpace(hosts[i].Key), key.String()):
			return fmt.Errorf("the host at %s %w; if its owner expects that, delete its entry in %s", address, errHostChanged, f.knownHostsPath())
		case i == 0:
			return nil
		case i > 0:
			hosts = slices.Delete(hosts, i, i+1)
		}
		text, err := toml.Marshal(knownHosts{knownHostsFormat, slices.Insert(hosts, 0, knownHost{address, key.String()})})
		if err == nil {
			err = f.disk.Write(f.knownHostsPath(), text)
		}
		if err != nil && i < 0 { // for a host that is known, only the order of the list is at stake
			return fmt.Errorf("cannot note the host's key in %s; is the disk full or read-only? %w", f.knownHostsPath(), err)
		}
		return nil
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
	data, err := os.ReadFile(f.knownHostsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var known knownHosts
	if err == nil {
		text, notText := textfile.Decode(f.knownHostsPath(), data)
		if notText != nil {
			return nil, notText
		}
		known, err = parseKnownHosts(text)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s; mend it or delete it: %w", f.knownHostsPath(), err)
	}
	if known.Format > knownHostsFormat {
		return nil, fmt.Errorf("%s %w; update the game", f.knownHostsPath(), errNewer)
	}
	return known.Host, nil
}

// parseKnownHosts refuses what it does not understand: passing over a misspelt
// entry would accept any key for that host, and the next write would drop it.
func parseKnownHosts(text string) (known knownHosts, err error) {
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&known)
	if known.Format > knownHostsFormat {
		return known, nil
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		return known, fmt.Errorf("line %d: %w", line, fault)
	}
	if i := slices.IndexFunc(known.Host, func(h knownHost) bool { return h.Address == "" || h.Key == "" }); err == nil && i >= 0 {
		err = fmt.Errorf("host number %d needs both an Address and a Key", i+1)
	}
	return known, err
}
