package fighting

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
)

// ofRaid reports whether a blow is a raider's.
func ofRaid(s *store.Store, blow combat.Blow) bool {
	c, found := s.Creature(blow.By)
	return blow.Raid || found && c.Raids()
}

// spared reports whether a blow is a raider's, and an owner is not online to face it.
func spared(s *store.Store, blow combat.Blow, owner entity.ID) bool {
	return owner != 0 && s.OnlinePlayer(owner) == nil && ofRaid(s, blow)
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
