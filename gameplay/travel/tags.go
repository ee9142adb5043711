package travel

import (
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Pairs links wood portals by their tags, and maps each linked one to its
// partner. The portals come in the order in which they were tagged: the first
// two with a tag pair, and any more wait. A blank tag pairs with nothing.
func Pairs(portals []entity.Thing) map[entity.ID]entity.ID {
	pairs, first := map[entity.ID]entity.ID{}, map[string]entity.ID{}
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
func MayTag(defs *content.Registry, portal *entity.Thing, tag string) text.Message {
	if !defs.KindOf(portal).TaggedPortal || portal.Fixed {
		return text.Say("$msg_cannot_tag")
	}
	return text.MayWrite(tag, text.MaxTag)
}
