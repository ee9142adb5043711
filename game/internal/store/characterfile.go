package store

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"fmt"
	"slices"

	"hearthbond/gameplay/entity"
)

// A character file is characterMagic, the format in two bytes, and one sealed record.
const (
	characterMagic  = "hearthbond character\n"
	characterFormat = 1

	// These keep all of one world's bonds within one message to its host.
	maxBondsInWorld = 48
	maxBondSize     = 256
)

type characterRecord struct {
	Name  string                 `cbor:"1,keyasint"` // as it was made
	Looks entity.Looks           `cbor:"2,keyasint"`
	Seed  [ed25519.SeedSize]byte `cbor:"3,keyasint"` // of the identity's key
	Bonds []entity.Bond          `cbor:"4,keyasint,omitempty"`
}

func encodeCharacter(record characterRecord) ([]byte, error) {
	sealed, err := seal(record)
	return append(binary.BigEndian.AppendUint16([]byte(characterMagic), characterFormat), sealed...), err
}

func decodeCharacter(contents []byte) (characterRecord, error) {
	rest, ok := bytes.CutPrefix(contents, []byte(characterMagic))
	if !ok || len(rest) < 2 {
		return characterRecord{}, fmt.Errorf("%w (it is not a character file)", errDamaged)
	}
	if format := int(binary.BigEndian.Uint16(rest)); format > characterFormat {
		return characterRecord{}, newerFormat(format, characterFormat)
	}
	record, err := unseal[characterRecord](rest[2:])
	if err != nil {
		return characterRecord{}, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	return record, nil
}

func (r characterRecord) bondsIn(world entity.WorldID) []entity.Bond {
	return slices.DeleteFunc(slices.Clone(r.Bonds), func(b entity.Bond) bool { return b.World != world })
}

// supersedes reports whether r has the key and all the bonds of old.
func (r characterRecord) supersedes(old characterRecord) bool {
	lacks := func(bond entity.Bond) bool { return !slices.ContainsFunc(r.Bonds, sameBond(bond)) }
	return r.Seed == old.Seed && !slices.ContainsFunc(old.Bonds, lacks)
}

func sameBond(bond entity.Bond) func(entity.Bond) bool {
	return func(other entity.Bond) bool { return other.World == bond.World && other.Kind == bond.Kind }
}

func (e entry) characterFile() mirroredFile[characterRecord] {
	return mirroredFile[characterRecord]{e.folder, e.String(), e.path, encodeCharacter, decodeCharacter, characterRecord.supersedes}
}

func charactersWithBackups(c collection) ([]string, error) {
	return namesIn(c.dir, "."+c.kind+backupSuffix)
}
