package world

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

const shrinePack = `
site.Shrine = { radius = 9, layout = [{ put = "StandingStone" }], marker = { label = "marker_temple" } }
spawn.Shrines = { site = "Shrine", biome = "BlackForest", far = 330, needed = 2 }
`

func (s *fixture) landmarksOf(site terrain.SiteID) []terrain.Landmark {
	return slices.DeleteFunc(slices.Clone(s.store.Landmarks), func(l terrain.Landmark) bool { return l.Site != site })
}

func TestANeededSiteClearsItsOwnGroundAndKeepsAwayFromWhatWasBuilt(t *testing.T) {
	s, defs := newFixture(t, worldsave.Spec{Seed: 7}), contenttest.With(t, shrinePack, "")
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 330)) {
		zones.PopulateAround(s.store, zone.Middle(0))
	}
	s.commit()
	wall := s.reopenedWith(defs).landmarksOf("Shrine")[0].At
	things.Create(s.store, entity.Thing{Prefab: "woodwall", At: wall, Builder: s.Join(arrivalOf("Astrid"))})
	s.commit()

	grown := s.reopenedWith(defs)
	shrines := grown.landmarksOf("Shrine")
	if len(shrines) != 2 {
		t.Fatalf("it gained %v", shrines)
	}
	for _, shrine := range shrines {
		if standing := grown.store.ThingsTouching(physics.Circle(shrine.At, 9), store.AnyLayer, nil); len(standing) != 1 || shrine.At.Dist(wall) < 39 {
			t.Errorf("%d things stand in the clearing at %v, and the wall at %v", len(standing), shrine.At, wall)
		}
	}
}

func TestANeededHerdFellsNothing(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 7})
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 100)) {
		zones.PopulateAround(s.store, zone.Middle(0))
	}
	s.commit()
	grown := s.reopenedWith(contenttest.With(t, `spawn.Strays = { creature = "Deer", biome = "Meadows", far = 100, needed = 6 }`, ""))
	if gained := len(grown.store.Dens) - len(s.store.Dens); gained != 6 {
		t.Fatalf("it gained %d dens", gained)
	}
	for thing := range s.store.AllThings() {
		if grown.store.Thing(thing.ID()) == nil {
			t.Errorf("the %s at %v is gone", thing.Visible().Prefab, thing.At())
		}
	}
}

func TestAnIsleHasItsWildsWhereSomebodyOnceSailed(t *testing.T) {
	s := newFixture(t, worldsave.Spec{Seed: 7})
	defs := contenttest.With(t, `
biome.Skerry.inherits = "BlackForest"
game.island.isles.Skerry = { radius = 90, beyond = "Mountains" }
site.Shrine = { radius = 3, layout = [{ put = "StandingStone" }], marker = { label = "marker_temple" } }
spawn.Shrines = { site = "Shrine", biome = "Skerry", needed = 1 }`, "")
	s.commit()
	at := s.reopenedWith(defs).landmarksOf("Shrine")[0].At
	zones.PopulateAround(s.store, at)
	s.commit()

	grown := s.reopenedWith(defs)
	zones.PopulateAround(grown.store, at)
	if found := grown.store.ThingsTouching(physics.Circle(at, 30), store.AnyLayer, nil); len(found) < 20 {
		t.Errorf("%d things stand within 30 m of %v", len(found), at)
	}
}
