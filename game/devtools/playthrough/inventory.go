package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
)

// rations are what the player eats, and sets out with.
var rations = []entity.Stack{{Item: "Raspberry", Count: 4}, {Item: "Mushroom", Count: 3}, {Item: "CookedMeat", Count: 3}}

// packFood packs food for a journey, and sleeps through the night if the bed is near.
func (p *player) packFood() {
	for _, ration := range rations {
		p.get(ration.Item, ration.Count)
	}
	if bed := p.base().pieces["bed"]; p.view.Time.Night() && p.at().Dist(bed.At) < minDoorSaving {
		p.travel(bed.At)
		p.try(func() error { return p.bot.Sleep(bed) })
	}
	p.eat()
}

// eat has each ration whose last meal has worn off, unless it is in hand for an animal.
func (p *player) eat() {
	for _, ration := range rations {
		fed := slices.ContainsFunc(p.view.Self.Meals, func(meal entity.Meal) bool { return meal.Item == ration.Item })
		if !fed && p.view.Self.Held() != ration.Item {
			p.try(func() error { return p.bot.Eat(ration.Item) })
		}
	}
}

// clutter is what the playthrough can do without, the least useful first.
var clutter = []entity.Item{
	"AxeHead1", "AxeHead2", "ArrowWood", "TrophyBoar", "TrophyWolf", "WolfPelt", "Amber", "Ruby",
}

// outgrown maps a thing to the one that makes it needless.
var outgrown = map[entity.Item]entity.Item{
	"SpearFlint": "SwordCopper", "ShieldWood": "ShieldCopper", "PickaxeFlint": "PickaxeCopper", "Flint": "PickaxeCopper",
	"GreydwarfEye": townportal.Tome, "TrophyTheElder": townportal.Tome, "Coins": townportal.Tome,
}

// makeRoom drops what is least needed until some slots are free.
func (p *player) makeRoom() {
	const wanted = 4
	for p.ok() && p.freeSlots() < wanted {
		slot := p.spareSlot()
		if slot < 0 {
			return
		}
		p.do(intent.Drop{From: intent.Slot{Index: slot}})
	}
}

func (p *player) freeSlots() (free int) {
	for _, stack := range p.pack() {
		if stack.Count == 0 {
			free++
		}
	}
	return free
}

// spareSlot finds clutter, an outgrown thing, or a second stack of anything but
// metal. It returns -1 if all is needed.
func (p *player) spareSlot() int {
	for _, spare := range []func(entity.Stack) bool{
		func(s entity.Stack) bool { return outgrown[s.Item] != "" && p.has(outgrown[s.Item]) },
		func(s entity.Stack) bool { return slices.Contains(clutter, s.Item) },
		func(s entity.Stack) bool {
			kind := p.view.Content.Item(s.Item)
			return s.Count > 0 && !kind.Heavy && p.pack().Count(s.Item)-s.Count >= kind.Stack
		},
	} {
		if slot := slices.IndexFunc(p.pack(), spare); slot >= 0 {
			return slot
		}
	}
	return -1
}

func (p *player) put(container bot.Target, item entity.Item) {
	p.travel(container.At)
	p.try(func() error { return p.bot.Put(container, item) })
}

func (p *player) take(container bot.Target) {
	p.travel(container.At)
	p.makeRoom()
	p.try(func() error { return p.bot.Take(container) })
}

// storeMetal leaves in the chest at home all that a door would refuse.
func (p *player) storeMetal() {
	if p.pack().CountHeavy(p.view.Content) == 0 {
		return
	}
	chest := p.ensurePiece(&p.home, "piece_chest_wood")
	for _, stack := range p.pack() {
		p.stored[stack.Item] = p.view.Content.Item(stack.Item).Heavy
	}
	p.putMetal(chest)
}

func (p *player) fetchMetal() {
	if p.take(p.ensurePiece(&p.home, "piece_chest_wood")); p.ok() {
		clear(p.stored)
	}
}
