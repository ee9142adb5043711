package store

import (
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// The files in testdata/format1 were written by the first release. Every later
// one must open them and find all of this, so they are never written again.
func TestAWorldAndACharacterOfFormatOneOpenWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	folder, err := OpenFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	character, err := folder.OpenCharacter("Astrid")
	if err != nil {
		t.Fatal(err)
	}
	defer character.Close()
	file, save, err := folder.OpenWorld("Midgard")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	head := save.Header
	counts := [...]int{len(save.Things), len(save.Creatures), len(save.Grounds), len(head.Dens), len(head.Populated), int(head.Tick)}
	// Without its receipts, the world has only the character's file to go by.
	receipts := save.Players[0].Bonds
	save.Players[0].Bonds = nil
	w, faults := world.Load(contenttest.Base(), save, rules.Defaults(), quiet)
	if faults != nil {
		t.Fatal(faults)
	}

	me := world.Editor(w.Step).Join(world.Arrival{Identity: character.Identity(), Name: "Astrid", Bonds: character.Bonds(w.ID())})
	self, journal, saved := w.Self(me), w.Journal(me), clock.Wall(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))
	door, _ := w.DoorOf(me)
	pinned := func(kind view.MarkerKind) bool {
		return slices.ContainsFunc(journal.Pins, func(pin view.Marker) bool { return pin.Kind == kind })
	}
	has := func(prefab entity.Prefab, ok func(worldsave.CreatureRecord) bool) bool {
		return slices.ContainsFunc(save.Creatures, func(c worldsave.CreatureRecord) bool { return c.Prefab == prefab && ok(c) })
	}
	stones, _ := w.Count("TameBond_Stone_Wolf")
	for what, kept := range map[string]bool{
		"records":       counts == [...]int{2325, 15, 534, 137, 6, 625},
		"seed and keys": head.Spec.Seed == 7 && w.Globals().Keys.Has(worldkey.BondStones) && w.Globals().Keys.Has(townportal.ElderDefeated),
		"ground":        w.Ground(terrain.ZoneOf(physics.Vec{}))[0].Biome == contenttest.Biome("Meadows") && len(head.NoBuild) == 3,
		"landmarks":     slices.Equal(head.Landmarks, []terrain.Landmark{{Site: "Temple"}, {Site: "TraderCamp", At: head.NoBuild[1].At}, {Site: "ElderArena", At: head.NoBuild[2].At}}),
		"looks":         character.Looks() == entity.Looks{Skin: 1, Hair: 2, Style: 3, Tunic: 4},
		"place":         w.Motion(me).Body.At == physics.V(0, 16),
		"pack and meal": w.Items(me, "TownPortal_Tome") == 1 && w.Items(me, "Raspberry") == 7 && len(self.Meals) == 1,
		"bed":           self.BedAt == physics.V(-3, 0) && door.Home == self.Bed,
		"door and rest": saved.Until(door.Ends) == 15*time.Minute && saved.Until(self.RestsUntil) == 5*time.Minute,
		"bond":          len(self.Bonds) == 1 && self.Bonds[0].Kind == "Boar" && receipts.Has("Boar"),
		"bond stone":    stones == 1,
		"grave":         w.Stock("Ruby") >= 2 && pinned(view.MarkGrave),
		"map":           pinned(view.MarkPin) && pinned(view.MarkBoss) && journal.Explored.Has(physics.Vec{}),
		"learning":      slices.Contains(journal.Skills, entity.Husbandry) && slices.Contains(journal.Known, "Ruby") && journal.Times(content.OpenedDoor, "") == 1 && journal.Completed("first_bond"),
		"tames":         len(journal.Tames) == 3 && !journal.Tames[2].Care.Tamed && journal.Tames[0].Name == "Fenrir" && journal.Tames[0].Care.Following(),
		"saddle and nature": has("Lox", func(c worldsave.CreatureRecord) bool {
			return c.Taming.Saddled && c.Taming.Temperament == entity.Steady
		}),
		"taming half done":   has("Hen", func(c worldsave.CreatureRecord) bool { return c.Taming.Keeper == me && c.Tameness.Domestication > 0 }),
		"cart and its cargo": has("Cart", func(c worldsave.CreatureRecord) bool { return c.Cargo.Count("Copper") == 7 }),
	} {
		if !kept {
			t.Errorf("lost: %s", what)
		}
	}
}

// A migrated file keeps the old records that have not changed, beside new ones.
func TestAWorldOfFormatOneKeepsItsLandBesideAPacksBiome(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	folder, err := OpenFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	play := func(pack string, act func(*world.World)) {
		t.Helper()
		file, save, err := folder.OpenWorld("Midgard")
		if err != nil {
			t.Fatal(err)
		}
		w, faults := world.Load(contenttest.With(t, pack, ""), save, rules.Defaults(), quiet)
		act(w)
		if err := errors.Join(errors.Join(faults...), file.Stage(w.Flush()), file.Commit(), file.Close()); err != nil {
			t.Fatal(err)
		}
	}
	var surface terrain.Overview
	var globals view.Globals
	play("biome.Cave.inherits = 'Mountains'", func(w *world.World) {
		surface, globals = *w.Overview(), w.Globals()
		if err := world.Editor(w.Step).LayFloor(world.Floor{Layer: 1, Biome: "Cave"}); err != nil {
			t.Fatal(err)
		}
	})
	play("biome.Fen.inherits = 'Plains'\nbiome.Cave.inherits = 'Mountains'", func(w *world.World) {
		if *w.Overview() != surface || !slices.Equal(w.Globals().Landmarks, globals.Landmarks) || !slices.Equal(w.Globals().NoBuild, globals.NoBuild) {
			t.Error("the island or its landmarks changed")
		}
		cave := terrain.Biome(len(contenttest.Base().Biomes()) + 1)
		if got := w.Ground(terrain.ZoneOf(terrain.Layer(1).Bounds().Min))[0].Biome; got != cave {
			t.Errorf("the cave is biome %d, want %d", got, cave)
		}
	})
}
