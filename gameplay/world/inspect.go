package world

import (
	"fmt"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/physics"
)

// The queries here are those with which scenarios and tools look into a world.

// Temple returns the starting stone.
func (w *World) Temple() entity.ID { return w.store.Temple }

// DoorOf returns a player's town portal, if one stands.
func (w *World) DoorOf(player entity.ID) (door view.Door, open bool) {
	if p, ok := w.store.Player(player); ok && p.Caster().Door.ID != 0 {
		return p.Caster().Door, true
	}
	return view.Door{}, false
}

// Case returns what the search for a door's spot would be given, for a caster on foot
// at a place. It sees only what has been populated.
func (w *World) Case(at physics.Vec, facing float64) townportal.Case {
	return portals.SearchCase(w.store, entity.Presence{Prefab: entity.Player, At: at, Radius: content.PlayerRadius}, facing)
}

// Locate finds a thing, a creature or a player who is online.
func (w *World) Locate(id entity.ID) (at physics.Vec, yaw float64, ok bool) {
	if t := w.store.Thing(id); t != nil {
		return t.At(), t.Visible().Yaw, true
	}
	if c, ok := w.store.Creature(id); ok {
		return c.At(), w.store.Pose(c).Facing, true
	}
	if p := w.store.OnlinePlayer(id); p != nil {
		return p.Body.At, p.Body.Facing, true
	}
	return physics.Vec{}, 0, false
}

// Count returns how many of a prefab stand or live in the world. What has
// been felled or mined does not stand.
func (w *World) Count(prefab entity.Prefab) (int, error) {
	defs := w.store.Content
	_, isThing := defs.Thing(prefab)
	kind, isStone := bond.StoneKind(prefab)
	if !isThing && defs.Creature(prefab) == nil && (!isStone || defs.Creature(kind) == nil) {
		return 0, fmt.Errorf("there is no prefab %q", prefab)
	}
	count := 0
	for t := range w.store.AllThings() {
		if thing := t.Visible(); thing.Prefab == prefab && (!thing.Spent || t.Kind().Resource == nil) {
			count++
		}
	}
	for c := range w.store.AllCreatures() {
		if c.Presence().Prefab == prefab {
			count++
		}
	}
	return count, nil
}

// Awake returns how many creatures are in awake zones, and how many in sleeping zones.
func (w *World) Awake() (awake, sleeping int) {
	for _, id := range w.store.AwakeZones() {
		awake += len(w.store.Zone(id).Creatures)
	}
	return awake, w.store.CreatureCount() - awake
}

// Stock returns how many of an item there are anywhere: on the ground, in
// containers and packs, and for saddles on animals' backs.
func (w *World) Stock(item entity.Item) int {
	total := 0
	for t := range w.store.AllThings() {
		total += w.Items(t.ID(), item)
	}
	for c := range w.store.AllCreatures() {
		total += w.Items(c.ID(), item)
	}
	for _, p := range w.store.AllPlayers() {
		total += w.Items(p.ID(), item)
	}
	return total
}

// Items returns how many of an item a player, thing or creature holds.
func (w *World) Items(holder entity.ID, item entity.Item) int {
	if t := w.store.Thing(holder); t != nil && t.Visible().Stack.Item == item {
		return t.Visible().Stack.Count
	}
	if c, ok := w.store.Creature(holder); ok && c.Care(w.store.Time).Saddled && item == c.Saddle().Item {
		return 1
	}
	return w.store.Slots(holder).Count(item)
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
	if c, ok := w.store.Creature(id); ok {
		return Status{c.Health(), c.Care(w.store.Time), w.store.Profile(c).Driver != 0}, true
	}
	if p := w.store.OnlinePlayer(id); p != nil {
		return Status{Health: p.Health, Riding: p.Ability.Mode == entity.Mounted}, true
	}
	if t := w.store.Thing(id); t != nil {
		return Status{Health: t.Kind().Health - t.Visible().Damage}, true
	}
	return Status{}, false
}
