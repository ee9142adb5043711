// Package bodies puts players and animals somewhere, and parts them from beds, mounts
// and seats. Every system that moves a body other than by its own steps does it here.
package bodies

import (
	"math"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/vehicle"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/physics"
)

// Teleport sets a player down somewhere, with whatever they steer, and voids the
// moves that they made before. It starts no trip, even into a portal.
func Teleport(s *store.Store, p *store.Player, at physics.Vec) {
	zones.PopulateAround(s, at)
	p.Body.At, p.Body.Push, p.Body.Roll = at, physics.Vec{}, 0
	p.Opened = 0
	p.Epoch++
	p.TeleportedAt = s.Tick
	UpdateAbility(s, p)
	MoveDriven(s, p)
	p.InPortal = 0
	if portal := PortalAt(s, p); portal != nil {
		p.InPortal = portal.ID()
	}
}

// PortalAt returns the portal in whose opening a player stands, or nil.
func PortalAt(s *store.Store, p *store.Player) *store.Thing {
	if !travel.Enters(p.Ability.Mode) {
		return nil
	}
	return s.FirstThing(physics.Circle(p.Body.At, p.Radius()), physics.PieceNonsolid, func(t *store.Thing) bool {
		return t.Kind().Portal() && travel.InOpening(t.Visible(), p.Body.At, p.Radius())
	})
}

// UpdateAbility derives what a player's body can do from their load, their meals, their gifts
// and whatever carries them.
func UpdateAbility(s *store.Store, p *store.Player) {
	metal, stamina := p.Slots().CountHeavy(s.Content), combat.VitalsOf(s.Content, p.Meals).MaxStamina
	gift := s.Gift(p)
	stamina *= 1 + gift.Stamina
	metal = int(math.Ceil(float64(metal) / (1 + gift.Strength)))
	p.Ability = movement.OnFoot(metal, stamina)
	pace := 1 + gift.Speed
	if p.Ailments[entity.Cold].Until != 0 {
		pace *= combat.ChilledSpeed
	}
	p.Ability = movement.Hastened(p.Ability, pace)
	switch c := p.Drives; {
	case c == nil && (p.Mount != 0 || p.SleepsIn != nil || p.Fall.Fallen()):
		p.Ability.Mode = entity.Carried
	case c == nil:
	case c.Kind.Cart:
		p.Ability = vehicle.Pulling(p.Ability, c.Kind)
	case c.Kind.Boat != nil:
		p.Ability = movement.Hastened(vehicle.Helm(c.Kind, stamina), 1+gift.Sailing)
	default:
		snow := s.Content.Biome(s.Land.Terrain.At(p.Body.At).Biome).Snowy
		p.Ability = movement.Laden(creature.Mounted(c.Kind, c.Taming.Temperament, snow, stamina), metal)
	}
}

// OnLand reports whether a player is on dry ground, and not in a boat that overhangs it.
func OnLand(s *store.Store, p *store.Player) bool {
	return (p.Mount == 0 || p.Ability.Mode == entity.Mounted) && !s.Land.Terrain.At(p.Body.At).Wet()
}

// MoveDriven moves a player's mount, boat or cart with them.
func MoveDriven(s *store.Store, p *store.Player) {
	c := p.Drives
	if c == nil {
		return
	}
	at, facing, hitched := p.Body.At, p.Body.Facing, true
	if c.Kind.Cart {
		at, hitched = vehicle.Tow(s.Land, &p.TowFinder, c.At, p.Body.At, p.Radius())
		facing = p.Body.At.Sub(at).Angle()
	}
	s.MoveCreature(c, at)
	c.Facing = facing
	if !hitched {
		LetGo(s, p)
		s.Refuse(p, text.Say("$msg_cart_loose"))
	}
}

// LetGo frees whatever moves with a player. Their seat is still theirs.
func LetGo(s *store.Store, p *store.Player) {
	if p.Drives != nil {
		c := s.Edit(p.Drives.Ref())
		p.Drives, c.Driver, c.Path = nil, nil, c.Path[:0]
		c.Mind.Reset(c.At)
	}
}

// Unseat parts a player from their mount, boat or cart, and leaves them where they are.
func Unseat(s *store.Store, p *store.Player) {
	LetGo(s, p)
	p.Mount, p.Seat = 0, 0
}

// GetUp puts a sleeper on their feet beside the bed.
func GetUp(s *store.Store, p *store.Player) {
	if bed := p.SleepsIn; bed != nil {
		p.SleepsIn = nil
		spot, _ := spots.Find(s, spots.FrontOf(bed), p.ID)
		Teleport(s, p, spot)
	}
}

// Dismount puts a player on their own feet: on dry ground if they can step to
// any, and otherwise in the water.
func Dismount(s *store.Store, p *store.Player) {
	GetUp(s, p)
	carried := p.Mount != 0
	Unseat(s, p)
	UpdateAbility(s, p)
	if carried {
		spot, _ := spots.Find(s, travel.StepOff(p.Body.At, content.PlayerRadius), p.ID)
		Teleport(s, p, spot)
	}
}
