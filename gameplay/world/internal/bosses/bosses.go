// Package bosses summons a boss at his altar, breaks him out of pens, and lets him
// sink back when nobody fights him.
package bosses

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/ai"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Summon wakes a boss, for the offering laid on his altar.
func Summon(s *store.Store, p *store.Player, altar *store.Thing) {
	c := spawning.Spawn(s, altar.Kind().Altar.Summons, combat.RisesAt(altar.At(), p.Body.At), physics.Vec{})
	p.Slots().Take(c.Kind.Boss.Offering.Item, c.Kind.Boss.Offering.Count)
	s.Sink(ledger.Offering, c.Kind.Boss.Offering.Stack())
	c.Occupy(entity.Calling, s.Tick+combat.RisingTime)
	s.CueOn(cue.Summon, c)
	s.TellAll(view.Banner, text.Say(c.Kind.Boss.Wakes, c.Called()))
}

// Step has each boss break out if he is penned, and sink back once he has
// been left alone, even in a zone that sleeps.
func Step(s *store.Store, paths *ai.System) {
	for _, boss := range slices.Backward(s.Bosses()) {
		if !s.Every(clock.Second, boss.ID()) {
			continue
		}
		c := s.Edit(boss)
		inRange := s.Watched(c.Mind.Home, creature.ChaseRange)
		c.SinksAt = combat.SinksAt(c.SinksAt, s.Tick, inRange && !c.Mind.Calm())
		if !inRange && c.Damage > 0 && combat.Unfought(c.SinksAt, s.Tick) == clock.Second {
			warnOfHealing(s, c)
		}
		if s.Tick >= c.SinksAt {
			sink(s, c)
		} else if len(s.ZoneAt(c.At).Watchers) > 0 && !c.BusyAt(s.Tick) {
			breakOut(s, c, paths)
		}
	}
}

// warnOfHealing tells the players near a wounded boss that they have all left the ground that he defends.
func warnOfHealing(s *store.Store, c *store.Creature) {
	for _, p := range s.Online() {
		if p.Body.At.Dist(c.Mind.Home) <= store.Sight {
			s.Tell(p.ID, view.Refusal, text.Say("$msg_boss_heals", c.Called()))
		}
	}
}

// sink takes a boss away, and leaves his offering at his altar, or else where he rose.
func sink(s *store.Store, c *store.Creature) {
	at := c.Mind.Home
	isAltar := func(t *store.Thing) bool { return t.Kind().Altar != nil }
	if altar := s.FirstThing(physics.Circle(at, combat.AltarRange), physics.Solid, isAltar); altar != nil {
		at = s.Content.Outline(altar.Visible()).Closest(at)
	}
	s.CueOn(cue.Summon, c)
	spawning.Despawn(s, c)
	s.Source(ledger.Offering, c.Kind.Boss.Offering.Stack())
	loose.Spill(s, []entity.Stack{c.Kind.Boss.Offering.Stack()}, at)
	s.TellAll(view.Banner, text.Say("$msg_boss_sinks", c.Called()))
}

// breakOut has a boss smash the piece beside him that is nearest to his goal, if
// there is no way round.
func breakOut(s *store.Store, c *store.Creature, paths *ai.System) {
	if piece := paths.Obstacle(s, c, func(t *store.Thing) bool { return combat.Smashable(s.Content, t.Visible()) }); piece != nil {
		construction.Smash(s, piece)
	}
}
