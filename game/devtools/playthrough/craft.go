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

func (p *player) getEach(items []entity.Item) {
	for _, item := range items {
		p.get(item, 1)
	}
}

// getCost gets a whole cost. One part may use up another, so it looks twice.
func (p *player) getCost(cost []entity.Stack) {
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
	p.getCost(cost)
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
	built := p.ensurePiece(p.base(), p.plan.Camp.Smelter)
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

func (p *player) smelting() *content.Smelter {
	kind, _ := p.view.Content.Thing(p.plan.Camp.Smelter)
	return kind.Smelter
}
