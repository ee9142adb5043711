package world

import (
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// summon wakes a boss, for the offering laid on his altar.
func (w *World) summon(p *player, altar *thing) text.Message {
	awake := slices.ContainsFunc(w.beastsNear(altar.At, Sight), func(b *beast) bool { return b.kind.Boss != nil })
	if why := combat.MaySummon(w.content, altar.kind.Altar, awake, p.pack()); !why.Empty() {
		return why
	}
	prefab := altar.kind.Altar.Summons
	b := w.spawn(prefab, w.footing(combat.RisesAt(altar.At, p.Body.At), physics.Vec{}, w.content.Radius(prefab)))
	p.pack().Take(b.kind.Boss.Offering.Item, b.kind.Boss.Offering.Count)
	w.occupy(b, entity.Calling, combat.RisingTime)
	w.cueOn(cue.Summon, b)
	w.tellAll(view.Banner, text.Say(b.kind.Boss.Wakes, b.called()))
	return text.Message{}
}

// tendBosses has each boss break out if he is penned, and sink back once he has
// been left alone, even in a zone that sleeps.
func (w *World) tendBosses() {
	w.bosses = slices.DeleteFunc(w.bosses, func(b *beast) bool { return b.gone })
	for _, b := range w.bosses {
		if !w.every(clock.Second, b.ID) {
			continue
		}
		watchers := w.zoneAt(b.At).watchers
		near := slices.ContainsFunc(watchers, func(p *player) bool { return p.Body.At.Dist(b.At) <= b.kind.Notices })
		b.SinksAt = combat.SinksAt(b.SinksAt, w.head.Tick, near && !b.Mind.Calm())
		w.keepBeast(b)
		if w.head.Tick >= b.SinksAt {
			w.sink(b)
		} else if len(watchers) > 0 && !w.busy(b) {
			w.breakOut(b)
		}
	}
}

// sink takes a boss away, and leaves his offering at his altar, or else where he rose.
func (w *World) sink(b *beast) {
	at := b.Mind.Home
	for _, t := range w.thingsTouching(physics.Circle(at, combat.AltarRange), physics.Solid) {
		if t.kind.Altar != nil {
			at = w.content.Outline(&t.Thing).Closest(b.Mind.Home)
		}
	}
	w.cueOn(cue.Summon, b)
	w.despawn(b)
	w.spill([]entity.Stack{b.kind.Boss.Offering.Stack()}, at)
	w.tellAll(view.Banner, text.Say("$msg_boss_sinks", b.called()))
}

// breakOut has a boss smash the piece beside him that is nearest to his goal, if
// there is no way round. Its materials and contents are left on the ground.
func (w *World) breakOut(b *beast) {
	plan := b.Mind.Plan
	if plan.Urge < creature.Stroll {
		return
	}
	var nearest entity.Presence
	for _, t := range w.thingsTouching(physics.Circle(b.At, b.kind.Radius+combat.SmashReach), physics.Solid) {
		if combat.Smashable(w.content, &t.Thing) {
			nearest = entity.Nearer(plan.To, nearest, entity.Presence{ID: t.ID, At: t.At})
		}
	}
	if nearest.ID == 0 {
		return
	}
	// A stroll may be aimed into a piece, so getting beside the goal is enough.
	options := navigate.Options{Radius: b.kind.Radius, Within: max(plan.Within, b.kind.Radius+combat.SmashReach), Budget: nodesPerSearch}
	if _, reached, _ := w.finder.Find(w.land, b.At, plan.To, options, nil); !reached {
		t := w.things[nearest.ID]
		w.demolish(t)
		w.spill(building.Refund(w.content, t.Prefab, t.Paid, true), t.At)
	}
}
