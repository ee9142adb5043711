package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/worldsave"
)

// A world file is a bbolt database with one bucket of sealed records.
const worldFormat = 2

var recordBucket = []byte("hearthbond")

// recordKey is a record's kind and then its ID, so that records of a kind lie
// together in order of ID.
type recordKey [9]byte

const (
	manifestKind = 'M'
	headerKind   = 'H'
	groundKind   = 'g'
	thingKind    = 't'
	creatureKind = 'c'
	playerKind   = 'p'
)

var (
	manifestKey = recordKey{manifestKind}
	headerKey   = recordKey{headerKind}
)

func keyOf(kind byte, id entity.ID) recordKey {
	key := recordKey{kind}
	binary.BigEndian.PutUint64(key[1:], uint64(id))
	return key
}

func (k recordKey) compare(other recordKey) int { return bytes.Compare(k[:], other[:]) }

func (k recordKey) String() string {
	kind, known := kindNames[k[0]]
	switch {
	case !known:
		return fmt.Sprintf("record %x", k[:])
	case k == headerKey || k == manifestKey:
		return kind
	}
	return fmt.Sprint(kind, " ", binary.BigEndian.Uint64(k[1:]))
}

var kindNames = map[byte]string{
	manifestKind: "the manifest", headerKind: "the header", groundKind: "the ground of zone",
	thingKind: "thing", creatureKind: "creature", playerKind: "player",
}

// records are the sealed records of a whole world, without its manifest.
type records map[recordKey][]byte

func encodeRecords(save worldsave.Save) (records, error) {
	all := records{}
	return all, eachRecord(save, all.put)
}

// put sets a record to a copy of sealed, or deletes it if sealed is nil.
func (r records) put(key recordKey, sealed []byte) {
	if sealed == nil {
		delete(r, key)
	} else {
		r[key] = bytes.Clone(sealed)
	}
}

func (r records) keys() []recordKey { return slices.SortedFunc(maps.Keys(r), recordKey.compare) }

func (r records) digest() (sum uint64) {
	for key, sealed := range r {
		sum += digestOf(key, sealed)
	}
	return sum
}

func (r records) decode() (save worldsave.Save, err error) {
	for _, key := range r.keys() {
		if err := addRecord(&save, key, r[key]); err != nil {
			return worldsave.Save{}, fmt.Errorf("%v: %w", key, err)
		}
	}
	return save, nil
}

// manifest describes the other records. Its shape is the same in every format.
type manifest struct {
	Format int `cbor:"1,keyasint"`
	// Digest is the sum of their digests, which shows if one is missing or stale.
	Digest uint64 `cbor:"2,keyasint"`
}

// digestOf mixes a record's key with its checksum. It is zero for a record that is absent.
func digestOf(key recordKey, sealed []byte) uint64 {
	if len(sealed) < crc32.Size {
		return 0
	}
	return uint64(crc32.Update(binary.BigEndian.Uint32(sealed[len(sealed)-crc32.Size:]), checksums, key[:])) + 1
}

// eachRecord gives put every record of a save, and nil for each that is gone. The bytes are valid until put returns.
func eachRecord(save worldsave.Save, put func(recordKey, []byte)) error {
	var failure error
	putAt := func(key recordKey) func([]byte, error) {
		return func(sealed []byte, err error) {
			if failure = errors.Join(failure, err); err == nil {
				put(key, sealed)
			}
		}
	}
	for _, id := range save.Gone {
		put(keyOf(thingKind, id), nil)
		put(keyOf(creatureKind, id), nil)
	}
	putAt(headerKey)(seal(save.Header))
	var packer groundPacker
	for _, record := range save.Grounds {
		putAt(keyOf(groundKind, entity.ID(record.Zone)))(seal(packer.pack(record)))
	}
	var buffer bytes.Buffer
	for i := range save.Things {
		putAt(keyOf(thingKind, save.Things[i].ID))(sealIn(&buffer, &save.Things[i]))
	}
	for i := range save.Creatures {
		putAt(keyOf(creatureKind, save.Creatures[i].ID))(sealIn(&buffer, &save.Creatures[i]))
	}
	for i := range save.Players {
		putAt(keyOf(playerKind, save.Players[i].ID))(sealIn(&buffer, &save.Players[i]))
	}
	return failure
}

// addRecord is the reverse of eachRecord, for one record.
func addRecord(save *worldsave.Save, key recordKey, sealed []byte) (err error) {
	switch key[0] {
	case headerKind:
		save.Header, err = unsealHeader(sealed)
	case groundKind:
		save.Grounds, err = appendGround(save.Grounds, sealed)
	case thingKind:
		save.Things, err = appendUnsealed(save.Things, sealed)
	case creatureKind:
		save.Creatures, err = appendUnsealed(save.Creatures, sealed)
	case playerKind:
		save.Players, err = appendUnsealed(save.Players, sealed)
	default:
		err = errors.New("a record is of no known kind")
	}
	return err
}

func appendUnsealed[T any](records []T, sealed []byte) ([]T, error) {
	record, err := unseal[T](sealed)
	return append(records, record), err
}
