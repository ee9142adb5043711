package worldgen

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const packSeed = 3

var baseIsland = sync.OnceValue(func() Island { return Generate(contenttest.Base(), packSeed) })

func (island *Island) in(biome terrain.Biome) func(physics.Vec) bool {
	return func(p physics.Vec) bool { return island.Terrain.At(p).Biome == biome }
}

func anywhere(physics.Vec) bool { return true }

func TestAPackAddsAHerdAndMovesNothing(t *testing.T) {
	defs := contenttest.With(t, `
creature.Goat.inherits = "Boar"
spawn.Goats = { creature = "Goat", count = [5, 6], biome = "Mountains", near = 300, needed = 3 }
`, `name_Goat = "Goat"`)
	island, base := Generate(defs, packSeed), baseIsland()
	if len(island.Dens) != len(base.Dens)+3 || !slices.Equal(island.Dens[:len(base.Dens)], base.Dens) || !slices.Equal(island.Things, base.Things) {
		t.Fatalf("%d dens became %d, or something moved", len(base.Dens), len(island.Dens))
	}
	for _, den := range island.Dens[len(base.Dens):] {
		if den.Prefab != "Goat" || den.Count < 5 || den.Count > 6 || den.At.Len() < 300 || !island.in(contenttest.Biome("Mountains"))(den.At) {
			t.Errorf("%+v is not what the spawn asks for", den)
		}
	}
}

func TestAPackAddsAPlantToABiomeAndTakesOneAway(t *testing.T) {
	defs := contenttest.With(t, `
thing.CloverPatch.inherits = "WildMushroom"
biome.Meadows.wilds = { CloverPatch = { glades = 0.05 }, Birch = false }
`, `name_CloverPatch = "Clover"`)
	island, meadows := baseIsland(), contenttest.Biome("Meadows")
	var wilds []Placement
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 300)) {
		wilds = append(wilds, Wilds(defs, packSeed, island.Terrain, island.Clearings, zone)...)
	}
	if here, all := count(wilds, "CloverPatch", island.in(meadows)), count(wilds, "CloverPatch", anywhere); here < 50 || all != here {
		t.Errorf("%d clover patches, of which %d are in the Meadows", all, here)
	}
	if birches, beeches := count(wilds, "Birch", island.in(meadows)), count(wilds, "Beech", island.in(meadows)); birches > 0 || beeches < 500 {
		t.Errorf("the Meadows have %d birches and %d beeches", birches, beeches)
	}
}

func TestAPackAddsAnAltarWithItsLandmark(t *testing.T) {
	defs := contenttest.With(t, `
creature.Giant.inherits = "gd_king"
thing.GiantAltar = { inherits = "ElderAltar", altar.summons = "Giant" }
spawn.GiantRing = { site = "GiantRing", biome = "Plains", needed = 1, hostile = true }

[site.GiantRing]
radius = 12
no_build = 15
marker = { symbol = "boss", label = "name_Giant", shown = "revealed" }
layout = [
  { put = "GiantAltar" },
  { ring = "StandingStone", count = 6, radius = 8 },
  { put = "wood_fence", at = [0, 4], yaw = 90 },
  { den = "Raider", at = [0, -4], count = 2 },
]
`, "name_Giant = 'Giant'\nname_GiantAltar = 'Altar'")
	island := Generate(defs, packSeed)
	at := island.landmark("GiantRing")
	if !island.in(contenttest.Biome("Plains"))(at) || !slices.Contains(island.NoBuild, terrain.Area{At: at, Radius: 15}) {
		t.Fatalf("the landmarks are %v, and nobody builds in %v", island.Landmarks, island.NoBuild)
	}
	for _, want := range []Placement{{Prefab: "GiantAltar", At: at}, {Prefab: "wood_fence", At: at.Add(physics.V(0, 4)), Yaw: math.Pi / 2}} {
		if !slices.Contains(island.Things, want) {
			t.Errorf("it lacks %+v", want)
		}
	}
	onRing := func(p physics.Vec) bool { return math.Abs(p.Dist(at)-8) < 0.1 }
	if stones := count(island.Things, "StandingStone", onRing); stones != 6 {
		t.Errorf("its ring has %d stones", stones)
	}
	if !slices.Contains(island.Dens, Den{Prefab: "Raider", At: at.Add(physics.V(0, -4)), Count: 2}) {
		t.Error("it lacks its den")
	}
}

func TestAPackAddsAWholeBiome(t *testing.T) {
	defs := contenttest.With(t, `
thing.Crag.inherits = "Cliff"
spawn.HeathHuts = { site = "Hut", biome = "Heath", needed = 2 }
spawn.HeathDeer = { creature = "Deer", biome = "Heath", per_zone = 0.5 }

[biome.Heath]
patches = { in = "BlackForest", count = 3, radius = 70, near = 400 }
ground = { colour = "#7a5a80", light = "#96709a", dark = "#5c4866", paths = "#6b5a48" }
wilds = { CloudberryBush = { chance = 0.1 } }
cliffs = "Crag"
`, `name_Crag = "Crag"`)
	w, heath := newWorld(defs, packSeed), defs.BiomeNamed("Heath").Number
	area := 0
	for zone, ground := range w.Terrain {
		for i := 0; ground != nil && i < len(ground); i++ {
			want := baseIsland().Terrain[zone][i]
			if ground[i].Biome == heath && want.Biome == contenttest.Biome("BlackForest") && terrain.ZoneID(zone).Middle(i).Len() > 400-1.5*70 {
				area++
			} else if ground[i] != want {
				t.Fatalf("%+v became %+v", want, ground[i])
			}
		}
	}
	if discs := float64(area) / (math.Pi * 70 * 70); discs < 1.5 || discs > 4 {
		t.Errorf("three patches cover as much as %.1f", discs)
	}
	stock := slices.Concat(w.all, w.dens())
	for prefab, least := range map[entity.Prefab]int{"CloudberryBush": 100, "Crag": 10, "TreasureChest_meadows": 2, "Deer": 2} {
		if got := count(stock, prefab, w.in(heath)); got < least {
			t.Errorf("the heath has %d of %s, want at least %d", got, prefab, least)
		}
	}
	if pines := count(w.wilds, "Pine", w.in(heath)); pines > 0 {
		t.Errorf("the heath has %d of the forest's pines", pines)
	}
	t.Run("things are known, dry and apart", w.thingsAreKnownDryAndApart)
	t.Run("the wilds shut no way", w.wildsShutNoWay)
}

func TestASpawnThatNoIslandHasRoomForIsNamedAndSpoilsNothingElse(t *testing.T) {
	defs := contenttest.With(t, `
spawn.Crowd = { site = "Hut", biome = "Plains", far = 50, needed = 1 }
spawn.Later = { creature = "Hen", biome = "Plains", needed = 1 }
`, "")
	island, base := Generate(defs, packSeed), baseIsland()
	if !slices.Equal(island.Lacks, []string{"Crowd"}) || len(island.Dens) != len(base.Dens)+1 || !reflect.DeepEqual(island.Things, base.Things) {
		t.Errorf("it lacks %v, and has %d dens beside the game's own %d", island.Lacks, len(island.Dens), len(base.Dens))
	}
}
