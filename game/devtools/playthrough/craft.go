package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// get brings the pack up to a count of an item, by whatever makes or yields it.
func (p *player) get(item entity.Item, count int) {
	recipe, crafted := p.view.Content.RecipeFor(item)
	ore := p.oreOf(item)
	p.until(func() bool { return p.pack().Count(item) >= count }, func() {
		p.makeRoom()
		switch lacking := count - p.pack().Count(item); {
		case p.stored[item]:
			p.fetchMetal()
		case crafted:
			p.craft(recipe, (lacking+recipe.Count-1)/recipe.Count)
		case ore != "":
			p.get(ore, lacking)
			p.smelt(ore)
		default:
			p.harvest(p.sourceOf(item))
		}
	})
}

// getAll gets a whole cost. One part may use up another, so it looks twice.
func (p *player) getAll(cost []entity.Stack) {
	p.until(func() bool { return p.pack().Missing(cost).Empty() }, func() {
		for _, part := range cost {
			p.get(part.Item, part.Count)
		}
	})
}

func (p *player) craft(recipe content.Recipe, times int) {
	cost := slices.Clone(recipe.Cost)
	for i := range cost {
		cost[i].Count *= times
	}
	if recipe.Station != "" {
		p.ensurePiece(p.base(), recipe.Station)
	}
	p.getAll(cost)
	if recipe.Station != "" {
		p.use(p.base().pieces[recipe.Station])
	}
	p.makeRoom()
	before := p.pack().Count(recipe.Item)
	for range times {
		p.do(intent.Craft{Item: recipe.Item})
	}
	p.expect(p.pack().Count(recipe.Item) > before, "craft "+p.view.Content.Text.ItemName(recipe.Item))
}

func (p *player) oreOf(bar entity.Item) entity.Item {
	for _, item := range p.view.Content.Items() {
		if p.smelting().Product(item) == bar {
			return item
		}
	}
	return ""
}

// smelt turns all of an ore in the pack into bars.
func (p *player) smelt(ore entity.Item) {
	built := p.ensurePiece(p.base(), smelter)
	count := p.pack().Count(ore)
	p.put(built, ore)
	p.get(p.smelting().Fuel, count)
	p.put(built, p.smelting().Fuel)
	p.pause(clock.Second)
	p.wait(clock.Tick(p.smelting().Takes)*clock.Tick(count), func() bool {
		t := p.view.Things[built.ID]
		return t == nil || !t.Lit
	})
	p.take(built)
}

// buy sells Haldor every valuable, and buys one lot.
func (p *player) buy(item entity.Item) {
	shelf := p.viewer.Wares("Haldor")
	i := slices.IndexFunc(shelf, func(ware content.Ware) bool { return ware.Item == item })
	if i < 0 {
		p.failf("Haldor has no %s", p.view.Content.Text.ItemName(item))
		return
	}
	p.visitHaldor()
	for _, stack := range p.view.Self.Pack {
		if p.view.Content.Item(stack.Item).Value > 0 {
			p.do(intent.Sell{Item: stack.Item})
		}
	}
	p.get("Coins", shelf[i].Price)
	p.visitHaldor()
	p.do(intent.Buy{Item: item})
	p.expect(p.has(item), "buy "+p.view.Content.Text.ItemName(item))
}

func (p *player) visitHaldor() {
	p.makeRoom()
	p.use(p.find("Haldor", p.view.Globals.Landmarks.Trader))
}

func (p *player) smelting() *content.Smelter {
	kind, _ := p.view.Content.Thing(smelter)
	return kind.Smelter
}
