package inventory

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// QuickMoveTarget returns the side that a quick move sends a slot's stack to: between
// pack and container, or with a nil container between the hotbar and the rest.
func QuickMoveTarget(from intent.Slot, pack, container Slots) Slots {
	switch {
	case from.InContainer:
		return pack
	case container != nil:
		return container
	case from.Index < entity.HotbarSlots:
		return pack[entity.HotbarSlots:]
	}
	return pack[:entity.HotbarSlots]
}

// Restore moves each of a grave's stacks to its old slot in a pack, if that is free.
func Restore(defs *content.Registry, grave, pack Slots) {
	for i := range min(len(grave), len(pack)) {
		if pack[i].Count == 0 {
			Move(defs, &grave[i], &pack[i], 0)
		}
	}
}
