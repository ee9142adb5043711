package playthrough

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/inventory"
)

// makeAll gathers for all of a goal's pieces and items in one round, and then makes them at home.
func (p *player) makeAll(g plannedGoal) {
	p.gather(p.needs(g))
	p.comeHome()
	for _, prefab := range g.Pieces {
		switch vehicle := p.view.Content.Creature(prefab); {
		case p.owns(prefab):
		case vehicle != nil && vehicle.Boat != nil:
			p.launch(prefab)
		default:
			p.ensurePiece(&p.home, prefab)
		}
	}
	for _, item := range g.Items {
		if !p.hasMade(item) {
			p.get(item, 1)
		}
	}
}

// get brings the pack up to a count of an item, by whatever holds, makes or yields it.
func (p *player) get(item entity.Item, count int) {
	defer p.wanting(entity.Stack{Item: item, Count: count})()
	recipe, crafted := p.view.Content.RecipeFor(item)
	smelter, ore := p.smelterFor(item)
	p.until(func() bool { return p.pack().Count(item) >= count }, func() {
		p.makeRoom()
		switch lacking, from := count-p.pack().Count(item), p.depotWith(item); {
		case from != nil && !p.growsNearer(item, from.At):
			p.withdraw(from, item, lacking)
		case crafted:
			p.craft(recipe, (lacking+recipe.Count-1)/recipe.Count)
		case smelter != "":
			p.ensurePiece(p.base(), smelter)
			p.get(ore, min(lacking, content.MostToWalk))
			p.smelt(smelter, ore)
		default:
			p.gather([]entity.Stack{{Item: item, Count: p.stock(item) + lacking}})
		}
	})
}

// wanting adds to what the player will not throw away, until the function that it returns is called.
func (p *player) wanting(wants ...entity.Stack) (done func()) {
	before := p.wants
	p.wants = slices.Concat(before, wants)
	return func() { p.wants = before }
}

// getCost gets a whole cost into the pack. One part may use up another, so it looks twice.
func (p *player) getCost(cost []entity.Stack) {
	defer p.wanting(cost...)()
	p.until(func() bool { return p.pack().Missing(cost).Empty() }, func() {
		for _, part := range inventory.Tally(nil, cost) {
			p.get(part.Item, part.Count)
		}
	})
}

func (p *player) craft(recipe content.Recipe, times int) {
	cost := slices.Clone(recipe.Cost)
	for i := range cost {
		cost[i].Count *= times
	}
	defer p.wanting(cost...)()
	if recipe.Station != "" {
		p.ensurePiece(p.base(), recipe.Station)
	}
	p.getCost(cost)
	if recipe.Station != "" {
		p.use(p.base().pieces[recipe.Station])
	}
	p.makeRoom()
	before := p.pack().Count(recipe.Item)
	p.do(intent.Craft{Item: recipe.Item, Times: times})
	p.expect(p.pack().Count(recipe.Item) > before, "craft "+p.view.Content.Text.ItemName(recipe.Item))
}

// smelt puts all of an ore in the pack into a smelter, with its fuel, and leaves it to work.
func (p *player) smelt(prefab entity.Prefab, ore entity.Item) {
	defer p.wanting(entity.Stack{Item: ore})()
	built, fuel := p.ensurePiece(p.base(), prefab), p.kindOf(prefab).Smelter.Fuel
	if !p.ok() {
		return
	}
	smelter, count := p.depot(built.ID), p.pack().Count(ore)
	p.emptySmelter(smelter)
	p.deposit(smelter, ore, count)
	if fuel != "" {
		p.get(fuel, count)
		p.deposit(smelter, fuel, count)
	}
}

// emptySmelter moves bars from a smelter to the chests, until it has room for another load.
func (p *player) emptySmelter(smelter *depot) {
	const slotsPerLoad = 5
	p.open(smelter, func() error { return nil })
	for _, stack := range slices.Clone(smelter.holds) {
		if made, _ := p.smelterFor(stack.Item); made != "" && freeSlots(smelter.holds) < slotsPerLoad {
			p.withdraw(smelter, stack.Item, stack.Count)
			p.stow(stack.Item)
		}
	}
}

// awaitSmelter waits until a smelter holds so many of an item, or has stopped.
func (p *player) awaitSmelter(smelter *depot, item entity.Item, count int) {
	defer p.doing(waiting)()
	p.open(smelter, func() error {
		for idle := clock.Tick(0); idle < clock.Second && inventory.Slots(p.view.Self.Contents).Count(item) < count; {
			if t := p.view.Things[smelter.ID]; t == nil || !t.Lit || p.view.Self.Opened != smelter.ID {
				idle++
			}
			if err := p.bot.Idle(1); err != nil {
				return err
			}
		}
		return nil
	})
	if fuel := p.kindOf(smelter.prefab).Smelter.Fuel; p.ok() && fuel != "" && smelter.holds.Count(item) < count {
		p.get(fuel, count)
		p.deposit(smelter, fuel, count)
	}
}
