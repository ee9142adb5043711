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
	Content *content.Registry
	Land    movement.Land
	// Thing finds the owner of one of the land's colliders.
	Thing   func(entity.ID) *entity.Thing
	Bodies  []entity.Actor
	NoBuild []terrain.Area
	Builder *view.Self
	At      physics.Vec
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
func (s Context) MayPlace(piece content.Piece, ghost *entity.Thing) text.Message {
	pack := inventory.Slots(s.Builder.Pack[:])
	switch {
	case !s.hasHammer():
		return text.Say("$msg_need_item", text.Name(s.Content.Game.Hammer))
	case ghost.At.Dist(s.At) > content.BuildReach:
		return text.Say("$msg_too_far")
	case terrain.LayerOf(ghost.At) != terrain.Surface: // a dungeon's locks close again, and would shut in a bed or a portal
		return text.Say("$msg_no_build_below")
	case terrain.Within(s.NoBuild, ghost.At):
		return text.Say("$msg_no_build")
	case piece.BedRange > 0 && s.Builder.Bed == 0:
		return text.Say("$msg_need_bed")
	case piece.BedRange > 0 && terrain.Distance(s.Builder.BedAt, ghost.At) > piece.BedRange:
		return text.Say("$msg_far_from_bed", text.Number(piece.BedRange))
	case piece.Station != "" && !s.nearStation(ghost.At, piece.Station):
		return text.Say("$msg_need_station", text.Name(piece.Station))
	}
	if misfit := s.fits(ghost); !misfit.Empty() {
		return misfit
	}
	return pack.Missing(piece.Cost)
}

func (s Context) hasHammer() bool {
	return slices.ContainsFunc(s.Builder.Pack[:], func(stack entity.Stack) bool { return s.Content.Item(stack.Item).Hammer })
}

func (s Context) nearStation(p physics.Vec, station entity.Prefab) bool {
	return slices.ContainsFunc(s.touching(physics.Circle(p, content.StationRange), physics.Solid|physics.PieceNonsolid),
		func(t *entity.Thing) bool { return t.Prefab == station && t.At.Dist(p) <= content.StationRange })
}

func (s Context) touching(shape physics.Shape, mask physics.Layer) []*entity.Thing {
	var found []*entity.Thing
	for _, collider := range s.Land.Space.Overlap(shape, mask, nil) {
		if t := s.Thing(entity.ID(collider.Owner)); t != nil {
			found = append(found, t)
		}
	}
	return found
}

func (s Context) fits(ghost *entity.Thing) text.Message {
	kind, shape := s.Content.KindOf(ghost), footprint(s.Content, ghost)
	vehicle := s.Content.Creature(ghost.Prefab)
	if boat := vehicle != nil && vehicle.Boat != nil; boat && !movement.Afloat(s.Land.Terrain, ghost.At) {
		return text.Say("$msg_needs_water")
	} else if !boat && !s.Land.Terrain.Dry(ghost.At, max(shape.Radius, shape.Half.Y)) {
		return text.Say("$msg_needs_land")
	}
	for _, other := range s.touching(shape, physics.Solid|physics.PieceNonsolid) {
		if clash(kind, s.Content.KindOf(other)) {
			return text.Say("$msg_in_the_way", text.Name(other.Prefab))
		}
	}
	for _, body := range s.Bodies {
		if !kind.Floor && shape.Distance(body.At) < s.Content.Radius(body.Prefab) {
			return text.Say("$msg_in_the_way", text.Called(body.Prefab, body.Name))
		}
	}
	return text.Message{}
}

// clash reports whether a new piece and a thing cannot share ground.
func clash(piece, other *content.ThingKind) bool {
	if piece.Floor {
		return other.Floor || other.Layer() == physics.Static
	}
	return !other.Floor && !other.ReturnField
}

func footprint(defs *content.Registry, ghost *entity.Thing) physics.Shape {
	if vehicle := defs.Creature(ghost.Prefab); vehicle != nil {
		return physics.Circle(ghost.At, vehicle.Radius)
	}
	shape := defs.Outline(ghost)
	switch kind := defs.KindOf(ghost); {
	case kind.Barrier():
		shape.Half.X -= joint
	case kind.Floor:
		shape.Half = shape.Half.Sub(physics.V(joint, joint))
	}
	return shape
}
