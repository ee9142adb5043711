package store

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

func copyOfFolder(t *testing.T, from string) Folder {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(from)); err != nil {
		t.Fatal(err)
	}
	folder, err := OpenFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// openOnce returns a world's save as it is on the disk, and what opening it then wrote.
func openOnce(t *testing.T, folder Folder, name string) (was, written worldsave.Save) {
	t.Helper()
	file, save, err := folder.OpenWorld(name)
	if err != nil {
		t.Fatal(err)
	}
	all, err := encodeRecords(save) // loading takes the records over
	if err != nil {
		t.Fatal(err)
	}
	was, err = all.decode()
	w, faults := world.Load(contenttest.Base(), save, rules.Defaults(), quiet)
	written = w.Flush()
	if err := errors.Join(err, errors.Join(faults...), file.Stage(written), file.Commit(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return was, written
}

func placesOf(save worldsave.Save, prefab entity.Prefab) (places []physics.Vec) {
	for _, t := range save.Things {
		if t.Prefab == prefab {
			places = append(places, t.At)
		}
	}
	return places
}

func TestAWorldOfTheFirstReleaseGainsTheNewLandsOnce(t *testing.T) {
	for name, from := range map[string]string{"Midgard": "testdata/format1", "Saga": "../../devtools/script/testdata/release1/data"} {
		t.Run(name, func(t *testing.T) {
			folder := copyOfFolder(t, from)
			old, gained := openOnce(t, folder, name)
			grown, again := openOnce(t, folder, name)
			if len(again.Grounds)+len(again.Things)+len(again.Gone) > 0 || !reflect.DeepEqual(again.Header, grown.Header) {
				t.Errorf("opened again, it changed %d zones and %d things", len(again.Grounds), len(again.Things))
			}
			checkKept(t, old, gained, grown)
			checkGained(t, old, grown)
		})
	}
}

func checkKept(t *testing.T, old, gained, grown worldsave.Save) {
	t.Helper()
	for _, ground := range gained.Grounds {
		if physics.Around(physics.Vec{}, terrain.InnerExtent).Contains(ground.Zone.Middle(0)) {
			t.Errorf("zone %d, of the old land, has new ground", ground.Zone)
		}
	}
	kept, added := map[entity.ID]worldsave.ThingRecord{}, grown.Header.Clearings[len(old.Header.Clearings):]
	for _, thing := range grown.Things {
		kept[thing.ID] = thing
	}
	for _, thing := range old.Things {
		theirs := thing.Builder != 0 || thing.Owner != 0
		within := func(metres float64) bool {
			return slices.ContainsFunc(added, func(c terrain.Area) bool { return c.At.Dist(thing.At) < c.Radius+metres })
		}
		if theirs && within(30) {
			t.Errorf("a site was put by the %s at %v", thing.Prefab, thing.At)
		}
		if now := kept[thing.ID]; (now.Prefab != thing.Prefab || now.At != thing.At) && (theirs || !within(4)) {
			t.Errorf("the %s at %v is gone", thing.Prefab, thing.At)
		}
	}
	for i, p := range grown.Players {
		was := old.Players[i]
		if p.Body.At != was.Body.At || p.Journal.Explored != was.Journal.Explored || !p.Journal.Explored.Has(p.Body.At) || p.Journal.Explored.Has(physics.V(-1100, -1100)) {
			t.Errorf("%s has moved, or their map has", p.Name)
		}
	}
}

func checkGained(t *testing.T, old, grown worldsave.Save) {
	t.Helper()
	for prefab, want := range map[entity.Prefab]int{
		"Stairs_barrow": len(placesOf(old, "BurialMound")), "BurialMound": len(placesOf(old, "BurialMound")), "Stairs_icecave": 4, "Stairs_drownedhall": 4,
		"WyrmAltar": 1, "MireAltar": 1, "ForgeAltar": 1, "ElderAltar": 1, "Haldor": 1, "Runestone_meadows": 4,
	} {
		if got := len(placesOf(grown, prefab)); got != want {
			t.Errorf("it has %d of %s, want %d", got, prefab, want)
		}
	}
	for _, stairs := range placesOf(grown, "Stairs_barrow") {
		if !slices.ContainsFunc(placesOf(old, "BurialMound"), physics.Around(stairs, 6).Contains) ||
			!slices.Contains(grown.Header.Landmarks, terrain.Landmark{Site: "BarrowStairs", At: stairs}) {
			t.Errorf("the stairs at %v are by no mound, or on no map", stairs)
		}
	}
	if !slices.ContainsFunc(grown.Header.Dens, func(d worldsave.DenRecord) bool { return d.Den.Prefab == "Sheep" }) {
		t.Error("it has no sheep")
	}
}
