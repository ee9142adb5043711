package itemview

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
)

// Group is a heading that long lists of items are split under.
type Group text.Key

const (
	arms  Group = "$ui_group_arms"
	gear  Group = "$ui_group_gear"
	food  Group = "$ui_group_food"
	other Group = "$ui_group_other"
)

// Groups lists the groups in order.
func Groups() []Group { return []Group{arms, gear, food, other} }

// GroupOf returns the group of an item.
func GroupOf(defs *content.Registry, item entity.Item) Group {
	switch kind := defs.Item(item); {
	case kind.Weapon != nil, kind.Shield != nil:
		return arms
	case kind.Gear != nil:
		return gear
	case interact.Edible(defs, item):
		return food
	}
	return other
}
