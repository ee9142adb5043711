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

// IsPortal reports whether things of this role have a frame to walk through.
func (r Role) IsPortal() bool { return r == RoleWoodPortal || r == RoleTownDoor }

// Outline returns the ground that a thing covers.
func Outline(t *entity.Thing) physics.Shape {
	kind := KindOf(t)
	if kind.Half == (physics.Vec{}) {
		return physics.Circle(t.At, kind.Radius*t.Scale())
	}
	return physics.Box(t.At, kind.Half.Scale(t.Scale()), t.Yaw)
}

// Colliders appends a thing's colliders to dst. Host and client both build
// their physics from it, so a prediction meets the same walls.
func Colliders(dst []physics.Collider, t *entity.Thing) []physics.Collider {
	kind := KindOf(t)
	whole := physics.Collider{Shape: Outline(t), Layer: kind.Layer, Owner: uint64(t.ID)}
	switch {
	case kind.Role.IsPortal():
		arm := physics.Heading(t.Yaw).Scale(PortalPostOffset)
		for _, foot := range [...]physics.Vec{t.At.Sub(arm), t.At.Add(arm)} {
			dst = append(dst, physics.Collider{Shape: physics.Circle(foot, portalPostRadius), Layer: kind.Layer, Owner: whole.Owner})
		}
		whole.Layer = physics.PieceNonsolid
	case t.Open:
		whole.Layer = physics.PieceNonsolid
	case t.Spent && !kind.Remains:
		whole.Layer = physics.Item
	}
	return append(dst, whole)
}
