package store

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"fmt"
	"io"
	"os"

	"hearthbond/gameplay/core"
)

// A character file is characterMagic, the format in two bytes, and one sealed record.
const (
	characterMagic  = "hearthbond character\n"
	characterFormat = 1

	maxCharacterFile = 4 << 20
	// These keep all of one world's bonds within one message to its host.
	maxBondsInWorld = 48
	maxBondSize     = 256
)

type characterRecord struct {
	Name  string                 `cbor:"1,keyasint"` // as it was made
	Looks core.Looks             `cbor:"2,keyasint"`
	Seed  [ed25519.SeedSize]byte `cbor:"3,keyasint"` // of the identity's key
	Bonds []core.Bond            `cbor:"4,keyasint,omitempty"`
}

func encodeCharacter(record characterRecord) ([]byte, error) {
	sealed, err := seal(record)
	return append(binary.BigEndian.AppendUint16([]byte(characterMagic), characterFormat), sealed...), err
}

func readCharacter(e entry, path string) (characterRecord, error) {
	file, err := os.Open(path)
	if err != nil {
		return characterRecord{}, fmt.Errorf("cannot read %v: %w", e, err)
	}
	defer file.Close()
	contents, err := io.ReadAll(io.LimitReader(file, maxCharacterFile))
	if err != nil {
		return characterRecord{}, fmt.Errorf("cannot read %v: %w", e, err)
	}
	return decodeCharacter(e, contents)
}

func decodeCharacter(e entry, contents []byte) (characterRecord, error) {
	rest, ok := bytes.CutPrefix(contents, []byte(characterMagic))
	if !ok || len(rest) < 2 {
		return characterRecord{}, fmt.Errorf("%v %w (it is not a character file)", e, errDamaged)
	}
	if format := int(binary.BigEndian.Uint16(rest)); format > characterFormat {
		return characterRecord{}, e.newer(format, characterFormat)
	}
	record, err := unseal[characterRecord](rest[2:])
	if err != nil {
		return characterRecord{}, fmt.Errorf("%v %w (%w)", e, errDamaged, err)
	}
	return record, nil
}
