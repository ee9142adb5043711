package worldgen

import (
	"math"

	"hearthbond/physics"
)

// Radii, in metres.
const (
	templeClearing = 19
	templeNoBuild  = 12
	traderNoBuild  = 12
	altarNoBuild   = 20
)

const oldRoadTag = "old road"

var giftAt = physics.V(-3, -3)

// temple lays out the first screen of the game, which is about 32 by 18 m. The
// berries lie across the ring from the boars, so that a newcomer can pick some in peace.
func temple(s *site) {
	s.put(Placement{Prefab: "Vegvisir", Fixed: true})
	s.ring(8, 7.5, 1.125)
	s.reserve(physics.Vec{}, 7.5)
	s.forbidBuilding(templeNoBuild)

	side := s.eitherWay()
	oldPortal(s, physics.V(12*side, -2))
	s.den("Boar", physics.V(-13*side, 1), 4)
	s.reserve(physics.V(-13*side, 1), 3.5)
	s.scatter("RaspberryBush", 5, physics.V(11*side, 5), 3)
	s.scatter("WildMushroom", 3, physics.V(8*side, -7), 2)
	s.scatter("Beech", 2, physics.V(-12*side, -8), 3)
	s.scatter("Birch", 2, physics.V(-10*side, 12), 3)
	s.strew("Beech", 3)
	s.strew("RaspberryBush", 3)
	s.strew("Branch", 14)
	s.strew("LooseStone", 9)
}

// oldPortal stands one of the old pair, with room to arrive on either side.
func oldPortal(s *site, offset physics.Vec) {
	s.put(Placement{Prefab: "portal_wood", At: offset, Label: oldRoadTag, Fixed: true})
	s.reserve(offset, 3.5)
}

// oldRoadEnd is what the old portal leads to: an abandoned farm with its berry garden.
func oldRoadEnd(s *site) {
	side := s.eitherWay()
	oldPortal(s, physics.Vec{})
	for _, x := range [...]float64{-3.5, 3.5} {
		s.put(Placement{Prefab: "StandingStone", At: physics.V(x, -3), Size: 1.25})
	}
	house{wall: "woodwall", chest: "TreasureChest_meadows", across: 3, down: 3, decay: 0.15}.build(s, physics.V(10*side, -1))
	for _, x := range [...]float64{7, 9, 13} {
		s.place("wood_fence", physics.V(-x*side, -3))
	}
	s.scatter("RaspberryBush", 7, physics.V(-10*side, 1), 3.5)
	s.scatter("Birch", 3, physics.V(0, -10), 5)
	s.strew("LooseFlint", 4)
	s.strew("WildMushroom", 4)
	s.strew("Branch", 5)
}

func traderCamp(s *site) {
	side := s.eitherWay()
	s.island.Landmarks.Trader = s.At
	s.forbidBuilding(traderNoBuild)
	s.place("Haldor", physics.Vec{})
	s.place("Tent", physics.V(-2.5*side, -2.75))
	s.put(Placement{Prefab: "fire_pit", At: physics.V(2.5*side, 0.5), Fixed: true})
	s.reserve(physics.V(0, 2.5), 2.5)
	s.ring(6, 9.5, 0.75)
	s.scatter("Barrel", 2, physics.V(2.5*side, -3.5), 2)
}

// altar leaves the Elder an open field, with a few pillars to dodge behind.
func altar(s *site) {
	s.island.Landmarks.Altar = s.At
	s.forbidBuilding(altarNoBuild)
	s.place("ElderAltar", physics.Vec{})
	s.ring(4, 10, 1.625)
	s.ring(10, 17, 0.875)
}

func mound(s *site) {
	s.place("BurialMound", physics.Vec{})
	s.ring(4+2*s.random.IntN(2), 6, 0.75)
	s.den("Skeleton", physics.V(4.5*s.eitherWay(), 0), 2+s.random.IntN(2))
	s.strew("LooseStone", 2)
}

func nest(s *site) {
	s.place("GreydwarfNest", physics.Vec{})
	s.den("Greydwarf", physics.V(0, 3), 2+s.random.IntN(2))
	s.strew("WildMushroom", 3)
	s.strew("Branch", 2)
}

func stoneRing(s *site) {
	s.ring(5+s.random.IntN(3), between(s.random, 4, 5.5), 0.875)
	s.scatter("WildMushroom", 4, physics.Vec{}, 2.5)
	s.strew("LooseFlint", 2)
}

func raiderCamp(s *site) {
	s.place("fire_pit", physics.Vec{})
	s.den("Raider", physics.V(0, 3), 3+s.random.IntN(2))
	tents, first := 3+s.random.IntN(2), bearing(s.random)
	for i := range tents {
		s.place("Tent", physics.Heading(first+2*math.Pi*float64(i)/float64(tents)).Scale(7.5))
	}
	// A stretch of palisade on each side, with the corners open.
	for along := -4.0; along <= 4; along += 2 {
		for _, edge := range [...]float64{-12, 12} {
			s.place("wood_fence", physics.V(along, edge))
			s.put(Placement{Prefab: "wood_fence", At: physics.V(edge, along), Yaw: math.Pi / 2})
		}
	}
	s.scatter("ScrapPile", 5, physics.Vec{}, 11)
	s.scatter("Barrel", 3, physics.Vec{}, 10)
}
