package worldgen

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

var seeds = flag.Int("seeds", 6, "how many seeds to generate and check")

// world is an island with the wilds of all its zones.
type world struct {
	Island
	content *content.Registry
	wilds   []Placement
	all     []Placement
	space   *physics.Space // Owner is the index in all, plus one
}

func newWorld(defs *content.Registry, seed int64) *world {
	w := &world{Island: Generate(defs, seed), content: defs, space: physics.NewSpace()}
	for zone := range terrain.ZonesIn(terrain.Surface.Bounds()) {
		w.wilds = append(w.wilds, Wilds(defs, seed, w.Terrain, w.Clearings, zone)...)
	}
	w.all = slices.Concat(w.Things, w.wilds)
	for i, p := range w.all {
		for _, c := range defs.Colliders(nil, &entity.Thing{ID: entity.ID(i + 1), Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size}) {
			w.space.Insert(c)
		}
	}
	return w
}

// TestEverySeed builds each world once and holds it to every promise. Add -seeds 200 for a long run.
func TestEverySeed(t *testing.T) {
	for i := range int64(*seeds) {
		seed := i - 1
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := newWorld(contenttest.Base(), seed)
			t.Run("shores are a smooth distance", w.shoresAreSmooth)
			t.Run("all that is needed has room", w.nothingLacks)
			t.Run("sites can be walked to from the start or from a shore", w.landAndSeaConnect)
			t.Run("the isles are of a size, and a voyage away", w.islesAreAVoyageAway)
			t.Run("every mound has its stairs", w.moundsHaveStairs)
			t.Run("there are floors for every dungeon", w.dungeonsHaveFloors)
			t.Run("every land has something to find each minute", w.findsAreFrequent)
			t.Run("things are known, dry and apart", w.thingsAreKnownDryAndApart)
			t.Run("the wilds shut no way", w.wildsShutNoWay)
			t.Run("everything at a site can be walked up to", w.sitesCanBeEntered)
			t.Run("the first screen has what the story needs", w.firstScreenIsReady)
			t.Run("each biome has its finds and creatures", w.biomesAreStocked)
			t.Run("hostile dens keep their distance", w.startAndTraderAreSafe)
		})
	}
}

// walk returns which squares of a grid can be reached from start through those that open admits.
func walk(side, start int, open func(i int) bool) []bool {
	reached, tried := make([]bool, side*side), make([]bool, side*side)
	for stack := []int{start}; len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if reached[i] = open(i); !reached[i] {
			continue
		}
		for _, next := range [...]int{i - 1, i + 1, i - side, i + side} {
			if next >= 0 && next < len(tried) && !tried[next] && (next/side == i/side || next%side == i%side) {
				tried[next] = true
				stack = append(stack, next)
			}
		}
	}
	return reached
}

func count(things []Placement, prefab entity.Prefab, where func(physics.Vec) bool) (n int) {
	for _, p := range things {
		if p.Prefab == prefab && where(p.At) {
			n++
		}
	}
	return n
}

// dens lists each den as a Placement, to be counted like a thing.
func (w *world) dens() (dens []Placement) {
	for _, d := range w.Dens {
		dens = append(dens, Placement{Prefab: d.Prefab, At: d.At})
	}
	return dens
}

// landmark returns where the first landmark of a site is, or a place far off if there is none.
func (island *Island) landmark(site terrain.SiteID) physics.Vec {
	if i := slices.IndexFunc(island.Landmarks, func(l terrain.Landmark) bool { return l.Site == site }); i >= 0 {
		return island.Landmarks[i].At
	}
	return physics.V(physics.Extent, 0)
}

// extends reports whether an island has all the ground of an earlier one, and begins each list with the earlier one's.
func (island *Island) extends(earlier *Island) bool {
	for zone, ground := range earlier.Terrain {
		if ground != nil && *ground != *island.Terrain[zone] {
			return false
		}
	}
	return begins(island.Things, earlier.Things) && begins(island.Dens, earlier.Dens) && begins(island.Clearings, earlier.Clearings) &&
		begins(island.Landmarks, earlier.Landmarks) && begins(island.NoBuild, earlier.NoBuild)
}

func begins[T comparable](list, with []T) bool {
	return len(list) >= len(with) && slices.Equal(list[:len(with)], with)
}
