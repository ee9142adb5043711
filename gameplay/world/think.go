package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/creature"
	"hearthbond/physics"
)

const (
	// thinkEvery is how often a creature decides what to do.
	thinkEvery = core.Second / 5
	// A calm wild creature with no player within museBeyond metres, which is
	// past a screen's edge and anything's notice, decides once in museEvery.
	museEvery  = 3 * thinkEvery
	museBeyond = 22
	// guardRange is how far off a tame sees a threat, in metres.
	guardRange = 9
	// callsOneIn is how seldom a decision comes with a call.
	callsOneIn = 150
)

// think lets each creature whose turn it is look around and decide.
func (w *World) think() {
	w.pathNodes = 0
	for _, b := range w.active {
		w.keepBeast(b)
		if !w.every(thinkEvery, b.ID) || !b.free() || w.busy(b) || w.musing(b) {
			continue
		}
		if b.Prowls && !w.head.Time.Night() && !w.watched(b.At) {
			w.despawn(b)
			continue
		}
		senses, wasCalm := w.sense(b), b.Mind.Calm()
		b.Mind.Decide(&senses, b.rng)
		if wasCalm && !b.Mind.Calm() || b.rng.IntN(callsOneIn) == 0 {
			w.cueOn(core.CueVoice, b)
		}
		w.route(b)
		if b.Mind.Plan.Urge == creature.Stroll {
			w.findLeeway(b)
		}
		if b.Mind.Plan.Urge > creature.Graze || b.Push != (physics.Vec{}) || w.every(core.Second, b.ID) {
			w.jostle(b)
		}
	}
}

// musing reports whether a creature has so little to decide that it lets this turn pass.
func (w *World) musing(b *beast) bool {
	return !w.every(museEvery, b.ID) && b.plain && b.Mind.Calm() && b.Mind.Plan.Urge <= creature.Stroll && b.kind.Nature != content.Boss &&
		!slices.ContainsFunc(w.zoneAt(b.At).watchers, func(p *player) bool { return p.Body.At.DistSq(b.At) < museBeyond*museBeyond })
}

func (w *World) sense(b *beast) creature.Senses {
	k := &b.Keeping
	s := creature.Senses{Kind: b.kind, At: b.At, Now: w.head.Tick, Foe: w.quarry(b.Mind.Foe)}
	if k.Keeper != 0 {
		s.Tame, s.Fed, s.Following = k.Tame(), k.Belly > 0, k.Follows()
		if keeper := w.onlinePlayer(k.Keeper); keeper != nil {
			s.Keeper = keeper.presence()
		}
	}
	if foe := w.creatures[s.Foe.ID]; foe != nil && creature.AtPeace(b.standing(), foe.standing()) {
		s.Foe = core.Presence{}
	}
	w.sensePlayers(b, &s)
	if s.Stranger.ID == 0 && (s.Tame || s.Following || b.kind.Nature >= content.Hostile) {
		s.Stranger = w.senseCreatures(b)
	}
	if b.kind.Tameable() {
		s.Food = w.senseFood(b)
	}
	return s
}

// quarry returns a player or creature that can still be fought, or nothing.
func (w *World) quarry(id core.ID) core.Presence {
	if id == 0 {
		return core.Presence{}
	}
	if b := w.creatures[id]; b != nil && !w.downed(b) {
		return b.presence()
	}
	if p := w.onlinePlayer(id); p != nil {
		return p.presence()
	}
	return core.Presence{}
}

// nearer replaces best with a candidate that is nearer to a place.
func nearer(best *core.Presence, candidate core.Presence, to physics.Vec) {
	if best.ID == 0 || candidate.At.DistSq(to) < best.At.DistSq(to) {
		*best = candidate
	}
}

func (w *World) sensePlayers(b *beast, s *creature.Senses) {
	for _, p := range w.zoneAt(b.At).watchers {
		gap := p.Body.At.Dist(b.At)
		if gap > 2*b.kind.Notices+creature.LureRange {
			continue
		}
		switch {
		case slices.Contains(b.kind.Eats, p.held()):
			if gap <= creature.LureRange {
				nearer(&s.Hand, p.presence(), b.At)
			}
		case b.Keeping.Trusts(p.ID):
		case gap <= creature.Notices(b.kind, p.Body.Act == core.Crouching, w.head.Time.Night()):
			nearer(&s.Stranger, p.presence(), b.At)
		}
	}
}

// senseCreatures finds a tame for a hostile creature, or a threat for a tame.
func (w *World) senseCreatures(b *beast) (found core.Presence) {
	near := w.beastsNear
	if b.Keeping.Keeper == 0 {
		near = w.tamesNear
	}
	for _, other := range near(b.At, guardRange) {
		if !w.downed(other) && creature.Opposes(b.standing(), other.standing()) {
			nearer(&found, other.presence(), b.At)
		}
	}
	return found
}

func (b *beast) standing() creature.Standing {
	return creature.Standing{ID: b.ID, Nature: b.kind.Nature, Keeper: b.Keeping.Keeper, Tame: b.Keeping.Tame(), Foe: b.Mind.Foe}
}

// senseFood finds food on the ground for a hungry animal. A wild one takes
// only what a player laid out.
func (w *World) senseFood(b *beast) (found core.Presence) {
	for id := range core.ZonesIn(physics.Around(b.At, creature.LureRange)) {
		for _, t := range w.zones[id].loose {
			if t.At.Dist(b.At) <= creature.LureRange && slices.Contains(b.kind.Eats, t.Stack.Item) &&
				(t.Owner != 0 || b.Keeping.Tame()) && creature.Hungry(b.Keeping.Care(w.head.Time)) {
				nearer(&found, core.Presence{ID: t.ID, At: t.At}, b.At)
			}
		}
	}
	return found
}
