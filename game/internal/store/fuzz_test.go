package store

import (
	"bytes"
	"errors"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/fuzztest"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// fuzzMemory is more than reading any small file needs.
const fuzzMemory = 256 << 20

// homestead returns a few records of the world of format 1: its header, its player,
// the ground there, and one of each kind of creature and thing.
func homestead() records {
	all := must(must(scanFile("testdata/format1/worlds/Midgard.world", forward)).verified())
	save := must(all.decode())
	keys := []recordKey{headerKey, keyOf(playerKind, save.Players[0].ID), keyOf(groundKind, entity.ID(terrain.ZoneOf(save.Players[0].Body.At)))}
	latest := map[entity.Prefab]recordKey{}
	for _, thing := range save.Things {
		latest[thing.Prefab] = keyOf(thingKind, thing.ID)
	}
	for _, creature := range save.Creatures {
		latest[creature.Prefab] = keyOf(creatureKind, creature.ID)
	}
	maps.DeleteFunc(all, func(key recordKey, _ []byte) bool {
		return !slices.Contains(keys, key) && !slices.Contains(slices.Collect(maps.Values(latest)), key)
	})
	return all
}

func bodyOf(sealed []byte) []byte { return slices.Clone(sealed[:len(sealed)-crc32.Size]) }

// FuzzWorldRecord changes one record, and gives it a true checksum. A world that
// is then accepted can be migrated, loaded, played, saved and read again.
func FuzzWorldRecord(f *testing.F) {
	sound := homestead()
	keys := sound.keys()
	for i, key := range keys {
		f.Add(uint8(i), bodyOf(sound[key]))
	}
	identity := must(sound.decode()).Players[0].Identity
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		fuzztest.LimitMemory(t, fuzzMemory)
		all := maps.Clone(sound)
		all[keys[int(which)%len(keys)]] = withChecksum(slices.Clone(body))
		save, err := all.decode()
		if err != nil {
			return
		}
		w, _ := world.Load(contenttest.Base(), save, rules.Defaults(), quiet)
		me := world.Editor(w.Step).Join(world.Arrival{Identity: identity, Name: "Astrid"})
		for range clock.Second / 3 {
			w.Step(world.Input{Now: clock.Wall(noon), Moves: []intent.MoveCommand{{Player: me, Move: intent.Steer(physics.V(1, 0), 0, 0)}}})
		}
		check(t, eachRecord(w.Flush(), all.put))
		_, err = all.decode()
		check(t, err)
	})
}

// FuzzWorldFile writes over a part of a world's file or backup, and may cut it
// short. It is then called damaged, or holds one of the saves that were made.
func FuzzWorldFile(f *testing.F) {
	folder := must(OpenFolder(f.TempDir()))
	e, all := folder.worlds().entry("Midgard"), homestead()
	want := must(all.decode())
	if err := folder.writeWorld(e.path, all); err != nil {
		f.Fatal(err)
	}
	plain, packed := must(os.ReadFile(e.path)), must(os.ReadFile(must(e.backUp(all, noon, ""))))
	for page := range uint16(len(plain) / 4096) {
		f.Add(false, page*4096+8, []byte{1, 0, 9}, uint16(0))
	}
	f.Add(true, uint16(20), []byte{1}, uint16(0))
	f.Add(true, uint16(0), []byte{}, uint16(5))
	f.Fuzz(func(t *testing.T, backup bool, at uint16, patch []byte, cut uint16) {
		fuzztest.LimitMemory(t, fuzzMemory)
		contents := bytes.Clone(plain)
		if backup {
			contents = bytes.Clone(packed)
		}
		copy(contents[int(at)%len(contents):], patch)
		check(t, os.WriteFile(e.path, contents[:len(contents)-int(cut)%len(contents)], 0o600))
		if got, err := folder.ReadWorld("Midgard"); !errors.Is(err, errDamaged) && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Errorf("it gave another world, and %v", err)
		}
	})
}

// FuzzSalvage holds that a record is found whatever lies around it.
func FuzzSalvage(f *testing.F) {
	key := keyOf(thingKind, 7)
	sealed := must(seal(entity.Thing{ID: 7, Prefab: "Rock"}))
	record := slices.Concat(key[:], sealed)
	f.Add(record[:len(record)-1], record[:12])
	f.Add([]byte("g\x00\x00\x00\x00\x00\x00\x00\x01\xbf\x01\x5f"), []byte("H12345678\xa1\x01\x9a\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, before, after []byte) {
		fuzztest.LimitMemory(t, fuzzMemory)
		found := carve(slices.Concat(before, record, after))
		if _, err := found.decode(); err != nil || found[key] == nil {
			t.Errorf("found %v, and %v", found.keys(), err)
		}
	})
}

// fuzzSealedFile holds that a file is refused by a named fault, or is the same once it is saved again.
func fuzzSealedFile[T any](f *testing.F, sample T, headerSize int, encode func(T) ([]byte, error), decode func([]byte) (T, error)) {
	whole := must(encode(sample))
	f.Add(whole)
	f.Add(bodyOf(whole[headerSize:]))
	f.Fuzz(func(t *testing.T, contents []byte) {
		fuzztest.LimitMemory(t, fuzzMemory)
		// The second form has a true checksum, so that it reaches the decoder.
		for _, file := range [][]byte{contents, slices.Concat(whole[:headerSize], withChecksum(slices.Clone(contents)))} {
			record, err := decode(file)
			if err != nil {
				if !errors.Is(err, errDamaged) && !errors.Is(err, errNewer) {
					t.Errorf("the fault has no name: %v", err)
				}
				continue
			}
			saved := must(encode(record))
			if again, err := decode(saved); err != nil || !bytes.Equal(must(encode(again)), saved) {
				t.Errorf("%+v came back as %+v, %v", record, again, err)
			}
		}
	})
}

func FuzzCharacterFile(f *testing.F) {
	fuzzSealedFile(f, characterRecord{Name: "Astrid", Bonds: []entity.Bond{boarBond}}, len(characterMagic)+2, encodeCharacter, decodeCharacter)
}

func FuzzHostKey(f *testing.F) {
	fuzzSealedFile(f, hostKeyRecord{Format: hostKeyFormat}, 0, seal[hostKeyRecord], decodeHostKey)
}

// FuzzKnownHosts holds that a list which is accepted loses nothing when it is written again.
func FuzzKnownHosts(f *testing.F) {
	f.Add("Format = 1\n[[Host]]\nAddress = 'example.org:2456'\nKey = 'ab'\n[[Host]]\naddress = \"[::1]\\t\"\nKey = '''c'''")
	f.Add("Host = [{Address = 'a', Key = 'b'}, {Adress = 'c'}]")
	f.Fuzz(func(t *testing.T, text string) {
		fuzztest.LimitMemory(t, fuzzMemory)
		known, err := parseKnownHosts(text)
		if err != nil || known.Format > knownHostsFormat {
			return
		}
		if again, err := parseKnownHosts(string(must(toml.Marshal(known)))); err != nil || !slices.Equal(again.Host, known.Host) {
			t.Errorf("%+v came back as %+v, %v", known, again, err)
		}
	})
}

// FuzzName holds that a name which is accepted makes a file in its own folder, and is listed as it was typed.
func FuzzName(f *testing.F) {
	for _, name := range []string{"Midgard", "Þórr's 2.world", "..", "a/b", "COM1 .x", "e\u0301", "a.backup", "[a]"} {
		f.Add(name)
	}
	worlds := must(OpenFolder(f.TempDir())).worlds()
	if err := os.MkdirAll(worlds.dir, 0o700); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if CheckName(name) != nil {
			return
		}
		path := worlds.entry(name).path
		if filepath.Dir(path) != worlds.dir {
			t.Fatalf("%q leads to %s", name, path)
		}
		check(t, os.WriteFile(path, nil, 0o600))
		defer os.Remove(path)
		if names := must(worlds.names()); !slices.Equal(names, []string{name}) {
			t.Errorf("%q is listed as %q", name, names)
		}
	})
}
