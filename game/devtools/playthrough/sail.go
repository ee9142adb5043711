package playthrough

import (
	"cmp"

	"hearthbond/gameplay/clock"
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
	harbour := p.harbourFor(p.at())
	if piece.Station != "" {
		p.ensurePiece(&camp{at: harbour.shore}, piece.Station)
		p.getCost(piece.Cost)
	}
	p.travel(harbour.shore)
	p.approach(harbour.shore, 1)
	p.addVehicle(prefab, p.buildNear(piece, harbour.shore))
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
func (p *player) moored(prefab entity.Prefab, near physics.Vec) *vehicle {
	for _, v := range p.vehicles {
		if v.prefab == prefab && p.worldMap.ashore(v.At) && p.worldMap.landAt(v.At) == p.worldMap.landAt(near) {
			return v
		}
	}
	return nil
}

// boat returns the best boat on this land. With none it makes a raft.
func (p *player) boat() *vehicle {
	if v := cmp.Or(p.moored(p.plan.Vehicles.Ship, p.at()), p.moored(p.plan.Vehicles.Raft, p.at())); v != nil {
		return v
	}
	if p.buildingRaft {
		p.failf("is stranded at %.0f %.0f, with nothing to make a raft of", p.at().X, p.at().Y)
		return &vehicle{}
	}
	p.buildingRaft = true
	defer func() { p.buildingRaft = false }()
	if p.launch(p.plan.Vehicles.Raft); !p.ok() {
		return &vehicle{}
	}
	return p.vehicles[len(p.vehicles)-1]
}

// bringShip sees to it that a ship lies at the land of a place overseas.
func (p *player) bringShip(to physics.Vec) {
	if p.moored(p.plan.Vehicles.Ship, to) != nil {
		return
	}
	if p.travel(p.home.at); p.moored(p.plan.Vehicles.Ship, p.home.at) == nil {
		p.launch(p.plan.Vehicles.Ship)
	}
	p.travel(to)
}

// sailTo sails to the coast that is nearest a place, with the player's tames and metal.
func (p *player) sailTo(to physics.Vec) {
	if !p.afloat() {
		p.board(p.boat())
	}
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
	if p.do(intent.Dismount{}); p.ok() {
		p.unload(p.sailing)
	}
}

func (p *player) board(boat *vehicle) {
	p.travel(boat.At)
	p.load(boat)
	p.gatherTames()
	p.use(boat.Target)
	p.expect(p.afloat(), "board")
	p.sailing = boat
}

// steer holds the helm toward a point for a time, and reports whether it came near.
func (p *player) steer(point physics.Vec, within float64, longest clock.Tick) bool {
	end := p.now() + longest
	p.until(func() bool { return p.at().Dist(point) <= within || p.now() >= end }, func() {
		p.sailing.At = p.at()
		p.try(func() error { return p.tick(intent.Steer(point.Sub(p.at()).Unit(), 0, intent.Run)) })
	})
	return p.at().Dist(point) <= within
}
