package store

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
)

const hostKeyFormat = 1

type hostKeyRecord struct {
	Format int                    `cbor:"1,keyasint"`
	Seed   [ed25519.SeedSize]byte `cbor:"2,keyasint"`
}

func decodeHostKey(sealed []byte) (hostKeyRecord, error) {
	record, err := unseal[hostKeyRecord](sealed)
	switch {
	case err != nil:
		return record, fmt.Errorf("%w (%w)", errDamaged, err)
	case record.Format > hostKeyFormat:
		return record, newerFormat(record.Format, hostKeyFormat)
	}
	return record, nil
}

// HostKey returns the key by which players know the hosts that run from this
// folder. It is made, and put on the disk, at the first call.
func (f Folder) HostKey() (ed25519.PrivateKey, error) {
	file := mirroredFile[hostKeyRecord]{
		folder: f, what: "the host's key", path: filepath.Join(f.worlds().dir, "host.key"),
		encode: seal[hostKeyRecord], decode: decodeHostKey,
		supersedes: func(record, old hostKeyRecord) bool { return record == old },
	}
	var record hostKeyRecord
	var recovered error
	err := withLock(file.path, func() (err error) {
		if record, recovered, err = file.open(); !errors.Is(err, ErrMissing) {
			return err
		}
		record.Format = hostKeyFormat
		rand.Read(record.Seed[:])
		if _, err = file.write(record); err == nil {
			f.log.Info("made a new host key; if players know this host by an earlier one, put that file back", "path", file.path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if recovered != nil {
		f.log.Warn(recovered.Error())
	}
	return ed25519.NewKeyFromSeed(record.Seed[:]), nil
}
