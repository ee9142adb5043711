// Package riding puts players on mounts, boats and carts, and carries a boat's passengers.
package riding

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
)

// AtHelm is the Seat of whoever rides an animal or steers a boat.
const AtHelm = -1

// TakeReins has a player ride an animal or steer a boat.
func TakeReins(s *store.Store, p *store.Player, c *store.Creature) {
	bodies.GetUp(s, p)
	bodies.Unseat(s, p)
	p.Mount, p.Seat, p.Drives, c.Driver = c.ID, AtHelm, c, p
	p.Body.Facing = c.Facing
	bodies.Teleport(s, p, c.At)
}

// Resume puts a returning player back on the boat that they left on, wherever it has
// sailed, or on their mount if it is still under them. It reports whether either was there.
func Resume(s *store.Store, p *store.Player) bool {
	c, seat := s.EditCreature(p.Mount), p.Seat
	bodies.Unseat(s, p)
	switch {
	case c == nil:
		return false
	case c.Kind.Boat != nil:
		resumeSeat(s, p, c, seat)
	case creature.MayResumeRide(s.Profile(c.Ref()), p.ID, c.At.Dist(p.Body.At)):
		TakeReins(s, p, c)
	default:
		return false
	}
	return true
}

// TireMount has an animal that can swim no further drop its rider, and make for
// the land that they came from.
func TireMount(s *store.Store, p *store.Player) {
	if p.Ability.Mode != entity.Mounted || !movement.Exhausted(p.Body) {
		return
	}
	mount, shore := p.Drives, spots.OnShore(s, p.LastLand, p.Drives.Presence())
	bodies.Dismount(s, p)
	bodies.Halt(mount)
	mount.Mind.Reset(shore)
	s.Refuse(p, text.Say("$msg_mount_exhausted", mount.Called()))
}

// InUse reports whether anyone drives a cart or boat, or sits in it.
func InUse(s *store.Store, c *store.Creature) bool {
	return c.Driver != nil || len(seatsTaken(s, c)) > 0
}
