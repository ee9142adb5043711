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
	const castLength = 7
	bites := map[terrain.Biome]bool{}
	for _, number := range p.worldMap.biomes {
		if yield(p.view.Content.Biome(number).Fish, fish) > 0 {
			bites[number] = true
		}
	}
	if len(bites) == 0 || p.rod() == "" {
		return harbour{}, false
	}
	return p.worldMap.bankFor(p.above(p.at()), func(bank harbour) bool {
		float := p.worldMap.terrain.At(bank.shore.Add(bank.water.Sub(bank.shore).Unit().Scale(castLength)))
		return float.Wet() && bites[float.Biome]
	})
}

// bitesHere reports whether an item can be fished for on this land.
func (p *player) bitesHere(item entity.Item) bool {
	_, found := p.fishingSpot(item)
	return found
}

// fish makes one cast, and pulls in at the bite.
func (p *player) fish(fish entity.Item) {
	const longestWait = 10 * clock.Second
	defer p.doing(gathering)()
	spot, _ := p.fishingSpot(fish)
	p.travel(spot.shore)
	p.approach(spot.shore, 1)
	p.makeRoom()
	p.hold(p.rod())
	cast, began := intent.Attack{Aim: spot.water.Sub(p.at()).Angle()}, p.now()
	p.do(cast)
	if p.wait(longestWait, func() bool { return p.bitAt > began }) {
		p.do(cast)
	} else { // a fight has cost the line
		p.try(p.bot.EmptyHands)
	}
}
