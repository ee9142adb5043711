package playthrough

import (
	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
)

// tameOf returns one of the hero's tames of a kind. Its ID is zero if they have
// none, or only one that was left adrift.
func (h *hero) tameOf(kind entity.Prefab) view.TameNote {
	for _, note := range h.view.Journal.Tames {
		if note.Prefab == kind && note.Care.Tamed && !h.adrift(note) {
			return note
		}
	}
	return view.TameNote{}
}

// adrift reports whether a tame is out at sea without the hero.
func (h *hero) adrift(tame view.TameNote) bool {
	if a := h.view.Actor(tame.ID); a != nil {
		tame.At = a.At
	}
	return !h.afloat() && !h.atlas.ashore(tame.At)
}

// tame makes an animal of a kind the hero's own, unless one is, and has it follow.
func (h *hero) tame(kind entity.Prefab) {
	// meals is enough to tame an animal, and to feed it on the way home.
	const meals = 8
	food := h.view.Content.Creature(kind).Foods()[0]
	h.until(h.keeps(kind), func() {
		h.get(food, meals)
		h.hold(food)
		if wild := h.stalk(h.nearestOf(kind)); wild.ID != 0 {
			h.befriend(wild, food)
		}
	})
	if note := h.tameOf(kind); h.view.Actor(note.ID) == nil {
		h.travel(note.At)
	}
	h.muster()
}

// befriend feeds an animal and keeps it company, until it is tame or gone.
func (h *hero) befriend(animal bot.Target, food entity.Item) {
	const company = 8
	h.until(func() bool {
		a := h.view.Actor(animal.ID)
		return a == nil || a.Care.Tamed || !h.has(food)
	}, func() {
		h.hold(food)
		switch a := h.view.Actor(animal.ID); {
		case a == nil:
		case creature.Hungry(a.Care):
			h.try(func() error { return h.pilot.Apply(animal, food) })
		case a.At.Dist(h.at()) > company:
			h.try(func() error { return h.pilot.Reach(animal) })
		}
		h.pause(clock.Second)
	})
}

// muster has every tame in sight follow, and waits or goes back for one that lags.
func (h *hero) muster() {
	const heel, patience = 8, 4 * clock.Second
	for _, note := range h.view.Journal.Tames {
		tame := bot.Target{ID: note.ID, At: note.At}
		atHeel := func() bool {
			a := h.view.Actor(tame.ID)
			return a == nil || !a.Care.Tamed || h.adrift(note) || a.Care.Following && a.Act != entity.Downed && a.At.Dist(h.at()) <= heel
		}
		if h.wait(patience, atHeel) {
			continue
		}
		h.try(func() error { return h.pilot.Reach(tame) })
		if !atHeel() {
			h.do(intent.Use{Target: tame.ID})
		}
	}
}

// bond gives a tame to a stone.
func (h *hero) bond(kind entity.Prefab, stone bot.Target) {
	h.tame(kind)
	h.travel(stone.At)
	h.try(func() error { return h.pilot.Reach(stone) })
	h.wait(10*clock.Second, func() bool {
		hover, _ := h.sight.Hover(stone.ID)
		return len(hover.Sacrifices) > 0
	})
	h.try(func() error { return h.pilot.AltUse(stone) })
	h.expect(h.wait(clock.Second, h.bonded(kind)), "bond")
}
