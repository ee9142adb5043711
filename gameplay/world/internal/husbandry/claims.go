package husbandry

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/store"
)

// ExpireClaims brings every claim on an animal up to the wall clock, whether its
// zone sleeps or its keeper is away.
func ExpireClaims(s *store.Store) {
	for _, claimed := range s.Claimed() {
		c := s.Edit(claimed)
		c.Taming.UpdateClaim(s.Now, gapTo(s.OnlinePlayer(c.Taming.Keeper), c.At))
	}
}

// unseatRiderWithoutRight follows whatever may give an animal a keeper.
func unseatRiderWithoutRight(s *store.Store, c *store.Creature) {
	if rider := c.Driver; rider != nil {
		if why := creature.May(rider.ID, creature.Ride, s.Profile(c.Ref())); !why.Empty() {
			bodies.Dismount(s, rider)
			s.Refuse(rider, why)
		}
	}
}
