// Package fighting starts and lands the attacks of players and creatures, and deals
// their damage.
package fighting

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// usualTargets is how many bodies an attack has room for on the stack.
const usualTargets = 32

// Step lands every swing, missile and hazard that is due, and lets the hurt recover.
func Step(s *store.Store) {
	for _, p := range s.Online() {
		if p.Swing.Lands == s.Tick {
			landPlayerSwing(s, p)
		}
	}
	for _, c := range s.Due() {
		switch {
		case c.Swing.Lands < s.Tick || !c.Free() || !windingUp(c):
		case c.Swing.Lands == s.Tick:
			landCreatureSwing(s, c)
		case c.Swing.Leap > 0 && c.Swing.Lands == s.Tick+combat.LeapTime:
			c.Push = movement.Spring(physics.Heading(c.Swing.Aim).Scale(c.Swing.Leap))
		}
		if c.Damage > 0 && s.Every(clock.Second, c.ID) && !c.Removed() {
			heal(s, c)
		}
	}
	moveMissiles(s)
	springTraps(s)
	landHazards(s)
}

// wallBetween returns the wall between two places, or nil.
func wallBetween(s *store.Store, from, to physics.Vec) *store.Thing {
	if hit, blocked := s.Land.Space.Raycast(from, to, physics.Wall, 0); blocked {
		return s.Thing(entity.ID(hit.Collider.Owner))
	}
	return nil
}

// exposedTo reports whether a player's blows and a creature meet.
func exposedTo(s *store.Store, player entity.ID, c store.CreatureRef) bool {
	return c.Free() && creature.May(player, creature.Strike, s.Profile(c)).Empty()
}
