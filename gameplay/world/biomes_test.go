package world

import (
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

const heathPack = `
[biome.Heath]
patches = { in = "BlackForest", radius = 200 }
ground = { colour = "#7a5a80", light = "#96709a", dark = "#5c4866", paths = "#6b5a48" }
wilds = { CloudberryBush = { chance = 1 } }
`

// placeIn returns the middle of a zone that is all dry ground of one biome, with no site.
func (s *fixture) placeIn(biome terrain.BiomeID) physics.Vec {
	for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
		other := func(cell terrain.Cell) bool { return cell.Wet() || s.store.Biomes[cell.Biome] != biome }
		middle := zone.Rect().Min.Add(physics.V(terrain.ZoneSize/2, terrain.ZoneSize/2))
		nearSite := slices.ContainsFunc(s.store.Clearings, func(c terrain.Area) bool { return c.At.Dist(middle) < c.Radius+10 })
		if ground := s.Ground(zone); ground != nil && !slices.ContainsFunc(ground[:], other) && !nearSite {
			return middle
		}
	}
	s.t.Fatalf("no zone is all %s", biome)
	return physics.Vec{}
}

func TestABiomeOutlastsItsPackAndComesBackUnderAnyNumber(t *testing.T) {
	s := newFixtureWith(t, contenttest.With(t, heathPack, ""), worldsave.Spec{Seed: 3})
	heath := s.placeIn("Heath")
	s.commit()

	// Without the pack somebody builds there, and its ground is saved again.
	s = s.reopenedWith(contenttest.Base())
	if missing := s.Missing(); !slices.Equal(missing, []string{"Heath"}) {
		t.Errorf("it says that it lacks %v", missing)
	}
	floor := physics.Around(heath, 3)
	for _, at := range []physics.Vec{{X: -2, Y: -2}, {X: 2, Y: -2}, {X: -2, Y: 2}, {X: 2, Y: 2}, {X: -2}, {X: 2}, {Y: -2}, {Y: 2}, {}} {
		s.place("wood_floor", heath.X+at.X, heath.Y+at.Y, nil)
	}
	if err := s.Flood(physics.Around(heath.Add(physics.V(20, 20)), 2)); err != nil {
		t.Fatal(err)
	}
	s.join("Astrid", heath.X, heath.Y)
	s.commit()

	s = s.reopenedWith(contenttest.With(t, "biome.Earlier.inherits = 'Plains'\n"+heathPack, ""))
	s.join("Astrid", heath.X, heath.Y)
	if got := s.store.Content.Biome(s.store.Land.Terrain.At(heath).Biome).ID; got != "Heath" || len(s.Missing()) > 0 {
		t.Fatalf("the ground is %s, and it lacks %v", got, s.Missing())
	}
	bushes := 0
	for _, thing := range s.ThingsIn(terrain.ZoneOf(heath), nil) {
		if thing.Prefab == "CloudberryBush" && !floor.Contains(thing.At) {
			bushes++
		} else if thing.Prefab != "wood_floor" && floor.Contains(thing.At) {
			t.Errorf("%+v grew through the floor", thing)
		}
	}
	if bushes < 100 {
		t.Errorf("only %d of the heath's bushes have grown", bushes)
	}
}
