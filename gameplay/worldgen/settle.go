package worldgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Hostile dens keep at least this far, in metres, from the start and from Haldor.
const (
	startTruce  = 170
	traderTruce = 55
)

// siteKind is a line of the plan: what to build, where, and how many.
type siteKind struct {
	build  func(*site)
	biome  terrain.Biome
	radius float64 // of its clearing
	// It lies between near and far metres from the start. Zero sets no limit.
	near, far float64
	// The island must have needed of them, and gets perZone more for each zone of the biome.
	needed  int
	perZone float64
	hostile bool
}

// plan lists the sites in the order in which they pick their ground. What the
// story needs comes first, and close enough to keep its pace.
var plan = []siteKind{
	{build: oldRoadEnd, biome: terrain.Meadows, radius: 16, near: 105, far: 145, needed: 1},
	{build: hut, biome: terrain.Meadows, radius: 10, near: 40, far: 85, needed: 1},
	{build: traderCamp, biome: terrain.BlackForest, radius: traderNoBuild, near: 260, far: 400, needed: 1},
	{build: altar, biome: terrain.BlackForest, radius: altarNoBuild, near: 420, far: 620, needed: 1, hostile: true},
	{build: markedRuin, biome: terrain.BlackForest, radius: 11, far: 340, needed: 2},
	{build: mound, biome: terrain.BlackForest, radius: 9, far: 380, needed: 4, hostile: true},
	{build: nest, biome: terrain.BlackForest, radius: 6, far: 380, needed: 4, hostile: true},
	{build: raiderCamp, biome: terrain.Plains, radius: 15, needed: 2, perZone: 0.02, hostile: true},
	herd("Boar", terrain.Meadows, 0).within(110, 2),
	herd("Deer", terrain.Meadows, 0).within(130, 2),
	herd("Hen", terrain.Meadows, 0).within(110, 1),
	herd("Wolf", terrain.Mountains, 0.3).within(0, 4).hunting(),
	herd("Lox", terrain.Plains, 0.3).within(0, 4),

	{build: hut, biome: terrain.Meadows, radius: 10, perZone: 0.4},
	{build: stoneRing, biome: terrain.Meadows, radius: 8, perZone: 0.08},
	{build: stoneRing, biome: terrain.Plains, radius: 8, perZone: 0.1},
	{build: ruin, biome: terrain.Mountains, radius: 11, perZone: 0.1},
	{build: markedRuin, biome: terrain.BlackForest, radius: 11, perZone: 0.05},
	{build: ruin, biome: terrain.BlackForest, radius: 11, perZone: 0.1},
	{build: mound, biome: terrain.BlackForest, radius: 9, perZone: 0.1, hostile: true},
	{build: nest, biome: terrain.BlackForest, radius: 6, perZone: 0.08, hostile: true},
	herd("Boar", terrain.Meadows, 0.25),
	herd("Deer", terrain.Meadows, 0.18),
	herd("Hen", terrain.Meadows, 0.12),
	herd("Deer", terrain.BlackForest, 0.06),
	herd("Greydwarf", terrain.BlackForest, 0.12).hunting(),
}

// herd is a den in a small glade.
func herd(prefab entity.Prefab, biome terrain.Biome, perZone float64) siteKind {
	build := func(s *site) { s.den(prefab, physics.Vec{}, 2+s.random.IntN(3)) }
	return siteKind{build: build, biome: biome, radius: 4, perZone: perZone}
}

func (k siteKind) within(far float64, needed int) siteKind {
	k.far, k.needed = far, needed
	return k
}

func (k siteKind) hunting() siteKind {
	k.hostile = true
	return k
}

// settle builds the plan on terrain, and reports whether all that is needed found room.
func settle(defs *content.Registry, ground *terrain.Terrain, random *rand.Rand) (Island, bool) {
	island, land := Island{content: defs, Terrain: ground, GiftAt: giftAt}, findPlots(ground, random)
	island.build(temple, terrain.Area{Radius: templeClearing}, random)
	for _, kind := range plan {
		built, wanted := 0, kind.needed+int(math.Round(kind.perZone*land.zones(kind.biome)))
		for _, at := range land[kind.biome] {
			if built == wanted {
				break
			}
			if island.suits(&kind, at) {
				island.build(kind.build, terrain.Area{At: at, Radius: kind.radius}, random)
				built++
			}
		}
		if built < kind.needed {
			return Island{}, false
		}
	}
	return island, true
}

func (island *Island) suits(kind *siteKind, at physics.Vec) bool {
	const elbowRoom = 20 // between clearings: about a screen, so that sites are met one at a time
	fromStart := at.Len()
	switch {
	case fromStart < kind.near, kind.far > 0 && fromStart > kind.far:
		return false
	case kind.hostile && (fromStart < startTruce || at.Dist(island.Landmarks.Trader) < traderTruce):
		return false
	case inland(island.Terrain.At(at)) < kind.radius+footing:
		return false
	}
	return !slices.ContainsFunc(island.Clearings, func(c terrain.Area) bool {
		apart := c.Radius + kind.radius + elbowRoom
		return c.At.DistSq(at) < apart*apart
	})
}

func (island *Island) build(build func(*site), clearing terrain.Area, random *rand.Rand) {
	island.Clearings = append(island.Clearings, clearing)
	build(&site{Area: clearing, island: island, random: random})
}
