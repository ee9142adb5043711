package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// property is what the player has built, and what they have done with it.
type property struct {
	// An outpost has a bond stone, and a landing a stone portal.
	home, outpost, landing camp
	depots                 []*depot
	// pulling is the cart that the player means to pull, and aboard the boat that they last took.
	pulling, aboard *depot
	// buildingRaft is set while a raft is being made, when nothing can be fetched by sea.
	buildingRaft bool
	// deliveries are the kinds of vehicle whose metal has reached home.
	deliveries []entity.Prefab
}

// settle picks the home of a party's nth player. One who has played in the world before
// keeps the pieces that they built there.
func (p *player) settle(n int, world worldsave.Save) {
	// Homes lie outside the temple's ring, on ground that is always dry.
	homes := [MaxParty]physics.Vec{{Y: 17}, {Y: -21}, {X: 27, Y: 14}, {X: -27, Y: 14}}
	p.home = camp{at: homes[n], pieces: map[entity.Prefab]bot.Target{}}
	p.outpost.pieces, p.landing.pieces = map[entity.Prefab]bot.Target{}, map[entity.Prefab]bot.Target{}
	for _, t := range world.Things {
		if t.Builder == p.view.Self.ID && t.At.Dist(p.home.at) < campRadius && !p.kindOf(t.Prefab).Barrier() {
			p.adopt(&p.home, t.Prefab, bot.Target{ID: t.ID, At: t.At})
		}
	}
}

// adopt makes a piece one of a camp's.
func (p *player) adopt(c *camp, prefab entity.Prefab, built bot.Target) {
	if built.ID == 0 {
		return
	}
	c.pieces[prefab] = built
	p.addDepot(prefab, built)
	if kind := p.kindOf(prefab); kind.Pickable || kind.Produces != nil {
		p.worldMap.places = append(p.worldMap.places, location{prefab: prefab, at: built.At})
	}
}

// owns reports whether the player has a piece at home, or a cart or boat anywhere.
func (p *player) owns(prefab entity.Prefab) bool {
	return p.home.has(prefab) || p.view.Content.Creature(prefab) != nil && p.vehicle(prefab) != nil
}

// campRadius is how far a camp spreads, in metres.
const campRadius = 16

// camp is a place, and the latest piece of each kind that was built there.
type camp struct {
	at     physics.Vec
	pieces map[entity.Prefab]bot.Target
}

func (c *camp) has(prefab entity.Prefab) bool { return c.pieces[prefab].ID != 0 }

// base returns the camp where the player sleeps, crafts and smelts.
func (p *player) base() *camp {
	if bed := p.plan.Camp.Bed; p.outpost.has(bed) && p.outpost.pieces[bed].ID == p.view.Self.Bed {
		return &p.outpost
	}
	return &p.home
}

// campsite returns roomy ground near the player.
func (p *player) campsite() physics.Vec {
	const room = 5
	return p.openGroundNear(p.at(), room)
}

// makeBase makes a camp the player's base.
func (p *player) makeBase(c *camp) {
	for _, station := range p.plan.Camp.Stations {
		p.ensurePiece(c, station)
	}
	if bed := p.ensurePiece(c, p.plan.Camp.Bed); p.view.Self.Bed != bed.ID {
		p.use(bed)
	}
}

// ensurePiece returns a camp's piece, which it builds if the camp lacks it.
func (p *player) ensurePiece(c *camp, prefab entity.Prefab) bot.Target {
	if !c.has(prefab) {
		p.build(c, prefab)
	}
	return c.pieces[prefab]
}

// build gets all that a piece needs, and builds it at a camp. What improves a station goes beside
// that, a roof goes by the fire, and the rest keeps clear of both.
func (p *player) build(c *camp, prefab entity.Prefab) {
	piece, kind := p.piece(prefab), p.kindOf(prefab)
	p.get(p.view.Content.Game.Hammer, 1)
	if piece.Station != "" {
		p.ensurePiece(c, piece.Station)
	}
	defer p.wanting(piece.Cost...)()
	p.getCost(piece.Cost)
	p.travel(c.at)
	p.getCost(piece.Cost) // metal crosses the sea in the hold
	p.travel(c.at)
	near, least, most := c.at, 0.0, float64(campRadius)
	for other, built := range c.pieces {
		switch {
		case other == kind.Improves:
			near, least, most = built.At, 0, building.ImproveRange
		case kind.Roof && other == p.fire():
			near, least, most = built.At, 0, p.kindOf(other).Warms
		case other == p.plan.Camp.Stations[0] && kind.Improves == "" && !kind.Roof:
			near, least = built.At, building.ImproveRange-1
		}
	}
	p.adopt(c, prefab, p.buildNear(piece, near, least, most))
}

// fire returns the station of a camp that warms.
func (p *player) fire() entity.Prefab {
	stations := p.plan.Camp.Stations
	return stations[slices.IndexFunc(stations, func(prefab entity.Prefab) bool { return p.kindOf(prefab).Warms > 0 })]
}

func (p *player) piece(prefab entity.Prefab) content.Piece {
	piece, _ := building.Find(p.Rules().Pieces(p.view.Content, p.view.Globals.Keys), prefab)
	return piece
}

// buildNear builds a piece between two distances from a place, as near as its ghost is green.
// On land it leaves room to pass, and for a station's improvements, unless the place is too crowded for that.
func (p *player) buildNear(piece content.Piece, near physics.Vec, least, most float64) (built bot.Target) {
	kind, room := p.kindOf(piece.Prefab), 1.8
	switch {
	case kind.Improves != "":
		room = kind.Radius + 0.6
	case piece.Prefab == p.plan.Camp.Stations[0]:
		room = 2.8
	}
	spot, found := p.spotFor(piece, near, least, most, room)
	if !found {
		spot, found = p.spotFor(piece, near, least, most, 0)
	}
	if built.At = spot; found {
		p.try(func() (err error) {
			built.ID, err = p.bot.Build(intent.Build{Piece: piece.Prefab, At: spot})
			return err
		})
	}
	p.expect(built.ID != 0, "build a "+p.view.Content.Text.Name(piece.Prefab))
	return built
}

// spotFor walks about until it finds where a piece could be built, with open ground for so far round its middle.
func (p *player) spotFor(piece content.Piece, near physics.Vec, least, most, room float64) (physics.Vec, bool) {
	vehicle := p.view.Content.Creature(piece.Prefab)
	boat := vehicle != nil && vehicle.Boat != nil
	for spot := range spiral(near, most) {
		if spot.Dist(near) < least || terrain.Within(p.view.Globals.NoBuild, spot) || !boat && !p.isOpen(spot, room) {
			continue
		}
		if !boat {
			p.approach(spot, content.BuildReach-1)
		}
		if _, p.refusal = p.viewer.Ghost(piece, spot, 0, false); p.refusal.Empty() {
			return spot, true
		}
	}
	return physics.Vec{}, false
}
