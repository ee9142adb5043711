package travel

import (
	"math"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// openingDepth is how far a player's opening reaches to either side of the
// frame. Nothing slower than 15 m/s steps over it in one tick.
const openingDepth = 0.25

// Opening returns the ground on which a body's centre starts a trip. It is
// deeper for a bigger body, so that one too wide for the posts still enters.
func Opening(portal *entity.Thing, radius float64) physics.Shape {
	return physics.Box(portal.At, physics.V(content.PortalPostOffset, depthFor(radius)), portal.Yaw)
}

// InOpening reports whether a body stands in a portal's [Opening].
func InOpening(portal *entity.Thing, at physics.Vec, radius float64) bool {
	local := at.Sub(portal.At).Rotate(-portal.Yaw)
	return math.Abs(local.X) <= content.PortalPostOffset && math.Abs(local.Y) <= depthFor(radius)
}

func depthFor(radius float64) float64 { return openingDepth + max(radius-content.PlayerRadius, 0) }

// Enters reports whether a player who is moved this way can step into a portal:
// on foot or riding, and never by boat or asleep.
func Enters(by entity.MoveMode) bool { return by == entity.OnFoot || by == entity.Mounted }
