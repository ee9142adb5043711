package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// raisePortal builds a stone portal where the player lands on the way to a creature.
func (p *player) raisePortal(portal, near entity.Prefab) {
	cost := slices.Concat(p.piece(portal).Cost, p.piece(p.piece(portal).Station).Cost)
	defer p.wanting(cost...)()
	p.getCost(cost)
	if p.landing.at == (physics.Vec{}) {
		p.travel(p.harbourFor(p.nearestOf(near).at).shore)
		if p.ok() {
			p.landing.at = p.campsite()
		}
	}
	p.ensurePiece(&p.landing, portal)
}

// portalOn returns the player's stone portal on the land of a place. Its ID is zero if they have none.
func (p *player) portalOn(at physics.Vec) bot.Target {
	for _, c := range [...]*camp{&p.home, &p.landing} {
		for prefab, built := range c.pieces {
			if p.kindOf(prefab).Waystone && p.landAt(built.At) == p.landAt(at) {
				return built
			}
		}
	}
	return bot.Target{}
}

// portalHelps reports whether stone portals would spare the player a voyage that no metal has to make.
func (p *player) portalHelps(to physics.Vec) bool {
	if p.afloat() || p.load() > 0 || p.portalOn(p.at()).ID == 0 || p.portalOn(to).ID == 0 || !p.followersPass() {
		return false
	}
	boat := p.mooredBoat(p.at())
	if p.landAt(to) == p.landAt(p.home.at) {
		return boat == nil || p.cargo(boat) == 0
	}
	return p.mooredBoat(to) != nil || p.bill(p.seeking).CountHeavy(p.view.Content) == 0
}

// takePortal goes by stone portal to the land of a place.
func (p *player) takePortal(to physics.Vec) {
	from, beyond := p.portalOn(p.at()), p.portalOn(to)
	p.travel(from.At)
	p.muster(from)
	p.shedLoad() // a fight on the way may have left some metal
	if p.load() > 0 {
		return
	}
	p.doAt(from, intent.Journey{Target: from.ID, To: beyond.ID})
	p.expect(p.wait(clock.Second, func() bool { return p.at().Dist(beyond.At) < nearby }), "go through the stone portal")
	p.pause(clock.Second / 2) // for the land to come into view
}
