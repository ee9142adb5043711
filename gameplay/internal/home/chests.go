package home

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// ChestRange is how far off a chest can be drawn on, in metres.
const ChestRange = 12

// WalkRange is how far from the player the way to it may lead.
const WalkRange = ChestRange + 4

// WalksTo returns a test of whether a player could walk to a thing of a patch and open it.
// Doors and gates are no bar.
func WalksTo(defs *content.Registry, patch navigate.Patch, from physics.Vec) func(*entity.Thing) bool {
	patch.Things = slices.DeleteFunc(patch.Things, func(t entity.Thing) bool { return defs.KindOf(&t).Gate })
	region := navigate.Flood(defs, &patch, navigate.Walker{From: from, Radius: content.PlayerRadius, Range: WalkRange})
	space := physics.NewSpace()
	for _, collider := range patch.Colliders(defs) {
		space.Insert(collider)
	}
	return func(t *entity.Thing) bool {
		const sides, rings = 12, 3
		outline := defs.Outline(t)
		for i := range sides * rings {
			at := t.At.Add(physics.Heading(2 * math.Pi * float64(i) / sides).Scale(float64(1 + i/sides)))
			if region.Has(at) && !space.Touches(physics.Circle(at, content.PlayerRadius), physics.Solid) && movement.InReach(space, at, content.PlayerRadius, t.ID, outline) {
				return true
			}
		}
		return false
	}
}
