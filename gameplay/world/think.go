package world

import (
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// think lets each creature whose turn it is look around and decide.
func (w *World) think() {
	w.pathNodes = 0
	w.listThreats()
	for _, b := range w.active {
		w.keepBeast(b)
		if !w.every(creature.ThinkEvery, b.ID) || !b.free() || w.busy(b) || w.musing(b) {
			continue
		}
		if b.Prowls && !w.head.Time.Night() && !w.watched(b.At) {
			w.despawn(b)
			continue
		}
		senses, wasCalm := w.sense(b), b.Mind.Calm()
		b.Mind.Decide(&senses, b.rng)
		if b.Mind.Calls(wasCalm, b.rng) {
			w.cueOn(cue.Voice, b)
		}
		w.route(b)
		if b.Mind.Plan.Urge == creature.Stroll {
			w.findLeeway(b)
		}
		if w.jostles(b) {
			w.jostle(b)
		}
	}
}

// musing reports whether a creature lets this turn pass.
func (w *World) musing(b *beast) bool {
	near := func(p *player) bool { return p.Body.At.DistSq(b.At) < creature.MuseBeyond*creature.MuseBeyond }
	return !w.every(creature.MuseEvery, b.ID) && b.plain && b.Mind.AtEase(b.kind) && !slices.ContainsFunc(w.zoneAt(b.At).watchers, near)
}

func (w *World) sense(b *beast) creature.Senses {
	k := &b.Taming
	s := creature.Senses{Kind: b.kind, At: b.At, Now: w.head.Tick, Foe: w.quarry(b.Mind.Foe)}
	if k.Keeper != 0 {
		s.Tame, s.Fed, s.Following = k.Tame(), k.Belly > 0, k.Follows()
		if keeper := w.onlinePlayer(k.Keeper); keeper != nil {
			s.Keeper = keeper.presence()
		}
	}
	if foe := w.creatures[s.Foe.ID]; foe != nil && creature.AtPeace(b.standing(), foe.standing()) {
		s.Foe = entity.Presence{}
	}
	w.sensePlayers(b, &s)
	if s.Watchful() {
		s.Stranger = w.senseCreatures(b)
	}
	if b.kind.Tameable != nil && creature.Hungry(k.Care(w.head.Time)) {
		w.senseFood(b, &s)
	}
	return s
}

// quarry returns a player or creature that can still be fought, or nothing.
func (w *World) quarry(id entity.ID) entity.Presence {
	if id == 0 {
		return entity.Presence{}
	}
	if b := w.creatures[id]; b != nil && !w.downed(b) {
		return b.presence()
	}
	if p := w.onlinePlayer(id); p != nil {
		return p.presence()
	}
	return entity.Presence{}
}

func (w *World) sensePlayers(b *beast, s *creature.Senses) {
	for _, p := range w.zoneAt(b.At).watchers {
		if s.MayMeet(p.Body.At) {
			passer := creature.Passer{Presence: p.presence(), Holds: p.held(), Crouching: p.Body.Act == entity.Crouching, Trusted: b.Taming.Trusts(p.ID)}
			s.Meet(passer, w.head.Time.Night())
		}
	}
}

func (b *beast) standing() creature.Standing {
	return creature.Standing{ID: b.ID, Nature: b.kind.Nature, Keeper: b.Taming.Keeper, Tame: b.Taming.Tame(), Foe: b.Mind.Foe}
}

func (w *World) senseFood(b *beast, s *creature.Senses) {
	for id := range terrain.ZonesIn(physics.Around(b.At, creature.LureRange)) {
		for _, t := range w.zones[id].loose {
			s.Smell(&t.Thing, &b.Taming, w.head.Time)
		}
	}
}
