package invariant

import (
	"slices"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// heldBy reports whether an animal may have been a player's at some moment of this step.
func (c *Checker) heldBy(animal *body, player entity.ID) bool {
	before := animal.before.profile
	if before.Keeper == player || before.Keeper == 0 || c.commanded(console.Tame) && !before.Care.Tamed {
		return true
	}
	for _, asked := range c.granted() { // each giver's own right is checked with their intent
		if gift, ok := asked.(intent.Tend); ok && gift.Target == animal.id && gift.Action == intent.GiveAway && gift.To == player {
			return true
		}
	}
	// A claim can lapse, and be taken over, in one step.
	return !before.Care.Tamed && !c.isNear(before.Keeper, animal) && animal.now.profile.Keeper != before.Keeper
}

func (c *Checker) isNear(player entity.ID, animal *body) bool {
	const surelyNear = 25 // metres
	b := c.bodies.byID[player]
	return b != nil && !b.fresh && b.before.at.Dist(animal.before.at) < surelyNear
}

// checkKeepers holds what has become of each animal, and what was done to it, against whose it was.
func (c *Checker) checkKeepers() {
	for _, b := range c.bodies.present {
		if now := b.now.profile; now != b.before.profile && now.Keeper != 0 {
			c.require(c.heldBy(b, now.Keeper), AnimalsKept, "%v was player %d's, and is player %d's", b, b.before.profile.Keeper, now.Keeper)
			c.require(now.Driver == 0 || now.Driver == now.Keeper, AnimalsKept, "player %d rides %v, which is player %d's", now.Driver, b, now.Keeper)
		}
	}
	for player, asked := range c.granted() {
		for _, id := range c.disposedOf(asked) {
			if b := c.bodies.byID[id]; b != nil && !c.heldBy(b, player) {
				c.require(false, AnimalsKept, "player %d was granted %T%+v, and %v is player %d's", player, asked, asked, b, b.before.profile.Keeper)
			}
		}
	}
}

// disposedOf lists the animals that a granted intent has done to what only their keeper may.
func (c *Checker) disposedOf(asked intent.Intent) []entity.ID {
	switch asked := asked.(type) {
	case intent.Tend:
		if asked.Action == intent.Hitch {
			return []entity.ID{asked.To}
		} else if asked.Action != intent.Pet {
			return []entity.ID{asked.Target}
		}
	case intent.Rename:
		return []entity.ID{asked.Animal}
	case intent.Call:
		return []entity.ID{asked.Animal}
	case intent.Deepen:
		if target := c.bodies.byID[asked.Target]; target == nil || !target.isPlayer() { // aimed at a player, it is passed over
			return []entity.ID{asked.Animal}
		}
	case intent.AllowBreeding:
		return asked.Animals
	case intent.Label:
		return []entity.ID{asked.Target}
	case intent.Order:
		return asked.Animals
	case intent.Apply:
		if item := c.world.Content().Item(asked.Item); item.Saddle || item.Panniers != nil {
			return []entity.ID{asked.Target}
		}
	case intent.Use:
		return slices.DeleteFunc(slices.Clone(asked.Sacrifices), func(id entity.ID) bool {
			b := c.bodies.byID[id]
			return b == nil || !b.gone || slices.ContainsFunc(c.in.Intents, func(r intent.Request) bool { return r.Player == b.before.profile.Keeper })
		})
	}
	return nil
}
