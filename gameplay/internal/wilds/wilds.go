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

// DenOffset returns where a den's new creature stands, from the den's middle.
func DenOffset(defs *content.Registry, rng *rand.Rand) physics.Vec {
	return randomHeading(rng).Scale(content.DrawNumber(defs.Game.Wilds.DenSpread, rng))
}

// ProwlerOffset returns where a prowler appears, from the player that it is after.
func ProwlerOffset(defs *content.Registry, rng *rand.Rand) physics.Vec {
	return randomHeading(rng).Scale(defs.Game.Wilds.OutOfSight)
}

func randomHeading(rng *rand.Rand) physics.Vec { return physics.Heading(2 * math.Pi * rng.Float64()) }

// Prowler returns what comes out on some ground at a time, if anything does.
func Prowler(defs *content.Registry, ground terrain.Cell, now clock.WorldTime, rng *rand.Rand) entity.Prefab {
	prowlers := defs.Biome(ground.Biome).Prowlers
	if !now.Night() || ground.Wet() || len(prowlers) == 0 {
		return ""
	}
	return prowlers[rng.IntN(len(prowlers))]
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
// tries again later. What stood all along needs no room.
func Regrows(kind *content.ThingKind, clearanceTaken bool) bool {
	return kind.Remains || !clearanceTaken
}

// Visits reports whether a wandering trader is at one of their camps on the day that ends at a dawn.
func Visits(trader *content.Trader, camp entity.ID, dawn clock.WorldTime) bool {
	return (uint64(dawn/clock.Day)+uint64(camp))%uint64(trader.Visits) == 0
}
