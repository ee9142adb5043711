package playthrough

import (
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/townportal"
)

// rations are what the hero eats, and sets out with.
var rations = []entity.Stack{{Item: "Raspberry", Count: 4}, {Item: "Mushroom", Count: 3}, {Item: "CookedMeat", Count: 3}}

// provision packs food for a journey, and sleeps through the night if the bed is near.
func (h *hero) provision() {
	for _, ration := range rations {
		h.get(ration.Item, ration.Count)
	}
	if bed := h.base().pieces["bed"]; h.view.Time.Night() && h.at().Dist(bed.At) < doorSaves {
		h.travel(bed.At)
		h.try(func() error { return h.pilot.Sleep(bed) })
	}
	h.eat()
}

// eat has each ration whose last meal has worn off, unless it is in hand for an animal.
func (h *hero) eat() {
	for _, ration := range rations {
		fed := slices.ContainsFunc(h.view.Self.Meals, func(meal entity.Meal) bool { return meal.Item == ration.Item })
		if !fed && h.view.Self.Held() != ration.Item {
			h.try(func() error { return h.pilot.Eat(ration.Item) })
		}
	}
}

// clutter is what the saga can do without, the least useful first.
var clutter = []entity.Item{
	"AxeHead1", "AxeHead2", "ArrowWood", "TrophyBoar", "TrophyWolf", "WolfPelt", "Amber", "Ruby",
}

// outgrown maps a thing to the one that makes it needless.
var outgrown = map[entity.Item]entity.Item{
	"SpearFlint": "SwordCopper", "ShieldWood": "ShieldCopper", "PickaxeFlint": "PickaxeCopper", "Flint": "PickaxeCopper",
	"GreydwarfEye": townportal.Tome, "TrophyTheElder": townportal.Tome, "Coins": townportal.Tome,
}

// makeRoom drops what is least needed until some slots are free.
func (h *hero) makeRoom() {
	const wanted = 4
	for h.well() && h.freeSlots() < wanted {
		slot := h.spareSlot()
		if slot < 0 {
			return
		}
		h.do(intent.Drop{From: intent.Slot{Index: slot}})
	}
}

func (h *hero) freeSlots() (free int) {
	for _, stack := range h.pack() {
		if stack.Count == 0 {
			free++
		}
	}
	return free
}

// spareSlot finds clutter, an outgrown thing, or a second stack of anything but
// metal. It returns -1 if all is needed.
func (h *hero) spareSlot() int {
	for _, spare := range []func(entity.Stack) bool{
		func(s entity.Stack) bool { return outgrown[s.Item] != "" && h.has(outgrown[s.Item]) },
		func(s entity.Stack) bool { return slices.Contains(clutter, s.Item) },
		func(s entity.Stack) bool {
			kind := h.view.Content.Item(s.Item)
			return s.Count > 0 && !kind.Heavy && h.pack().Count(s.Item)-s.Count >= kind.Stack
		},
	} {
		if slot := slices.IndexFunc(h.pack(), spare); slot >= 0 {
			return slot
		}
	}
	return -1
}

func (h *hero) put(container bot.Target, item entity.Item) {
	h.travel(container.At)
	h.try(func() error { return h.pilot.Put(container, item) })
}

func (h *hero) take(container bot.Target) {
	h.travel(container.At)
	h.makeRoom()
	h.try(func() error { return h.pilot.Take(container) })
}

// storeMetal leaves in the chest at home all that a door would refuse.
func (h *hero) storeMetal() {
	if h.pack().CountHeavy(h.view.Content) == 0 {
		return
	}
	chest := h.furnish(&h.home, "piece_chest_wood")
	for _, stack := range h.pack() {
		h.stored[stack.Item] = h.view.Content.Item(stack.Item).Heavy
	}
	h.stow(chest)
}

func (h *hero) fetchMetal() {
	if h.take(h.furnish(&h.home, "piece_chest_wood")); h.well() {
		clear(h.stored)
	}
}
