package playthrough

import (
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// property is what the player has built, and what they have done with it.
type property struct {
	home, outpost camp
	// stored is the metal in the chest at home.
	stored map[entity.Item]bool

	vehicles         []*vehicle
	pulling, sailing *vehicle
	// buildingRaft is set while a raft is being made, when nothing can be fetched by sea.
	buildingRaft bool
	// carriedBy is the kind of vehicle that was last unloaded, and deliveries
	// are those whose metal has reached home.
	carriedBy  entity.Prefab
	deliveries []entity.Prefab
}

func newProperty() property {
	// Home is just outside the temple's ring, on ground that is always dry.
	return property{home: camp{at: physics.V(0, 17)}, stored: map[entity.Item]bool{}}
}

// camp is a place with at most one of each piece.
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
	if c.pieces == nil {
		c.pieces = map[entity.Prefab]bot.Target{}
	}
	if !c.has(prefab) {
		c.pieces[prefab] = p.build(c, prefab)
	}
	return c.pieces[prefab]
}

// build gets all that a piece needs, and builds it at a camp.
func (p *player) build(c *camp, prefab entity.Prefab) bot.Target {
	piece := p.piece(prefab)
	p.get(p.view.Content.Game.Hammer, 1)
	if piece.Station != "" {
		p.ensurePiece(c, piece.Station)
	}
	p.getCost(piece.Cost)
	p.travel(c.at)
	p.approach(c.at, 1)
	return p.buildNear(piece, c.at)
}

func (p *player) piece(prefab entity.Prefab) content.Piece {
	piece, _ := building.Find(p.Rules().Pieces(p.view.Content, p.view.Globals.Keys), prefab)
	return piece
}

// buildNear builds a piece as near to a spot as its ghost is green. On land it
// leaves room for a cart to pass.
func (p *player) buildNear(piece content.Piece, near physics.Vec) (built bot.Target) {
	const room = 2.2
	kind := p.view.Content.Creature(piece.Prefab)
	boat := kind != nil && kind.Boat != nil
	for spot := range spiral(near, content.BuildReach) {
		if _, misfit := p.viewer.Ghost(piece, spot, 0, false); !misfit.Empty() || !boat && !p.isOpen(spot, room) {
			continue
		}
		built.At = spot
		p.try(func() (err error) {
			built.ID, err = p.bot.Build(intent.Build{Piece: piece.Prefab, At: spot})
			return err
		})
		break
	}
	p.expect(built.ID != 0, "build a "+p.view.Content.Text.Name(piece.Prefab))
	return built
}
