// Package wilds holds the rules by which the land renews itself: when a den
// refills, what the night sends after players, and when a felled tree is back.
package wilds

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Refills reports whether a den that is short of creatures fills now. One that
// has never lost any, and so has no due time, fills even while a player watches.
func Refills(due, now clock.WorldTime, watched bool) bool { return due == 0 || now >= due && !watched }

// Birthplace returns where a den's new creature stands, from the den's middle.
func Birthplace(rng *rand.Rand) physics.Vec {
	return anyWay(rng).Scale(content.DenNearest + (content.DenFarthest-content.DenNearest)*rng.Float64())
}

// Approach returns where a prowler appears, from the player that it is after.
func Approach(rng *rand.Rand) physics.Vec { return anyWay(rng).Scale(content.OutOfSight) }

func anyWay(rng *rand.Rand) physics.Vec { return physics.Heading(2 * math.Pi * rng.Float64()) }

// Prowler returns what comes out on some ground at a time, if anything does.
func Prowler(ground terrain.Cell, now clock.WorldTime) entity.Prefab {
	switch {
	case !now.Night() || ground.Wet():
		return ""
	case ground.Biome == terrain.Plains:
		return "Raider"
	case ground.Biome == terrain.Meadows:
		return "Greydwarf"
	default:
		return "Skeleton"
	}
}

// Shelters reports whether a thing, such as a campfire, keeps prowlers off a place.
func Shelters(defs *content.Registry, t *entity.Thing, at physics.Vec) bool {
	reach := defs.KindOf(t).Shelters
	return reach > 0 && defs.Outline(t).Distance(at) < reach
}

// Clearance returns the ground that must hold no piece and no body for a spent
// thing to grow back. It leaves room for a portal beside it.
func Clearance(defs *content.Registry, spent *entity.Thing) physics.Shape {
	outline := defs.Outline(spent)
	return physics.Circle(outline.Center, outline.Radius+content.PortalDisc)
}

// Regrows reports whether a spent thing that is due grows back. If not, it
// tries again after content.RegrowRetry. What stood all along needs no room.
func Regrows(kind *content.ThingKind, clearanceTaken bool) bool {
	return kind.Remains || !clearanceTaken
}
