package playthrough

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

func (p *player) afloat() bool { return p.view.Motion.Ability.Mode == entity.AtHelm }

// launch builds a boat on the nearest coast.
func (p *player) launch(prefab entity.Prefab) {
	piece := p.piece(prefab)
	p.get(p.view.Content.Game.Hammer, 1)
	p.getCost(piece.Cost)
	defer p.wanting(piece.Cost...)()
	harbour := p.harbourFor(p.at())
	if piece.Station != "" {
		p.getCost(slices.Concat(piece.Cost, p.piece(piece.Station).Cost))
		p.travel(harbour.shore)
		if p.nearestThing(harbour.shore, func(t *entity.Thing) bool { return t.Prefab == piece.Station && t.At.Dist(harbour.shore) < nearby }) == nil {
			p.buildNear(p.piece(piece.Station), harbour.shore, 0, nearby)
		}
	}
	p.travel(harbour.shore)
	p.approach(harbour.shore, 1)
	p.addDepot(prefab, p.buildNear(piece, harbour.shore, 0, content.BuildReach))
}

func (p *player) harbourFor(at physics.Vec) harbour {
	nearest, found := p.worldMap.harbourFor(at)
	if !found {
		p.failf("knows no harbour for %.0f %.0f", at.X, at.Y)
	}
	return nearest
}

// moored returns a boat of a kind that lies at the shore of a place's land, or
// nil. One that was left adrift is given up.
func (p *player) moored(prefab entity.Prefab, near physics.Vec) *depot {
	for _, v := range p.depots {
		if v.prefab == prefab && p.worldMap.ashore(v.At) && p.landAt(v.At) == p.landAt(near) {
			return v
		}
	}
	return nil
}

// mooredShip returns the best ship at the shore of a place's land, or nil.
func (p *player) mooredShip(near physics.Vec) (best *depot) {
	for _, ship := range p.plan.Vehicles.Ships {
		best = cmp.Or(p.moored(ship, near), best)
	}
	return best
}

func (p *player) mooredBoat(near physics.Vec) *depot {
	return cmp.Or(p.mooredShip(near), p.moored(p.plan.Vehicles.Raft, near))
}

// boat returns the best boat on this land. With none it makes a raft.
func (p *player) boat() *depot {
	if v := p.mooredBoat(p.at()); v != nil {
		return v
	}
	if p.buildingRaft {
		p.failf("is stranded at %.0f %.0f, with nothing to make a raft of", p.at().X, p.at().Y)
		return &depot{}
	}
	p.buildingRaft = true
	defer func() { p.buildingRaft = false }()
	if p.launch(p.plan.Vehicles.Raft); !p.ok() {
		return &depot{}
	}
	return p.depots[len(p.depots)-1]
}

// bringShip sees to it that a ship lies at the land of a place overseas.
func (p *player) bringShip(to physics.Vec) {
	if p.mooredShip(to) != nil {
		return
	}
	if p.travel(p.home.at); p.mooredShip(p.home.at) == nil {
		p.launch(p.plan.Vehicles.Ships[0])
	}
	p.travel(to)
}

// sailTo sails to the coast that is nearest a place, with the player's tames and metal.
func (p *player) sailTo(to physics.Vec) {
	if !p.afloat() {
		p.board(p.boat())
	}
	defer p.doing(sailing)()
	port := p.harbourFor(to)
	way, found := p.worldMap.path(openSea, p.at(), port.water)
	if !found {
		p.failf("knows no sea way to %.0f %.0f", to.X, to.Y)
	}
	const waypointRange, landingTime = 5, 3 * clock.Second
	for _, point := range way {
		p.expect(p.steer(point, waypointRange, clock.Minute), "sail on")
	}
	p.steer(port.shore, 0, landingTime)
	if p.do(intent.Dismount{}); p.ok() && p.landAt(to) == p.landAt(p.home.at) && p.cargo(p.aboard) <= content.MostToWalk {
		p.unload(p.aboard)
	}
}

func (p *player) board(boat *depot) {
	p.travel(boat.At)
	p.loadInto(boat)
	p.gatherTames()
	p.muster(boat.Target)
	p.use(boat.Target)
	p.expect(p.afloat(), "board")
	p.aboard = boat
}

// steer holds the helm toward a point for a time, and reports whether it came near.
func (p *player) steer(point physics.Vec, within float64, longest clock.Tick) bool {
	end := p.now() + longest
	p.until(func() bool { return p.at().Dist(point) <= within || p.now() >= end }, func() {
		p.aboard.At = p.at()
		p.try(func() error { return p.tick(intent.Steer(point.Sub(p.at()).Unit(), 0, intent.Run)) })
	})
	return p.at().Dist(point) <= within
}
