// Package ai has creatures decide what to do, finds their paths, and walks them.
//
// The costly part of each is shared among the cores. There a creature reads the world and
// writes only to itself, and what it does to others follows afterwards, in order.
package ai

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/parallel"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
)

// thoughtsPerBatch is how many thoughts a core takes at a time.
const thoughtsPerBatch = 32

// System holds the memory that steps reuse. The zero value is ready.
type System struct {
	finder   navigate.Finder
	thoughts []thought
	strides  []stride
	needPath []*store.Creature
}

// thought is one creature's turn to decide.
type thought struct {
	creature         *store.Creature
	sensed           creature.Senses
	calls, needsPath bool
}

// Think lets each creature whose turn it is look around and decide, and then finds
// paths for those whose way is not straight.
func (a *System) Think(s *store.Store) {
	a.thoughts = a.thoughts[:0]
	for _, c := range s.Due() {
		if s.Every(creature.ThinkEvery, c.ID) && c.Free() && !c.BusyAt(s.Tick) && !skipsTurn(s, c) && !spawning.RecallProwler(s, c) {
			a.thoughts = append(a.thoughts, thought{creature: c})
		}
	}
	senses.ListThreats(s)
	parallel.Each(s, a.thoughts, thoughtsPerBatch, look) // which reads others' minds, so none may change yet
	parallel.Each(s, a.thoughts, thoughtsPerBatch, decide)
	for i := range a.thoughts {
		a.act(s, &a.thoughts[i])
	}
	a.findPaths(s)
}

// skipsTurn reports whether a creature is wild, idle and far from every player, and so thinks less often.
func skipsTurn(s *store.Store, c *store.Creature) bool {
	return !s.Every(creature.IdleThinkEvery, c.ID) && (c.Mind.Unwatched || idlesBeyond(s, c, creature.IdleBeyond))
}

// idlesBeyond asks the creature's record alone. What was noted of it before its zone slept may differ in a world that has been loaded since.
func idlesBeyond(s *store.Store, c *store.Creature, distance float64) bool {
	return c.Mind.Idle(c.Kind) && !s.Watched(c.At, distance) && c.Taming.Untouched(c.Kind)
}

func look(s *store.Store, t *thought) { t.sensed = senses.Of(s, t.creature) }

func decide(s *store.Store, t *thought) {
	c := t.creature
	wasCalm, was := c.Mind.Calm(), c.Mind.Plan.Act
	c.Mind.Decide(&t.sensed, &c.Random)
	c.Mind.Unwatched = idlesBeyond(s, c, creature.UnwatchedBeyond)
	t.calls = c.Mind.Calls(wasCalm, was, &c.Random)
	t.needsPath = reviewPath(s, c)
	if c.Mind.Plan.Kind == creature.Stroll && !c.Mind.Unwatched { // which takes too few steps to gain by it
		s.FindOpenGround(c)
	}
	spread(s, c, &t.sensed)
	if dueToSeparate(s, c) {
		separate(s, c)
	}
}

// act does what follows from a decision for others.
func (a *System) act(s *store.Store, t *thought) {
	c := t.creature
	if t.calls {
		s.CueOn(cue.Voice, c)
	}
	if t.sensed.Tame {
		actOnOthers(s, c, &t.sensed)
	}
	if c.Kind.Rallies > 0 && c.Mind.Plan.Kind == creature.Fight {
		rally(s, c)
	}
	if t.needsPath {
		a.needPath = append(a.needPath, c)
	}
}

// rally sets the calm, wild creatures of a fighter's kind on its foe.
func rally(s *store.Store, c *store.Creature) {
	for other := range senses.Neighbours(s, c, c.Kind.Rallies) {
		if side := other.Allegiance(); other.Kind() == c.Kind && side.Foe == 0 && side.Keeper == 0 && c.Taming.Keeper == 0 && !senses.Hidden(s, c.At, other.At()) {
			s.Edit(other).Mind.Provoke(c.Mind.Foe, s.Tick)
		}
	}
}
