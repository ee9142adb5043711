package travel

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// Refuses reports whether portals refuse an item.
func Refuses(defs *content.Registry, keys worldkey.Set, item entity.Item) bool {
	return !defs.Item(item).Teleportable && !keys.Has(worldkey.TeleportAll)
}

// RefusedItems lists the items in a pack that portals refuse, each once.
func RefusedItems(defs *content.Registry, keys worldkey.Set, pack []entity.Stack) []entity.Item {
	var found []entity.Item
	for _, stack := range pack {
		if Refuses(defs, keys, stack.Item) && !slices.Contains(found, stack.Item) {
			found = append(found, stack.Item)
		}
	}
	return found
}

// Unteleportable returns the first item of some panniers and their load that lacks the
// flag for portals, or nothing.
func Unteleportable(defs *content.Registry, panniers entity.Stack, load inventory.Slots) entity.Item {
	if !defs.Item(panniers.Item).Teleportable {
		return panniers.Item
	}
	return load.FirstWith(defs, func(item *content.ItemKind) bool { return !item.Teleportable })
}

// RefusesLoad reports whether portals refuse what a tame carries.
func RefusesLoad(keys worldkey.Set, tame entity.Profile) bool {
	return tame.Unteleportable != "" && !keys.Has(worldkey.TeleportAll)
}

// MayCarry says why a traveller with this pack and mount may not pass, or nothing. The
// mount of one on foot is the zero Profile.
func MayCarry(defs *content.Registry, keys worldkey.Set, pack []entity.Stack, mount entity.Profile) text.Message {
	if len(RefusedItems(defs, keys, pack)) > 0 || RefusesLoad(keys, mount) {
		return text.Say("$msg_noteleport")
	}
	return text.Message{}
}
