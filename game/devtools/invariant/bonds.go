package invariant

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
)

// ranks are a player's bonds.
type ranks map[entity.Prefab]entity.Rank

func ranksOf(w *world.World, player entity.ID) ranks {
	held := ranks{}
	for _, kind := range w.Bonds(player) {
		held[kind] = w.Rank(player, kind)
	}
	return held
}

// checkBonds wants for each new rank an animal of the player's own with the stars for it, and its life if every stone takes one.
func (c *Checker) checkBonds() {
	rules := &c.world.Rules().Bond
	mustDie := rules.Vegvisir.Sacrifice && rules.Stones.Sacrifice
	for _, player := range c.bodies.present {
		if !player.isPlayer() {
			return // the players come first
		}
		bonds := c.world.Bonds(player.id)
		c.require(len(bonds) >= len(player.bonds), BondsEarned, "%v has lost a bond", player)
		for _, kind := range bonds {
			was, rank := player.bonds[kind], c.world.Rank(player.id, kind)
			player.bonds[kind] = rank
			if rank == was {
				continue
			}
			given := func(b *body) bool {
				fine := rank == entity.FirstRank || int(b.before.profile.Stars) >= int(rank)
				return b.before.profile.Prefab == kind && fine && c.heldBy(b, player.id) && (b.gone || !mustDie)
			}
			earned := rank > was && (slices.ContainsFunc(c.bodies.vanished, given) || slices.ContainsFunc(c.bodies.present, given))
			c.require(earned, BondsEarned, "%v has given no %s for rank %d", player, kind, rank)
		}
	}
}
