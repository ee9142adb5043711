package travel

import (
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

// Pairs links wood portals by their tags, and maps each linked one to its
// partner. The portals come in the order in which they were tagged: the first
// two with a tag pair, and any more wait. A blank tag pairs with nothing.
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
