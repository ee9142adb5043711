package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hearthbond/config/atomicfile"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

var (
	quiet = slog.New(slog.DiscardHandler)
	noon  = time.Date(2020, 1, 1, 12, 0, 0, 0, time.UTC)
)

// meadow is a flat world and its open file.
type meadow struct {
	t      *testing.T
	folder Folder
	disk   *faultyDisk
	world  *world.World
	file   *WorldFile
	placed int
}

func newMeadow(t *testing.T) *meadow {
	m := &meadow{t: t, world: world.New(contenttest.Base(), worldsave.Spec{Seed: 42, Flat: true}, rules.Defaults(), quiet)}
	m.folder, m.disk = newFaultyFolder(t)
	first := m.world.Flush()
	first.Grounds = first.Grounds[:1] // the rest would only make the tests slow
	m.file = must(m.folder.CreateWorld("Midgard", first))
	t.Cleanup(func() { m.file.Close() })
	return m
}

// stage places things, and stages the change.
func (m *meadow) stage(prefab entity.Prefab, count int) (last entity.ID) {
	for range count {
		m.placed++
		last = must(world.Editor(m.world.Step).Place(world.Placement{Prefab: prefab, At: physics.V(float64(20+m.placed%100*4), float64(m.placed/100*4))}))
	}
	check(m.t, m.file.Stage(m.world.Flush()))
	return last
}

func (m *meadow) commit(prefab entity.Prefab, count int) {
	m.stage(prefab, count)
	check(m.t, m.file.Commit())
}

// closed closes the file and returns its path and contents.
func (m *meadow) closed() (string, []byte) {
	check(m.t, m.file.Close())
	return m.file.entry.path, must(os.ReadFile(m.file.entry.path))
}

func (m *meadow) reopen() {
	m.t.Helper()
	file, _, err := m.folder.OpenWorld("Midgard")
	check(m.t, err)
	m.file = file
}

func (m *meadow) expectSaved(prefab entity.Prefab, want int) {
	m.t.Helper()
	loaded, dangling := world.Load(contenttest.Base(), must(m.folder.ReadWorld("Midgard")), rules.Defaults(), quiet)
	if got := must(loaded.Count(prefab)); got != want || len(dangling) > 0 {
		m.t.Errorf("the file holds %d of %s, want %d; faults: %v", got, prefab, want, dangling)
	}
}

func TestAWorldComesBackAsItsCommitsLeftIt(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 3)
	check(t, world.Editor(m.world.Step).Remove(m.stage("Boar", 2)))
	check(t, world.Editor(m.world.Step).Flood(physics.Rect{Min: physics.V(-40, -40), Max: physics.V(-30, -30)}))
	m.commit("Rock", 1)
	m.stage("Rock", 9)
	m.closed()
	m.expectSaved("Rock", 4)
	m.expectSaved("Boar", 1)

	file, save, err := m.folder.OpenWorld("MIDGARD")
	check(t, err)
	check(t, file.Close())
	loaded, _ := world.Load(contenttest.Base(), save, rules.Defaults(), quiet)
	if zone := terrain.ZoneOf(physics.V(-35, -35)); *loaded.Ground(zone) != *m.world.Ground(zone) || file.Name() != "Midgard" {
		t.Error("the ground or the name changed")
	}
	if !reflect.DeepEqual(must(m.folder.ReadWorld("Midgard")), save) {
		t.Error("opening changed the records")
	}
}

func TestLookingAtAWorldChangesNothing(t *testing.T) {
	m := newMeadow(t)
	path, before := m.closed()
	check(t, m.folder.CheckWorld(contenttest.Base(), "Midgard"))
	must(m.folder.BackUpWorld("Midgard"))
	if list := must(m.folder.Worlds()); len(list) != 1 || list[0].Backups != 1 || list[0].Running {
		t.Errorf("the list is %+v", list)
	}
	if !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Error("the file changed")
	}
	expectErr(t, m.folder.CheckWorld(contenttest.Base(), "Asgard"), ErrMissing)
}

func TestARunningWorldIsNeitherOpenedNorRestoredEvenWithoutItsLockFile(t *testing.T) {
	m := newMeadow(t)
	for range 2 {
		_, _, err := m.folder.OpenWorld("Midgard")
		expectErr(t, err, errInUse)
		_, err = m.folder.RestoreWorld("Midgard", "")
		expectErr(t, err, errInUse)
		os.Remove(m.file.lock.Path())
	}
}

func TestARunningWorldIsCheckedAndBackedUpBetweenItsCommits(t *testing.T) {
	m := newMeadow(t)
	looked := make(chan error)
	go func() {
		var err error
		for range 3 {
			_, backupErr := m.folder.WithFS(atomicfile.OS()).BackUpWorld("Midgard")
			err = errors.Join(err, backupErr, m.folder.WithFS(atomicfile.OS()).CheckWorld(contenttest.Base(), "Midgard"))
		}
		looked <- err
	}()
	for m.placed < 200 {
		m.commit("Rock", 1)
	}
	check(t, <-looked)
	m.expectSaved("Rock", 200)
	if list := must(m.folder.Worlds()); !list[0].Running || list[0].Backups != 3 {
		t.Errorf("the list is %+v", list)
	}
}

func TestATruncatedWorldIsReportedAndNeverReplaced(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 500)
	check(t, m.file.RollBackups(noon, time.Hour, 1))
	path, whole := m.closed()
	page := os.Getpagesize()
	for _, size := range []int{0, 100, page, 2 * page, 4 * page, len(whole) / 2, len(whole) - 2*page, len(whole) - 1} {
		check(t, os.WriteFile(path, whole[:size], 0o600))
		_, _, err := m.folder.OpenWorld("Midgard")
		expectErr(t, err, errDamaged)
		if !strings.Contains(err.Error(), "world restore") {
			t.Errorf("no backup is offered: %v", err)
		}
		_, err = m.folder.CreateWorld("Midgard", worldsave.Save{})
		expectErr(t, err, errExists)
		_, err = m.folder.BackUpWorld("Midgard")
		expectErr(t, err, errDamaged)
		if !bytes.Equal(must(os.ReadFile(path)), whole[:size]) {
			t.Fatalf("a file cut to %d bytes was changed", size)
		}
	}
}

func TestScribbledPagesGiveAFaultOrTheTrueWorld(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 500)
	path, whole := m.closed()
	want := must(m.folder.ReadWorld("Midgard"))
	dice, page, faults := rand.New(rand.NewPCG(1, 2)), os.Getpagesize(), 0
	for start := 2 * page; start < len(whole); start += page {
		for _, reach := range []int{16, 200, page - 4} {
			scribbled := bytes.Clone(whole)
			for i, at := 0, start+dice.IntN(reach); i < 3; i++ {
				scribbled[at+i] ^= byte(1 + dice.IntN(255))
			}
			check(t, os.WriteFile(path, scribbled, 0o600))
			if got, err := m.folder.ReadWorld("Midgard"); errors.Is(err, errDamaged) {
				faults++
			} else if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("a scribble on the page at %d gave another world, and %v", start, err)
			}
		}
	}
	if faults == 0 {
		t.Error("no scribble was noticed")
	}
}

func TestAPageThatPointsAtItselfIsDamage(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 500)
	var root int
	check(t, m.file.db.View(func(tx *bolt.Tx) error {
		root = int(tx.Bucket(recordBucket).Root())
		return nil
	}))
	path, contents := m.closed()
	const firstChildAt = 24 // in one of bbolt's branch pages
	binary.NativeEndian.PutUint64(contents[root*os.Getpagesize()+firstChildAt:], uint64(root))
	check(t, os.WriteFile(path, contents, 0o600))
	expectErr(t, m.folder.CheckWorld(contenttest.Base(), "Midgard"), errDamaged)
}

func TestAMissingRecordOrANewerFormatIsRefused(t *testing.T) {
	for want, spoil := range map[error]func(*bolt.Bucket, entity.ID) error{
		errDamaged: func(b *bolt.Bucket, rock entity.ID) error { return b.Delete(new(keyOf(thingKind, rock))[:]) },
		errNewer: func(b *bolt.Bucket, _ entity.ID) error {
			return b.Put(manifestKey[:], must(seal(manifest{Format: worldFormat + 1})))
		},
	} {
		m := newMeadow(t)
		rock := m.stage("Rock", 1)
		check(t, m.file.Commit())
		check(t, m.file.db.Update(func(tx *bolt.Tx) error { return spoil(tx.Bucket(recordBucket), rock) }))
		m.closed()
		_, _, err := m.folder.OpenWorld("Midgard")
		expectErr(t, err, want)
	}
}

func TestAWorldThatHasBackupsIsListedAndNeverMadeAnew(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 1)
	check(t, m.file.RollBackups(noon, time.Hour, 1))
	path, _ := m.closed()
	check(t, os.Remove(path))

	_, _, err := m.folder.OpenWorld("midgard")
	expectErr(t, err, errDeleted)
	_, err = m.folder.CreateWorld("midgard", worldsave.Save{})
	expectErr(t, err, errDeleted)
	if list := must(m.folder.Worlds()); len(list) != 1 || list[0] != (WorldInfo{Name: "Midgard", Saved: noon, Backups: 1}) {
		t.Errorf("the list is %v", list)
	}
	must(m.folder.RestoreWorld("MIDGARD", ""))
	m.expectSaved("Rock", 1)
}

func TestDiscardDeletesOnlyAWorldThatWasJustMade(t *testing.T) {
	old, fresh := newMeadow(t), newMeadow(t)
	old.closed()
	old.reopen()
	for m, want := range map[*meadow]int{old: 1, fresh: 0} {
		check(t, m.file.RollBackups(noon, time.Hour, 1))
		check(t, m.file.Discard())
		if list := must(m.folder.Worlds()); len(list) != want {
			t.Errorf("the list is %v, want %d worlds", list, want)
		}
	}
}

func TestACheckNamesWhatAMissingPackDefined(t *testing.T) {
	folder := must(OpenFolder(t.TempDir()))
	goats := contenttest.With(t, "[creature.Goat]\ninherits = \"Boar\"", `name_Goat = "Goat"`)
	w := world.New(goats, worldsave.Spec{Flat: true}, rules.Defaults(), quiet)
	must(world.Editor(w.Step).Place(world.Placement{Prefab: "Goat"}))
	check(t, must(folder.CreateWorld("Midgard", w.Flush())).Close())
	check(t, folder.CheckWorld(goats, "Midgard"))
	if err := folder.CheckWorld(contenttest.Base(), "Midgard"); err == nil || !strings.Contains(err.Error(), "Goat") {
		t.Errorf("without the pack, the check says %v", err)
	}
}
