package combat

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// blockWithoutShield is the share of a blow that a block stops without a shield.
	blockWithoutShield = 0.4
	// blockCost is the stamina that each point of stopped damage takes.
	blockCost = 0.8
	// knockBack is the speed, in m/s, that a blow gives a body of a player's size.
	knockBack = 5
)

// Blow is damage that arrives from somewhere.
type Blow struct {
	By     entity.ID   `cbor:"1,keyasint"`
	From   physics.Vec `cbor:"2,keyasint"`
	Damage float64     `cbor:"3,keyasint"`
}

// Push returns the knock-back of the blow on a body. Big bodies hardly feel it.
func (b Blow) Push(at physics.Vec, radius float64) physics.Vec {
	mass := max(radius/content.PlayerRadius, 1)
	return at.Sub(b.From).Unit().Scale(knockBack / (mass * mass))
}

// OnPlayer returns the damage that gets through to a player, and whether they
// blocked. A roll avoids a blow whole; a block toward it costs stamina, and
// stops as much as the best shield in the pack does. Nobody blocks in mid-swing.
func (b Blow) OnPlayer(defs *content.Registry, body *entity.Body, pack []entity.Stack, swinging bool) (damage float64, blocked bool) {
	if body.Roll > 0 {
		return 0, false
	}
	guard := float64(blockWithoutShield)
	if shield := defs.Item(Shield(defs, pack)).Shield; shield != nil {
		guard = max(guard, shield.Stops)
	}
	if body.Act == entity.Blocking && !swinging && faces(body.Facing, b.From.Sub(body.At)) && movement.Spend(body, guard*b.Damage*blockCost) {
		return (1 - guard) * b.Damage, true
	}
	return b.Damage, false
}

// Shield returns the best shield in a pack, or nothing if it holds none.
func Shield(defs *content.Registry, pack []entity.Stack) (best entity.Item) {
	most := 0.0
	for _, stack := range pack {
		if stack.Count != 1 {
			continue // shields do not stack, and this spares most look-ups
		}
		if shield := defs.Item(stack.Item).Shield; shield != nil && shield.Stops > most {
			best, most = stack.Item, shield.Stops
		}
	}
	return best
}

// Softened returns the blow as it reaches a player through the best cloak in their pack, and through a gift.
func (b Blow) Softened(defs *content.Registry, pack []entity.Stack, gift content.Gift) Blow {
	stops := 0.0
	for _, stack := range pack {
		if cloak := defs.Item(stack.Item).Cloak; cloak != nil {
			stops = max(stops, cloak.Stops)
		}
	}
	b.Damage *= (1 - stops) * (1 - gift.Hide)
	return b
}
