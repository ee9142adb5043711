package playthrough

import (
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// bondAtTemple brings a tame to the starting stone. One that is too large for a
// raft comes by ship.
func (p *player) bondAtTemple(kind entity.Prefab) {
	p.tame(kind)
	tooLarge := p.view.Content.Radius(kind) > p.view.Content.Creature(p.plan.Vehicles.Raft).Boat.Bears
	if tooLarge && p.landAt(p.at()) != p.landAt(p.home.at) {
		p.bringShip(p.at())
		p.tame(kind)
	}
	p.bond(kind, p.startingStone())
}

func (p *player) startingStone() bot.Target {
	return p.findWhere("starting stone", physics.Vec{}, func(t *entity.Thing) bool { return p.view.Content.KindOf(t).StartingStone })
}

// buildStone founds an outpost where a kind lives, with a smelter for the metal of its bond stone.
// The animals are fed first, so that they grow tame meanwhile.
func (p *player) buildStone(kind entity.Prefab) {
	for _, part := range p.piece(entity.StonePrefix + kind).Cost {
		if smelter, _ := p.smelterFor(part.Item); smelter != "" && !p.outpost.has(smelter) {
			defer p.wanting(p.piece(smelter).Cost...)()
			p.getCost(p.piece(smelter).Cost)
		}
	}
	if p.outpost.at == (physics.Vec{}) {
		p.befriend(kind)
		p.outpost.at = p.campsite()
	}
	p.makeBase(&p.outpost)
	p.ensurePiece(&p.outpost, entity.StonePrefix+kind)
}

// bond gives a tame to a stone.
func (p *player) bond(kind entity.Prefab, stone bot.Target) {
	p.tame(kind)
	defer p.doing(taming)()
	p.travel(stone.At)
	p.try(func() error { return p.bot.Reach(stone) })
	p.wait(10*clock.Second, func() bool {
		hover, _ := p.viewer.Hover(stone.ID)
		return len(hover.Sacrifices) > 0
	})
	p.try(func() error { return p.bot.AltUse(stone) })
	p.expect(p.wait(clock.Second, p.bonded(kind)), "bond")
}
