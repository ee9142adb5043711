// Package ai has creatures decide what to do, finds their paths, and walks them.
package ai

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
)

// System holds the memory that path searches reuse. The zero value is ready.
type System struct {
	finder   navigate.Finder
	needPath []*store.Creature // empty between steps
}

// Think lets each creature whose turn it is look around and decide, and then finds
// paths for those whose way is not straight.
func (a *System) Think(s *store.Store) {
	senses.ListThreats(s)
	for _, c := range s.Awake() {
		if !s.Every(creature.ThinkEvery, c.ID) || !c.Free() || c.BusyAt(s.Tick) || skipsTurn(s, c) || spawning.RecallProwler(s, c) {
			continue
		}
		sensed, wasCalm, was := senses.Of(s, c), c.Mind.Calm(), c.Mind.Plan.Act
		c.Mind.Decide(&sensed, c.Random)
		if c.Mind.Calls(wasCalm, was, c.Random) {
			s.CueOn(cue.Voice, c)
		}
		if sensed.Tame {
			actOnOthers(s, c, &sensed)
		}
		if c.Kind.Rallies > 0 && c.Mind.Plan.Kind == creature.Fight {
			rally(s, c)
		}
		a.reviewPath(s, c)
		if c.Mind.Plan.Kind == creature.Stroll {
			s.FindOpenGround(c)
		}
		spread(s, c, &sensed)
		if dueToSeparate(s, c) {
			separate(s, c)
		}
	}
	a.findPaths(s)
}

// rally sets the calm, wild creatures of a fighter's kind on its foe.
func rally(s *store.Store, c *store.Creature) {
	for other := range senses.Neighbours(s, c, c.Kind.Rallies) {
		if side := other.Allegiance(); other.Kind() == c.Kind && side.Foe == 0 && side.Keeper == 0 && c.Taming.Keeper == 0 && !senses.Hidden(s, c.At, other.At()) {
			s.Edit(other).Mind.Provoke(c.Mind.Foe, s.Tick)
		}
	}
}

// skipsTurn reports whether a creature is wild, idle and far from every player, and so
// thinks less often.
func skipsTurn(s *store.Store, c *store.Creature) bool {
	return !s.Every(creature.IdleThinkEvery, c.ID) && c.Untouched && c.Mind.Idle(c.Kind) && !s.Watched(c.At, creature.IdleBeyond)
}
