package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"log/slog"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Salvaged says what SalvageWorld did.
type Salvaged struct {
	// Path is the new file, which RestoreWorld can take.
	Path string
	// Records is how many records it holds.
	Records int
	// Losses has a line for all that could not be read as it was last saved.
	Losses []string
}

// SalvageWorld writes all that can be read of a world to a new file, and changes no other.
func (f Folder) SalvageWorld(defs *content.Registry, name string) (Salvaged, error) {
	e, err := f.worlds().existing(name)
	if err != nil {
		return Salvaged{}, err
	}
	if !e.hasFile() {
		return Salvaged{}, e.deleted()
	}
	s := salvage{entry: e, found: records{}}
	save, err := s.run(defs)
	if err != nil {
		return Salvaged{}, fmt.Errorf("%v %w", e, err)
	}
	all, err := encodeRecords(save)
	done := Salvaged{unusedName(e.path, "salvaged"), len(all), s.losses}
	if err == nil {
		err = f.writeWorld(done.Path, all)
	}
	for _, fault := range danglingRecords(defs, save) {
		done.Losses = append(done.Losses, fault.Error())
	}
	return done, e.unsaved(err)
}

// salvage gathers records from ever less certain sources: the file's tree, the
// file's bytes, the latest backup, and the seed.
type salvage struct {
	entry entry
	found records
	// damaged are the keys in the tree whose records cannot be read.
	damaged []recordKey
	// gap is the span of keys that the tree does not lead to, or nil.
	gap *keySpan
	// manifest is the zero value if it cannot be read.
	manifest manifest
	losses   []string
}

// keySpan is the keys between two others.
type keySpan struct{ after, before recordKey }

func (s *salvage) run(defs *content.Registry) (worldsave.Save, error) {
	contents, _, err := readWorldFile(s.entry.path)
	if err != nil && !errors.Is(err, errDamaged) {
		return worldsave.Save{}, err
	}
	if err := s.walkTree(); err != nil {
		return worldsave.Save{}, err
	}
	if !s.complete() {
		s.fill(carve(contents), "found outside the file's index, and may be a few saves old")
	}
	if !s.complete() {
		if backup, from, err := s.entry.readLatestBackup(); err == nil {
			s.fill(backup, "taken from the backup "+from.From)
		}
	}
	header, err := unseal[worldsave.Header](s.found[headerKey])
	if err != nil {
		return worldsave.Save{}, errors.New("cannot be salvaged: its header is unreadable, and it has no whole backup; put a copy of your own at " + s.entry.path)
	}
	if !s.complete() {
		fresh := world.New(defs, header.Spec, rules.Defaults(), slog.New(slog.DiscardHandler)).Flush()
		// A world that has no isles yet gains them, with their sites, when it is opened.
		if len(header.Isles) == 0 {
			inner := physics.Around(physics.Vec{}, terrain.InnerExtent)
			fresh.Grounds = slices.DeleteFunc(fresh.Grounds, func(g worldsave.GroundRecord) bool { return !inner.Contains(g.Zone.Middle(0)) })
		}
		grounds, err := encodeRecords(worldsave.Save{Grounds: fresh.Grounds})
		if err != nil {
			return worldsave.Save{}, err
		}
		s.fill(grounds, "made again from the seed")
	}
	s.listLost()
	return s.found.decode()
}

// walkTree reads the records in order, and if it meets a bad page, also from the other end.
func (s *salvage) walkTree() error {
	gap := keySpan{before: recordKey{0xff}}
	for _, order := range []direction{forward, backward} {
		found, err := s.entry.scan(s.entry.path, order)
		if err != nil && !errors.Is(err, errDamaged) {
			return err
		}
		if contents, err := found.takeManifest(); errors.Is(err, errNewer) {
			return err
		} else if err == nil {
			s.manifest = contents
		}
		var sound []recordKey
		for _, key := range found.records.keys() {
			if readable(key, found.records[key]) {
				s.found[key], sound = found.records[key], append(sound, key)
			} else if !slices.Contains(s.damaged, key) {
				s.damaged = append(s.damaged, key)
			}
		}
		switch {
		case err == nil && found.fault == nil:
			return nil
		case len(sound) > 0 && order == forward:
			gap.after = sound[len(sound)-1]
		case len(sound) > 0:
			gap.before = sound[0]
		}
	}
	s.gap = &gap
	return nil
}

// readable reports whether a record decodes, and is the one that its key names.
func readable(key recordKey, sealed []byte) bool {
	var save worldsave.Save
	if addRecord(&save, key, sealed) != nil {
		return false
	}
	again, _ := encodeRecords(save) // what fails to encode is not there
	return again[key] != nil
}

// complete reports whether the records found are exactly those last saved.
func (s *salvage) complete() bool {
	return s.manifest.Format != 0 && s.found.digest() == s.manifest.Digest
}

// lacks reports whether a record should be taken from another source. A thing or
// creature that a sound part of the tree lacks was deleted, and must not come back.
func (s *salvage) lacks(key recordKey) bool {
	neverDeleted := key[0] != thingKind && key[0] != creatureKind
	inGap := s.gap != nil && key.compare(s.gap.after) > 0 && key.compare(s.gap.before) < 0
	return s.found[key] == nil && (neverDeleted || inGap || slices.Contains(s.damaged, key))
}

func (s *salvage) fill(source records, how string) {
	taken := slices.DeleteFunc(source.keys(), func(key recordKey) bool { return !s.lacks(key) })
	for _, key := range taken {
		s.found[key] = source[key]
	}
	const mostNamed = 20
	if len(taken) > mostNamed {
		s.losses = append(s.losses, fmt.Sprintf("%d records, from %v to %v: %s", len(taken), taken[0], taken[len(taken)-1], how))
		return
	}
	for _, key := range taken {
		s.losses = append(s.losses, fmt.Sprintf("%v: %s", key, how))
	}
}

func (s *salvage) listLost() {
	if s.complete() {
		s.losses = nil // the manifest vouches for every record, wherever it came from
		return
	}
	for _, key := range s.damaged {
		if s.found[key] == nil {
			s.losses = append(s.losses, fmt.Sprintf("%v: lost", key))
		}
	}
	if s.gap != nil || len(s.damaged) == 0 {
		s.losses = append(s.losses, "part of the file's index is unreadable, so other records may be lost")
	}
}

// carve finds records by their shape alone: a key, one CBOR map and its checksum.
func carve(contents []byte) records {
	const keySize, cborMap = len(recordKey{}), 5
	found := records{}
	for at := 0; at+keySize < len(contents); at++ {
		value := contents[at+keySize:]
		if kindNames[contents[at]] == "" || value[0]>>5 != cborMap {
			continue
		}
		rest, err := cbor.UnmarshalFirst(value, new(struct{}))
		if err != nil || len(rest) < crc32.Size {
			continue
		}
		key, sealed := recordKey(contents[at:]), value[:len(value)-len(rest)+crc32.Size]
		if readable(key, sealed) {
			found[key] = sealed
			at += keySize + len(sealed) - 1
		}
	}
	return found
}
