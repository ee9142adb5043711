// Package building holds the rules of the hammer: what it offers, where a
// piece may stand, how pieces snap together, and who may take one down.
package building

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// joint is how far the end of a wall or the edge of a floor may sink into its
// neighbour, so that corners close.
const joint = 0.2

// Context is a builder and their surroundings.
type Context struct {
	Workshop
	Terrain *terrain.Terrain
	Bodies  []entity.Actor
	NoBuild []terrain.Area
	Builder *view.Self
	At      physics.Vec
	// Dragging is set for the pieces of a row or an area.
	Dragging bool
}

// Find returns the piece with a prefab from a list of pieces.
func Find(pieces []content.Piece, prefab entity.Prefab) (content.Piece, bool) {
	i := slices.IndexFunc(pieces, func(piece content.Piece) bool { return piece.Prefab == prefab })
	if i < 0 {
		return content.Piece{}, false
	}
	return pieces[i], true
}

// Ghost returns a piece as the thing that it would be.
func Ghost(piece content.Piece, at physics.Vec, yaw float64) entity.Thing {
	return entity.Thing{Prefab: piece.Prefab, At: at, Yaw: yaw, Model: piece.Model, Tint: piece.Tint}
}

// MayPlace says why a piece cannot be built as the ghost stands, or nothing.
func (c Context) MayPlace(piece content.Piece, ghost *entity.Thing) text.Message {
	if why := c.MayStand(piece, ghost); !why.Empty() {
		return why
	}
	return inventory.Slots(slices.Concat(c.Builder.Pack[:], c.Builder.Stock)).Missing(piece.Cost)
}

// MayStand is MayPlace for a piece that is paid for.
func (c Context) MayStand(piece content.Piece, ghost *entity.Thing) text.Message {
	reach := float64(content.BuildReach)
	if c.Dragging {
		reach = DragReach
	}
	switch {
	case !c.hasHammer():
		return text.Say("$msg_need_item", text.Name(c.Content.Game.Hammer))
	case ghost.At.Dist(c.At) > reach:
		return text.Say("$msg_too_far")
	case terrain.LayerOf(ghost.At) != terrain.Surface: // a dungeon's locks close again, and would shut in a bed or a portal
		return text.Say("$msg_no_build_below")
	case terrain.Within(c.NoBuild, ghost.At):
		return text.Say("$msg_no_build")
	case piece.BedRange > 0 && c.Builder.Bed == 0:
		return text.Say("$msg_need_bed")
	case piece.BedRange > 0 && terrain.Distance(c.Builder.BedAt, ghost.At) > piece.BedRange:
		return text.Say("$msg_far_from_bed", text.Number(piece.BedRange))
	}
	if why := c.Serves(c.stationsNear(ghost.At), piece.Station, piece.Level); !why.Empty() {
		return why
	}
	return c.fits(ghost)
}

func (c Context) stationsNear(p physics.Vec) []*entity.Thing {
	var stations []*entity.Thing
	for collider := range c.Space.Overlapping(physics.Circle(p, content.StationRange), physics.Solid|physics.PieceNonsolid) {
		if t := c.Thing(entity.ID(collider.Owner)); t != nil && c.Content.KindOf(t).Station && t.At.Dist(p) <= content.StationRange {
			stations = append(stations, t)
		}
	}
	return stations
}

func (c Context) hasHammer() bool {
	return slices.ContainsFunc(c.Builder.Pack[:], func(stack entity.Stack) bool { return c.Content.Item(stack.Item).Hammer })
}

func (c Context) fits(ghost *entity.Thing) text.Message {
	kind, shape := c.Content.KindOf(ghost), footprint(c.Content, ghost)
	vehicle := c.Content.Creature(ghost.Prefab)
	if boat := vehicle != nil && vehicle.Boat != nil; boat && !movement.Afloat(c.Terrain, ghost.At) {
		return text.Say("$msg_needs_water")
	} else if !boat && !c.Terrain.Dry(ghost.At, max(shape.Radius, shape.Half.Y)) {
		return text.Say("$msg_needs_land")
	}
	for _, other := range c.touching(shape, physics.Solid|physics.PieceNonsolid) {
		if other.ID != ghost.ID && clash(kind, c.Content.KindOf(other)) {
			return text.Say("$msg_in_the_way", text.Name(other.Prefab))
		}
	}
	for _, body := range c.Bodies {
		if !kind.Flat() && shape.Distance(body.At) < c.Content.Radius(body.Prefab) {
			return text.Say("$msg_in_the_way", text.Called(body.Prefab, body.Name))
		}
	}
	return text.Message{}
}

// clash reports whether a new piece and a thing cannot share ground.
func clash(piece, other *content.ThingKind) bool {
	if piece.Flat() {
		return piece.Floor && other.Floor || piece.Rug && other.Rug || piece.Roof && other.Roof || other.Layer() == physics.Static
	}
	return !other.Flat() && !other.ReturnField
}

func footprint(defs *content.Registry, ghost *entity.Thing) physics.Shape {
	if vehicle := defs.Creature(ghost.Prefab); vehicle != nil {
		return physics.Circle(ghost.At, vehicle.Radius)
	}
	shape := defs.Outline(ghost)
	switch kind := defs.KindOf(ghost); {
	case kind.Barrier():
		shape.Half.X -= joint
	case kind.Flat() && shape.Radius == 0:
		shape.Half = shape.Half.Sub(physics.V(joint, joint))
	}
	return shape
}
