package worldgen

import (
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// coasts returns points along the waterline of each biome.
func (island *Island) coasts() map[terrain.Biome][]physics.Vec {
	coasts := map[terrain.Biome][]physics.Vec{}
	for i := range plotSide * plotSide {
		if cell := island.Terrain.At(plotPoint(i)); !cell.Wet() && inland(cell) < 2 {
			coasts[cell.Biome] = append(coasts[cell.Biome], plotPoint(i))
		}
	}
	return coasts
}

func span(from, to []physics.Vec) (least, most float64) {
	least = math.Inf(1)
	for _, a := range from {
		for _, b := range to {
			least, most = min(least, a.DistSq(b)), max(most, a.DistSq(b))
		}
	}
	return math.Sqrt(least), math.Sqrt(most)
}

func (w *world) islesAreAVoyageAway(t *testing.T) {
	coasts, nearer := w.coasts(), 0.0
	for _, id := range [...]terrain.BiomeID{"Swamp", "Cinderlands"} {
		own := coasts[contenttest.Biome(id)]
		if _, across := span(own, own); across < 300 || across > 450 {
			t.Errorf("%s is %.0f m across", id, across)
		}
		for biome, other := range coasts {
			if apart, _ := span(own, other); biome != contenttest.Biome(id) && apart < 270 {
				t.Errorf("%s is %.0f m from %s", id, apart, w.content.Biome(biome).ID)
			}
		}
		fromStart, _ := span(own, []physics.Vec{{}})
		if fromStart <= nearer || slices.ContainsFunc(own, physics.Around(physics.Vec{}, terrain.InnerExtent).Contains) {
			t.Errorf("%s lies too near, at %.0f m", id, fromStart)
		}
		nearer = fromStart
	}
}

const skerryPack = `
biome.Skerry.inherits = "Plains"
biome.Dunes = { inherits = "Plains", patches = { in = "Skerry", radius = 20 } }
game.island.isles.Skerry = { radius = 90, beyond = "Mountains" }
spawn.SkerryHuts = { site = "Hut", biome = "Skerry", needed = 2 }
`

func isleOf(island *Island, defs *content.Registry, id terrain.BiomeID) (at physics.Vec) {
	return (&builder{Island: *island}).middleOf(defs.BiomeNamed(id).Number)
}

func TestAPackAddsAnIsleAndMovesNoGround(t *testing.T) {
	defs, base := contenttest.With(t, skerryPack, ""), baseIsland()
	for name, island := range map[string]Island{"new": Generate(defs, packSeed), "old": Grow(defs, packSeed, base, People{})} {
		skerry, coasts := defs.BiomeNamed("Skerry").Number, island.coasts()
		if _, across := span(coasts[skerry], coasts[skerry]); across < 120 || across > 180 || !island.extends(&base) {
			t.Errorf("a %s world's isle is %.0f m across, or something moved", name, across)
		}
		if !slices.Contains(island.Terrain.Overview()[:], defs.BiomeNamed("Dunes").Number) || island.Lacks != nil || island.Outdated(defs) {
			t.Errorf("a %s world's isle has no patch, or lacks %v", name, island.Lacks)
		}
	}
}

func TestAnIsleRisesClearOfABoat(t *testing.T) {
	defs := contenttest.With(t, skerryPack, "")
	undisturbed := Grow(defs, packSeed, baseIsland(), People{})
	boat := isleOf(&undisturbed, defs, "Skerry")
	island := Grow(defs, packSeed, baseIsland(), People{Places: []physics.Vec{boat}})
	if inland(island.Terrain.At(boat)) > -20 || undisturbed.Terrain.At(boat).Wet() || island.Outdated(defs) {
		t.Errorf("the boat lies on %+v, and the isles are %v", island.Terrain.At(boat), island.Isles)
	}
}

func TestAnIsleWithNoRoomIsNamedAndTriedAgain(t *testing.T) {
	defs := contenttest.With(t, skerryPack+"game.island.isles.Dunes = { radius = 90, beyond = 'Plains', far = 500 }", "")
	if island := Grow(defs, packSeed, baseIsland(), People{}); !slices.Equal(island.Lacks, []string{"Dunes"}) || !island.Outdated(defs) {
		t.Errorf("it lacks %v, and has the isles %v", island.Lacks, island.Isles)
	}
}
