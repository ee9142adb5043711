package fighting

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
)

// spared reports whether an attacker is a raider, and an owner is not online to face it.
func spared(s *store.Store, attacker, owner entity.ID) bool {
	c, found := s.Creature(attacker)
	return found && c.Raids() && owner != 0 && s.OnlinePlayer(owner) == nil
}

// masterOf returns the player who is online and is an attacker, or owns it, or else nil.
func masterOf(s *store.Store, attacker entity.ID) *store.Player {
	if c, ok := s.Creature(attacker); ok && c.Allegiance().Tame {
		attacker = c.Allegiance().Keeper
	}
	return s.OnlinePlayer(attacker)
}

// herdGift returns the share by which its owner makes a tame stronger.
func herdGift(s *store.Store, c *store.Creature) float64 {
	if owner := masterOf(s, c.ID); owner != nil {
		return s.Gift(owner).Herd
	}
	return 0
}
