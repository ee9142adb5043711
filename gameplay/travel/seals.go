// Package travel holds the rules that wood portals, town doors and return
// fields share: what seals them, what cargo they refuse, which tames come
// along, and where everyone lands.
package travel

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
)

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
