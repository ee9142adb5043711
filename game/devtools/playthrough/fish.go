package playthrough

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
)

func (p *player) rod() entity.Item {
	return p.pack().FirstWith(p.view.Content, func(kind *content.ItemKind) bool { return kind.Rod })
}

// fishingSpot returns the nearest bank on this land whose water has a fish, and that water.
func (p *player) fishingSpot(fish entity.Item) (spot harbour, found bool) {
	bites := map[terrain.Biome]bool{}
	for _, number := range p.worldMap.biomes {
		if yield(p.view.Content.Biome(number).Fish, fish) > 0 {
			bites[number] = true
		}
	}
	if len(bites) == 0 || p.rod() == "" {
		return harbour{}, false
	}
	return p.worldMap.bankFor(p.above(p.at()), func(water square) bool { return bites[p.worldMap.terrain.At(water.middle()).Biome] })
}

// bitesHere reports whether an item can be fished for on this land.
func (p *player) bitesHere(item entity.Item) bool {
	_, found := p.fishingSpot(item)
	return found
}

// fish makes one cast, and pulls in at the bite.
func (p *player) fish(fish entity.Item) {
	defer p.doing(gathering)()
	spot, _ := p.fishingSpot(fish)
	p.travel(spot.shore)
	p.approach(spot.water, max(spot.shore.Dist(spot.water)-2, terrain.OverviewScale))
	p.makeRoom()
	p.hold(p.rod())
	cast, began := intent.Attack{Aim: spot.water.Sub(p.at()).Angle()}, p.now()
	p.do(cast)
	p.expect(p.wait(clock.Minute, func() bool { return p.bitAt > began }), "get a bite")
	p.do(cast)
}
