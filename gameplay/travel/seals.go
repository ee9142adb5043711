// Package travel holds the rules that wood portals, town doors and return
// fields share: what seals them, what cargo they refuse, which tames come
// along, and where everyone lands.
package travel

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// Sealed says why no portal works just now, or nothing if they do.
func Sealed(keys worldkey.Set, bossAwake bool) text.Message {
	switch {
	case keys.Has(worldkey.NoPortals):
		return text.Say("$msg_sealed")
	case keys.Has(worldkey.NoBossPortals) && bossAwake:
		return text.Say("$msg_sealed_by_boss")
	}
	return text.Message{}
}

// MayPass says why a traveller with this pack may not pass, or nothing.
func MayPass(defs *content.Registry, keys worldkey.Set, bossAwake bool, pack []entity.Stack) text.Message {
	if sealed := Sealed(keys, bossAwake); !sealed.Empty() {
		return sealed
	}
	if len(RefusedItems(defs, keys, pack)) > 0 {
		return text.Say("$msg_noteleport")
	}
	return text.Message{}
}
