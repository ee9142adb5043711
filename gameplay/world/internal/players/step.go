package players

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/world/internal/angling"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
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
		if p.Body.Act == entity.Blocking {
			p.GuardRaised, p.GuardHeld = combat.RaisedInTime(p.GuardRaised, p.GuardHeld, s.Tick), s.Tick
		}
		bodies.MoveDriven(s, p)
		portals.EnterIfInside(s, p)
		if p.SleepsIn != nil && command.Move.Stick() != (physics.Vec{}) {
			bodies.GetUp(s, p)
		}
	}
}

// Step passes a tick for each player: what they pick up and see, and how they fare.
func Step(s *store.Store) {
	for _, p := range s.Online() {
		p.Seen = s.Now
		if p.Fall.Fallen() {
			death.Linger(s, p)
			continue
		}
		items.CloseOutOfReach(s, p)
		angling.Step(s, p)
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
			passSecond(s, p)
			progress.Explore(p)
			progress.Practise(s, p)
			riding.CountSailing(s, p)
		}
	}
}
