package bodies

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// PutDown sets an animal on its own feet at a spot, which it takes for home.
func PutDown(s *store.Store, c *store.Creature, spot physics.Vec) {
	c.Aboard, c.Seat, c.Path = 0, 0, c.Path[:0]
	s.MoveCreature(c, spot)
	c.Mind.Reset(spot)
}

// Halt has an animal stay where it is.
func Halt(c *store.Creature) {
	c.Taming.Order, c.Taming.Bell, c.Path = entity.Stay, 0, c.Path[:0]
	c.Mind.Reset(c.At)
}
