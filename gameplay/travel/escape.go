package travel

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// In metres.
const (
	// EscapeRange is how far a player who is stuck may be moved.
	EscapeRange = 16
	// OpenCountry is how far from that player a way must lead to be a way out.
	OpenCountry = 48
)

// Escape returns the landing of a player who is stuck: the nearest ground
// within [EscapeRange] from which they can walk to open country. Cargo that
// portals refuse keeps them on the land that they stand on.
func Escape(defs *content.Registry, from physics.Vec, keys worldkey.Set, pack []entity.Stack) Landing {
	return Landing{At: from, Radius: content.PlayerRadius, kind: byEscape, crossesWater: len(RefusedItems(defs, keys, pack)) == 0}
}

// ReachableGrave returns the landing of a pack that a stuck player leaves
// behind: the nearest ground on the same land that can be walked or sailed to.
func ReachableGrave(from physics.Vec) Landing {
	return Landing{At: from, Radius: content.PlayerRadius, kind: asGrave}
}

// wayOut returns the nearest roomy spot that is joined to open country.
func (a *landingArea) wayOut() (physics.Vec, bool) {
	// Anyone can open a door, so it shuts nobody in.
	unbarred := *a.patch
	unbarred.Things = slices.DeleteFunc(slices.Clone(unbarred.Things), func(t entity.Thing) bool {
		return a.content.KindOf(&t).Gate
	})
	open := navigate.FloodInward(a.content, &unbarred, navigate.Walker{From: a.At, Radius: a.Radius, Range: OpenCountry, Swims: a.kind == asGrave})

	bare := navigate.Patch{Area: a.patch.Area, Land: a.patch.Land}
	ownLand := navigate.Flood(a.content, &bare, navigate.Walker{From: a.At, Radius: a.Radius, Range: a.reach() + 1, Swims: a.crossesWater})

	for at := range a.spots(a.reach(), math.Pi) {
		if open.Has(at) && ownLand.Has(at) && a.fits(at, wideClearance, wideMargin) {
			return at, true
		}
	}
	return physics.Vec{}, false
}
