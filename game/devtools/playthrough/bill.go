package playthrough

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
)

// ingredients returns what is used up in making an item, and how many that makes. A raw material has none.
func (p *player) ingredients(item entity.Item) (cost []entity.Stack, makes int) {
	if recipe, crafted := p.view.Content.RecipeFor(item); crafted {
		return recipe.Cost, recipe.Count
	}
	smelter, ore := p.smelterFor(item)
	if smelter == "" {
		return nil, 0
	}
	cost = []entity.Stack{{Item: ore, Count: 1}}
	if fuel := p.kindOf(smelter).Smelter.Fuel; fuel != "" {
		cost = append(cost, entity.Stack{Item: fuel, Count: 1})
	}
	return cost, 1
}

// smelterFor returns the piece that makes an item out of another, if one does.
func (p *player) smelterFor(item entity.Item) (smelter entity.Prefab, ore entity.Item) {
	for _, piece := range p.view.Content.Pieces() {
		if part := p.kindOf(piece.Prefab).Smelter; part != nil {
			for _, conversion := range part.Makes {
				if conversion.To == item {
					return piece.Prefab, conversion.From
				}
			}
		}
	}
	return "", ""
}

// bill returns the raw materials that some wants come to, beyond all that the player owns.
func (p *player) bill(wants []entity.Stack) (raw inventory.Slots) {
	used := map[entity.Item]int{}
	var need func(entity.Item, int)
	need = func(item entity.Item, count int) {
		owned := min(count, p.stock(item)-used[item])
		used[item] += owned
		if count -= owned; count == 0 {
			return
		}
		cost, makes := p.ingredients(item)
		if cost == nil {
			raw = inventory.Tally(raw, []entity.Stack{{Item: item, Count: count}})
			return
		}
		times := (count + makes - 1) / makes
		used[item] -= times*makes - count
		for _, part := range cost {
			need(part.Item, part.Count*times)
		}
	}
	for _, want := range wants {
		need(want.Item, want.Count)
	}
	return raw
}

// partsOf lists some items and all that goes into them.
func (p *player) partsOf(wants []entity.Stack) (items []entity.Item) {
	for pending := slices.Clone(wants); len(pending) > 0; pending = pending[1:] {
		if item := pending[0].Item; !slices.Contains(items, item) {
			cost, _ := p.ingredients(item)
			items, pending = append(items, item), append(pending, cost...)
		}
	}
	return items
}
