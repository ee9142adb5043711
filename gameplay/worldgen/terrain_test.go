package worldgen

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func (w *world) shoresAreSmooth(t *testing.T) {
	for y := -terrain.Extent; y < terrain.Extent; y += 7 {
		for x := -terrain.Extent - 1; x < terrain.Extent; x++ {
			here, next := w.Terrain.Cell(x, y), w.Terrain.Cell(x+1, y)
			if math.Abs(inland(here)-inland(next)) > 2 || here.Biome == terrain.Sea && !here.Wet() {
				t.Fatalf("at %d, %d: %+v, then %+v", x, y, here, next)
			}
		}
	}
}

func (w *world) landAndSeaConnect(t *testing.T) {
	const step, side = 2, terrain.Extent
	index := func(p physics.Vec) int { return int(p.Y+terrain.Extent)/step*side + int(p.X+terrain.Extent)/step }
	point := func(i int) physics.Vec {
		return physics.V(float64(i%side*step-terrain.Extent), float64(i/side*step-terrain.Extent))
	}
	dry := func(i int) bool { return inland(w.Terrain.At(point(i))) >= 1 }

	mainland := walk(side, index(physics.Vec{}), dry)
	overseas := map[terrain.BiomeID][]bool{"Plains": nil, "Swamp": nil, "Skerries": nil, "Cinderlands": nil}
	for _, c := range w.Clearings {
		biome := w.content.Biome(w.Terrain.At(c.At).Biome).ID
		land, abroad := overseas[biome]
		if abroad && land == nil {
			land = walk(side, index(c.At), dry)
			overseas[biome] = land
		}
		if mainland[index(c.At)] == abroad || abroad && !land[index(c.At)] {
			t.Errorf("the site at %v is on the wrong island", c.At)
		}
	}

	sea := walk(side, 0, func(i int) bool { return inland(w.Terrain.At(point(i))) <= -5 })
	harbour, landings := false, map[terrain.BiomeID]bool{}
	for i, open := range sea {
		if open && inland(w.Terrain.At(point(i))) > -8 {
			harbour = harbour || point(i).Len() < 160
			for biome, land := range overseas {
				if land != nil && (land[i-5] || land[i+5] || land[i-5*side] || land[i+5*side]) {
					landings[biome] = true
				}
			}
		}
	}
	if !harbour || len(landings) != len(overseas) {
		t.Errorf("the open sea comes near the start: %t; it reaches %v", harbour, landings)
	}
}

func TestASeedDecidesEverything(t *testing.T) {
	a, b, other := Generate(contenttest.Base(), 7), Generate(contenttest.Base(), 7), Generate(contenttest.Base(), 8)
	wilds := func(seed int64) []Placement {
		return Wilds(contenttest.Base(), seed, a.Terrain, a.Clearings, terrain.ZoneOf(physics.Vec{}))
	}
	if !reflect.DeepEqual(a, b) || !reflect.DeepEqual(wilds(7), wilds(7)) {
		t.Error("one seed gave two worlds")
	}
	if *a.Terrain.Overview() == *other.Terrain.Overview() || reflect.DeepEqual(wilds(7), wilds(8)) {
		t.Error("two seeds gave one world")
	}
}

// People share seeds, so the game's own content gives the islands of the first release.
// The digests hold only where floating point is not fused.
func TestASeedGivesTheIslandThatItAlwaysHas(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the digests are those of amd64")
	}
	defs := contenttest.Base()
	for seed, want := range map[int64]string{
		-1: "fe28d481ad4e4b9e",
		7:  "7d3743ec66c15ee2",
		23: "e6a6bc89f903c0bb",
	} {
		island, sum := chooseIsland(defs, seed).Island, sha256.New()
		if whole := Generate(defs, seed); !whole.extends(&island) {
			t.Errorf("what was added to the island of seed %d moved something", seed)
		}
		var dens []string
		for _, den := range island.Dens {
			dens = append(dens, fmt.Sprintf("{%v %v %v}", den.Prefab, den.At, den.Count))
		}
		fmt.Fprintln(sum, island.Things, dens, island.Clearings, island.NoBuild,
			island.landmark("TraderCamp"), island.landmark("ElderArena"), defs.Game.QuickStart.ChestAt.Vec())
		for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
			if ground := island.Terrain[zone]; ground != nil {
				var cells []byte
				for _, cell := range ground {
					cells = append(cells, byte(cell.Biome), byte(cell.Shore))
				}
				sum.Write(cells)
				fmt.Fprintln(sum, zone, Wilds(defs, seed, island.Terrain, island.Clearings, zone))
			}
		}
		if got := hex.EncodeToString(sum.Sum(nil)[:8]); got != want {
			t.Errorf("the island of seed %d has the digest %s, want %s", seed, got, want)
		}
	}
}

func TestTheFlatWorldIsBareMeadowsAroundAVegvisir(t *testing.T) {
	flat := Flat(contenttest.Base())
	for p, want := range map[physics.Vec]terrain.Cell{
		{}:                    {Biome: contenttest.Biome("Meadows"), Shore: math.MaxInt8},
		{X: 511.5, Y: -511.5}: {Biome: contenttest.Biome("Meadows"), Shore: 2},
		{X: -512.5}:           {Biome: terrain.Sea, Shore: math.MinInt8},
		{Y: 512.5}:            {Biome: terrain.Sea, Shore: math.MinInt8},
	} {
		if got := flat.Terrain.At(p); got != want {
			t.Errorf("at %v: %+v, want %+v", p, got, want)
		}
	}
	landmarks := []terrain.Landmark{{Site: "Temple"}, {Site: "ElderArena", At: physics.V(0, -500)}}
	if len(flat.Things) != 1 || flat.Things[0].Prefab != "Vegvisir" || len(flat.Dens) > 0 || !reflect.DeepEqual(flat.Landmarks, landmarks) {
		t.Errorf("things %v, dens %v, landmarks %v", flat.Things, flat.Dens, flat.Landmarks)
	}
	if !slices.Equal(flat.NoBuild, []terrain.Area{{Radius: 12}}) {
		t.Errorf("nobody may build in %v", flat.NoBuild)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		Generate(contenttest.Base(), seed)
	}
}
