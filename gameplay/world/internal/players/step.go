package players

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/stuck"
	"hearthbond/physics"
)

// Move applies each move once, and starts a trip for whoever steps into a portal.
func Move(s *store.Store, moves []intent.MoveCommand) {
	for _, command := range moves {
		p := s.OnlinePlayer(command.Player)
		if p == nil || p.TeleportedAt == s.Tick {
			continue
		}
		p.Body = movement.Step(p.Body, p.Ability, command.Move, s.Land)
		bodies.MoveDriven(s, p)
		portals.EnterIfInside(s, p)
		if p.SleepsIn != nil && command.Move.Stick() != (physics.Vec{}) {
			bodies.GetUp(s, p)
		}
	}
}

// Step passes a tick for each player: what they pick up and see, and how they
// digest, heal and drown.
func Step(s *store.Store) {
	for _, p := range s.Online() {
		items.CloseOutOfReach(s, p)
		if bodies.OnLand(s, p) {
			p.LastLand = p.Body.At
		}
		riding.TireMount(s, p)
		stuck.Step(s, p)
		if s.Every(clock.Second/5, p.ID) {
			items.AutoPickUp(s, p)
			if p.Ability.Mode == entity.Mounted { // the ground may have changed under the mount
				bodies.UpdateAbility(s, p)
			}
		}
		if s.Every(clock.Second, p.ID) {
			p.Meals, p.Health = combat.Digest(s.Content, p.Meals, p.Health, s.Tick)
			fighting.DamagePlayer(s, p, combat.Drowning(p.Body, p.Mount != 0))
			progress.Explore(p)
		}
	}
}
