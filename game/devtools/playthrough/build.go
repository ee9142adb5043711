package playthrough

import (
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

const smelter entity.Prefab = "smelter"

// estate is what the hero has built, and what they have done with it.
type estate struct {
	home, outpost camp
	// stored is the metal in the chest at home.
	stored map[entity.Item]bool

	vehicles         []*vehicle
	pulling, sailing *vehicle
	// rafting is set while a raft is being made, when nothing can be fetched by sea.
	rafting bool
	// carriedBy is the kind of vehicle that was last unloaded, and deliveries
	// are those whose metal has reached home.
	carriedBy  entity.Prefab
	deliveries []entity.Prefab
}

func newEstate() estate {
	// Home is just outside the temple's ring, on ground that is always dry.
	return estate{home: camp{at: physics.V(0, 17)}, stored: map[entity.Item]bool{}}
}

// camp is a place with at most one of each piece.
type camp struct {
	at     physics.Vec
	pieces map[entity.Prefab]bot.Target
}

func (c *camp) has(prefab entity.Prefab) bool { return c.pieces[prefab].ID != 0 }

// base returns the camp where the hero sleeps, crafts and smelts.
func (h *hero) base() *camp {
	if h.outpost.has("bed") && h.outpost.pieces["bed"].ID == h.view.Self.Bed {
		return &h.outpost
	}
	return &h.home
}

// campsite returns roomy ground near the hero.
func (h *hero) campsite() physics.Vec {
	const room = 5
	return h.clearing(h.at(), room)
}

// settle makes a camp the hero's base.
func (h *hero) settle(c *camp) {
	h.furnish(c, "piece_workbench")
	h.furnish(c, "fire_pit")
	if bed := h.furnish(c, "bed"); h.view.Self.Bed != bed.ID {
		h.use(bed)
	}
}

// furnish returns a camp's piece, which it builds if the camp lacks it.
func (h *hero) furnish(c *camp, prefab entity.Prefab) bot.Target {
	if c.pieces == nil {
		c.pieces = map[entity.Prefab]bot.Target{}
	}
	if !c.has(prefab) {
		c.pieces[prefab] = h.build(c, prefab)
	}
	return c.pieces[prefab]
}

// build gets all that a piece needs, and builds it at a camp.
func (h *hero) build(c *camp, prefab entity.Prefab) bot.Target {
	piece := h.piece(prefab)
	h.get("Hammer", 1)
	if piece.Station != "" {
		h.furnish(c, piece.Station)
	}
	h.gather(piece.Cost)
	h.travel(c.at)
	h.approach(c.at, 1)
	return h.place(piece, c.at)
}

func (h *hero) piece(prefab entity.Prefab) content.Piece {
	piece, _ := building.Find(h.Rules().Pieces(h.view.Content, h.view.Globals.Keys), prefab)
	return piece
}

// place builds a piece as near to a spot as its ghost is green. On land it
// leaves room for a cart to pass.
func (h *hero) place(piece content.Piece, near physics.Vec) (built bot.Target) {
	const room = 2.2
	boat := piece.Prefab == raft || piece.Prefab == karve
	for spot := range spiral(near, content.BuildReach) {
		if _, misfit := h.sight.Ghost(piece, spot, 0, false); !misfit.Empty() || !boat && !h.open(spot, room) {
			continue
		}
		built.At = spot
		h.try(func() (err error) {
			built.ID, err = h.pilot.Build(intent.Build{Piece: piece.Prefab, At: spot})
			return err
		})
		break
	}
	h.expect(built.ID != 0, "build a "+h.view.Content.Text.Name(piece.Prefab))
	return built
}
