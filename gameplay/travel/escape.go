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
func (s *landingArea) wayOut() (physics.Vec, bool) {
	// Anyone can open a door, so it shuts nobody in.
	unbarred := *s.patch
	unbarred.Things = slices.DeleteFunc(slices.Clone(unbarred.Things), func(t entity.Thing) bool {
		return s.content.KindOf(&t).Gate
	})
	open := navigate.FloodInward(s.content, &unbarred, navigate.Walker{From: s.At, Radius: s.Radius, Range: OpenCountry, Swims: s.kind == asGrave})

	bare := navigate.Patch{Area: s.patch.Area, Land: s.patch.Land}
	ownLand := navigate.Flood(s.content, &bare, navigate.Walker{From: s.At, Radius: s.Radius, Range: s.reach() + 1, Swims: s.crossesWater})

	for at := range s.spots(s.reach(), math.Pi) {
		if open.Has(at) && ownLand.Has(at) && s.fits(at, wideClearance, wideMargin) {
			return at, true
		}
	}
	return physics.Vec{}, false
}
