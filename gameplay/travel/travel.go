// Package travel holds the rules that wood portals, town doors and return
// fields share: what seals them, what cargo they refuse, which tames come
// along, and where everyone lands.
package travel

import (
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// GatherRadius is how near a following tame must be to come along, in metres.
const GatherRadius = 10

// Sealed says why no portal works just now, or nothing if they do.
func Sealed(keys core.WorldKeys, bossAwake bool) core.Text {
	switch {
	case keys.Has(core.NoPortals):
		return core.Say("$msg_sealed")
	case keys.Has(core.NoBossPortals) && bossAwake:
		return core.Say("$msg_sealed_by_boss")
	}
	return core.Text{}
}

// Refuses reports whether portals refuse an item.
func Refuses(keys core.WorldKeys, item core.Item) bool {
	return content.Item(item).NoTeleport && !keys.Has(core.TeleportAll)
}

// Contraband lists the items in a pack that portals refuse, each once.
func Contraband(keys core.WorldKeys, pack []core.Stack) []core.Item {
	var found []core.Item
	for _, stack := range pack {
		if Refuses(keys, stack.Item) && !slices.Contains(found, stack.Item) {
			found = append(found, stack.Item)
		}
	}
	return found
}

// Check says why a traveller with this pack may not pass, or nothing.
func Check(keys core.WorldKeys, bossAwake bool, pack []core.Stack) core.Text {
	if sealed := Sealed(keys, bossAwake); !sealed.Empty() {
		return sealed
	}
	if len(Contraband(keys, pack)) > 0 {
		return core.Say("$msg_noteleport")
	}
	return core.Text{}
}

// Enters reports whether a player who is moved this way can step into a portal:
// on foot or riding, and never by boat or asleep.
func Enters(by core.Carriage) bool { return by == core.OnFoot || by == core.Mounted }

// Gate says why a gathered tame must stay behind, or nothing if it may come.
type Gate func(tame core.Profile) core.Text

// Companion is a gathered tame, and the gate's word on it.
type Companion struct {
	core.Actor
	// Stays says why it stays. It is empty for one that comes along.
	Stays core.Text
}

// Gather picks from the actors near a traveller the mount and the traveller's
// own following tames, and puts each to the gate.
func Gather(traveller core.ID, at physics.Vec, near []core.Actor, gate Gate) []Companion {
	var party []Companion
	for _, actor := range near {
		kind := content.Creature(actor.Prefab)
		if kind == nil || kind.Vehicle() {
			continue
		}
		follows := actor.Keeper == traveller && actor.Care.Tamed && actor.Care.Following && actor.Mount == 0
		if actor.Driver == traveller || follows && actor.At.Dist(at) <= GatherRadius {
			party = append(party, Companion{actor, gate(actor.Profile)})
		}
	}
	return party
}

// Pairs links wood portals by their tags, and maps each linked one to its
// partner. The portals come oldest first: the first two with a tag pair, and
// any more wait. A blank tag pairs with nothing.
func Pairs(portals []core.Thing) map[core.ID]core.ID {
	pairs, first := map[core.ID]core.ID{}, map[string]core.ID{}
	for _, portal := range portals {
		oldest, seen := first[portal.Label]
		switch {
		case Blank(portal.Label):
		case !seen:
			first[portal.Label] = portal.ID
		case pairs[oldest] == 0:
			pairs[oldest], pairs[portal.ID] = portal.ID, oldest
		}
	}
	return pairs
}

// Blank reports whether a tag has nothing in it but spaces.
func Blank(tag string) bool { return strings.TrimSpace(tag) == "" }

// MayTag says why a thing cannot be given a tag, or nothing if it can.
func MayTag(portal *core.Thing, tag string) core.Text {
	if content.KindOf(portal).Role != content.RoleWoodPortal || portal.Fixed {
		return core.Say("$msg_cannot_tag")
	}
	return core.MayWrite(tag, core.MaxTag)
}

// Beyond returns the side of a portal that a traveller with a heading comes
// out on. Walking on leads away from it, and not straight back in.
func Beyond(portal *core.Thing, heading float64) Landing {
	side := portal.Front()
	if side.Dot(physics.Heading(heading)) < 0 {
		side = side.Scale(-1)
	}
	return Landing{At: portal.At, Of: portal.ID, Front: side}
}
