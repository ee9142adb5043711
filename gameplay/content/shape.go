package content

import (
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// The measures of a portal's frame, which wood portal and town door share.
const (
	PortalHalfWidth  = 1.2
	portalPostRadius = 0.2
	// PortalPostOffset is the distance from the middle to the middle of a post.
	PortalPostOffset = PortalHalfWidth - portalPostRadius
	// PortalDisc is the radius of the ground that a frame needs, at any yaw.
	PortalDisc = 1.3
)

// Shape is the ground that a kind of thing covers: a circle of Radius, or else a box of Size.
type Shape struct {
	Collides collision  `toml:"collides" oneof:"land piece nonsolid item wall"`
	Radius   float64    `toml:"radius" range:"0 3"`
	Size     [2]float64 `toml:"size" range:"0 6"`
}

type collision uint8

const (
	collidesAsLand collision = iota
	collidesAsPiece
	collidesAsNonsolid
	collidesAsItem
	collidesAsWall
)

// Layer returns the physics layer of the thing's collider.
func (s *Shape) Layer() physics.Layer {
	return [...]physics.Layer{
		collidesAsLand: physics.Static, collidesAsPiece: physics.Piece, collidesAsNonsolid: physics.PieceNonsolid,
		collidesAsItem: physics.Item, collidesAsWall: physics.Wall,
	}[s.Collides]
}

// Half returns half the size of a box, and zero for a circle.
func (s *Shape) Half() physics.Vec { return physics.V(s.Size[0]/2, s.Size[1]/2) }

func (s *Shape) outline(t *entity.Thing) physics.Shape {
	if half := s.Half(); half != (physics.Vec{}) {
		return physics.Box(t.At, half.Scale(t.Scale()), t.Yaw)
	}
	return physics.Circle(t.At, s.Radius*t.Scale())
}

// Outline returns the ground that a thing covers.
func (r *Registry) Outline(t *entity.Thing) physics.Shape { return r.KindOf(t).outline(t) }

// Colliders appends a thing's colliders to dst. Host and client both build
// their physics from it, so a prediction meets the same walls.
func (r *Registry) Colliders(dst []physics.Collider, t *entity.Thing) []physics.Collider {
	kind := r.KindOf(t)
	whole := physics.Collider{Shape: kind.outline(t), Layer: kind.Layer(), Owner: uint64(t.ID)}
	switch {
	case kind.Portal():
		arm := physics.Heading(t.Yaw).Scale(PortalPostOffset)
		for _, foot := range [...]physics.Vec{t.At.Sub(arm), t.At.Add(arm)} {
			dst = append(dst, physics.Collider{Shape: physics.Circle(foot, portalPostRadius), Layer: whole.Layer, Owner: whole.Owner})
		}
		whole.Layer = physics.PieceNonsolid
	case t.Open:
		whole.Layer = physics.PieceNonsolid
	case t.Spent && !kind.Remains:
		whole.Layer = physics.Item
	}
	return append(dst, whole)
}
