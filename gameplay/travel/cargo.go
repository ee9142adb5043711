package travel

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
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
