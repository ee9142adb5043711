// Package travel holds the rules that wood portals, town doors and return
// fields share: what seals them, what cargo they refuse, which tames come
// along, and where everyone lands.
package travel

import (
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
