package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// get brings the pack up to a count of an item, by whatever makes or yields it.
func (h *hero) get(item entity.Item, count int) {
	recipe, crafted := h.view.Content.RecipeFor(item)
	ore := h.oreOf(item)
	h.until(func() bool { return h.pack().Count(item) >= count }, func() {
		h.makeRoom()
		switch lacking := count - h.pack().Count(item); {
		case h.stored[item]:
			h.fetchMetal()
		case crafted:
			h.craft(recipe, (lacking+recipe.Count-1)/recipe.Count)
		case ore != "":
			h.get(ore, lacking)
			h.smelt(ore)
		default:
			h.harvest(h.source(item))
		}
	})
}

// gather gets a whole cost. One part may use up another, so it looks twice.
func (h *hero) gather(cost []entity.Stack) {
	h.until(func() bool { return h.pack().Missing(cost).Empty() }, func() {
		for _, part := range cost {
			h.get(part.Item, part.Count)
		}
	})
}

func (h *hero) craft(recipe content.Recipe, times int) {
	cost := slices.Clone(recipe.Cost)
	for i := range cost {
		cost[i].Count *= times
	}
	if recipe.Station != "" {
		h.furnish(h.base(), recipe.Station)
	}
	h.gather(cost)
	if recipe.Station != "" {
		h.use(h.base().pieces[recipe.Station])
	}
	h.makeRoom()
	before := h.pack().Count(recipe.Item)
	for range times {
		h.do(intent.Craft{Item: recipe.Item})
	}
	h.expect(h.pack().Count(recipe.Item) > before, "craft "+h.view.Content.Text.ItemName(recipe.Item))
}

func (h *hero) oreOf(bar entity.Item) entity.Item {
	for _, item := range h.view.Content.Items() {
		if h.smelting().Product(item) == bar {
			return item
		}
	}
	return ""
}

// smelt turns all of an ore in the pack into bars.
func (h *hero) smelt(ore entity.Item) {
	furnace := h.furnish(h.base(), smelter)
	count := h.pack().Count(ore)
	h.put(furnace, ore)
	h.get(h.smelting().Fuel, count)
	h.put(furnace, h.smelting().Fuel)
	h.pause(clock.Second)
	h.wait(clock.Tick(h.smelting().Takes)*clock.Tick(count), func() bool {
		t := h.view.Things[furnace.ID]
		return t == nil || !t.Lit
	})
	h.take(furnace)
}

// buy sells Haldor every valuable, and buys one lot.
func (h *hero) buy(item entity.Item) {
	shelf := h.sight.Wares("Haldor")
	i := slices.IndexFunc(shelf, func(ware content.Ware) bool { return ware.Item == item })
	if i < 0 {
		h.failf("Haldor has no %s", h.view.Content.Text.ItemName(item))
		return
	}
	h.visitHaldor()
	for _, stack := range h.view.Self.Pack {
		if h.view.Content.Item(stack.Item).Value > 0 {
			h.do(intent.Sell{Item: stack.Item})
		}
	}
	h.get("Coins", shelf[i].Price)
	h.visitHaldor()
	h.do(intent.Buy{Item: item})
	h.expect(h.has(item), "buy "+h.view.Content.Text.ItemName(item))
}

func (h *hero) visitHaldor() {
	h.makeRoom()
	h.use(h.find("Haldor", h.view.Globals.Landmarks.Trader))
}

func (h *hero) smelting() *content.Smelter {
	kind, _ := h.view.Content.Thing(smelter)
	return kind.Smelter
}
