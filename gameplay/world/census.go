package world

import (
	"fmt"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Temple returns the Vegvisir at the start.
func (w *World) Temple() entity.ID { return w.head.Temple }

// DoorOf returns a player's town portal, if one stands.
func (w *World) DoorOf(player entity.ID) (view.Door, bool) {
	if p := w.players[player]; p != nil && p.Caster.Door.ID != 0 {
		return p.Caster.Door, true
	}
	return view.Door{}, false
}

// Locate finds a thing, a creature or a player who is online.
func (w *World) Locate(id entity.ID) (at physics.Vec, yaw float64, ok bool) {
	if t := w.things[id]; t != nil {
		return t.At, t.Yaw, true
	}
	if b := w.creatures[id]; b != nil {
		return b.At, b.Facing, true
	}
	if p := w.onlinePlayer(id); p != nil {
		return p.Body.At, p.Body.Facing, true
	}
	return physics.Vec{}, 0, false
}

// Count returns how many of a prefab stand or live in the world. What has
// been felled or mined does not stand.
func (w *World) Count(prefab entity.Prefab) (int, error) {
	_, isThing := w.content.Thing(prefab)
	kind, isStone := bond.StoneKind(prefab)
	if !isThing && w.content.Creature(prefab) == nil && (!isStone || w.content.Creature(kind) == nil) {
		return 0, fmt.Errorf("there is no prefab %q", prefab)
	}
	count := 0
	for _, t := range w.things {
		if t.Prefab == prefab && (!t.Spent || t.kind.Resource == nil) {
			count++
		}
	}
	for _, b := range w.creatures {
		if b.Prefab == prefab {
			count++
		}
	}
	return count, nil
}

// Awake returns how many creatures are in awake zones, and how many in sleeping zones.
func (w *World) Awake() (awake, sleeping int) {
	for _, id := range w.awake {
		awake += len(w.zones[id].creatures)
	}
	return awake, len(w.creatures) - awake
}

// Stock returns how many of an item there are anywhere: on the ground, in
// containers and packs, and for saddles on animals' backs.
func (w *World) Stock(item entity.Item) int {
	total := 0
	for id := range w.things {
		total += w.Items(id, item)
	}
	for id := range w.creatures {
		total += w.Items(id, item)
	}
	for id := range w.players {
		total += w.Items(id, item)
	}
	return total
}

// Items returns how many of an item a player, thing or creature holds.
func (w *World) Items(holder entity.ID, item entity.Item) int {
	switch p, t, b := w.players[holder], w.things[holder], w.creatures[holder]; {
	case p != nil:
		return p.pack().Count(item)
	case t != nil && t.Stack.Item == item:
		return t.Stack.Count
	case b != nil && b.Taming.Saddled && item == b.saddle().Item:
		return 1
	}
	return w.slotsOf(holder).Count(item)
}

// Status is how a player, creature or piece is doing.
type Status struct {
	Health float64
	Care   entity.Care
	// Riding is set for a player on an animal, and for that animal.
	Riding bool
}

// Inspect returns the status of a player, creature or thing.
func (w *World) Inspect(id entity.ID) (Status, bool) {
	if b := w.creatures[id]; b != nil {
		return Status{b.maxHealth() - b.Damage, b.Taming.Care(w.head.Time), b.driver != nil}, true
	}
	if p := w.onlinePlayer(id); p != nil {
		return Status{Health: p.Health, Riding: p.ability.Mode == entity.Mounted}, true
	}
	if t := w.things[id]; t != nil {
		return Status{Health: w.content.KindOf(&t.Thing).Health - t.Damage}, true
	}
	return Status{}, false
}

// NameOf returns the name under which a character last played here, or false if they never have.
func (w *World) NameOf(who entity.Identity) (string, bool) {
	for _, p := range w.players {
		if p.Identity == who {
			return p.Name, true
		}
	}
	return "", false
}
