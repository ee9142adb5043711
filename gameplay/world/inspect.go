package world

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// The queries here are those with which scenarios and tools look into a world.

// Content returns the definitions that the world plays by.
func (w *World) Content() *content.Registry { return w.store.Content }

// Rules returns the settings in force. They must not be changed.
func (w *World) Rules() *rules.Set { return &w.store.Rules }

// Land returns the ground and the colliders of things. They must not be changed.
func (w *World) Land() movement.Land { return w.store.Land }

// LastID returns the ID that was drawn last. Whatever is made from now on has a higher one.
func (w *World) LastID() entity.ID { return w.store.LastID }

// Thing returns what can be seen of a thing, if there is one with an ID.
func (w *World) Thing(id entity.ID) (entity.Thing, bool) {
	if t := w.store.Thing(id); t != nil {
		return *t.Visible(), true
	}
	return entity.Thing{}, false
}

// Creature returns the place of a creature, cart or boat and the revision of its profile, if there is one with an ID.
func (w *World) Creature(id entity.ID) (at physics.Vec, revision uint32, ok bool) {
	if c, ok := w.store.Creature(id); ok {
		return c.At(), c.ProfileRevision(), true
	}
	return physics.Vec{}, 0, false
}

// Rank returns the rank of a player's bond with a kind, saved or not, or zero.
func (w *World) Rank(player entity.ID, kind entity.Prefab) entity.Rank {
	return w.player(player).Deep().Rank(w.Bonds(player), kind)
}

// Bonds returns the kinds that a player has bonded with, those that wait for a save included. They must not be changed.
func (w *World) Bonds(player entity.ID) bond.Set { return w.player(player).Bonds() }

// Partner returns the wood portal that one leads to, or zero.
func (w *World) Partner(portal entity.ID) entity.ID { return w.store.PortalLinks()[portal] }

// Links yields each wood portal that leads to another, and that other, in no order.
func (w *World) Links() iter.Seq2[entity.ID, entity.ID] { return maps.All(w.store.PortalLinks()) }

// Dungeons returns those that have been entered. They must not be changed.
func (w *World) Dungeons() terrain.Dungeons { return w.store.Dungeons }

// Keys returns the world's keys. They must not be changed.
func (w *World) Keys() worldkey.Set { return w.store.Keys }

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

// Occupied reports whether a creature, a vehicle or a player who is online stands on some ground.
func (w *World) Occupied(ground physics.Shape) bool {
	return slices.ContainsFunc(w.store.ActorsNear(ground.Center, ground.Radius+ground.Half.Len()), func(a entity.Actor) bool {
		return ground.Distance(a.At) < w.store.Content.Radius(a.Prefab)
	})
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

// AwakeCreatures appends the creatures and vehicles of the awake zones to dst.
func (w *World) AwakeCreatures(dst []Sighting) []Sighting {
	for _, id := range w.store.AwakeZones() {
		dst = w.CreaturesIn(id, dst)
	}
	return dst
}

// Holders yields every thing that can hold items, every creature, and every player who has ever joined.
func (w *World) Holders() iter.Seq[entity.ID] { return w.store.Holders() }

// Holdings appends to dst the stacks of a player, thing or creature: those in its
// slots, the one that a loose item is, and the saddle and panniers on an animal's back.
func (w *World) Holdings(holder entity.ID, dst []entity.Stack) []entity.Stack {
	return w.store.Holdings(holder, dst)
}

// Stock returns how many of an item there are anywhere.
func (w *World) Stock(item entity.Item) int {
	total := 0
	for holder := range w.Holders() {
		total += w.Items(holder, item)
	}
	return total
}

// Items returns how many of an item a player, thing or creature holds.
func (w *World) Items(holder entity.ID, item entity.Item) int {
	return inventory.Slots(w.Holdings(holder, nil)).Count(item)
}

// Status is how a player, creature or piece is doing.
type Status struct {
	Health float64
	Care   entity.Care
	// Riding is set for a player on an animal, and for that animal.
	Riding bool
	Stars  entity.Stars
	Coat   entity.Coat
}

// Inspect returns the status of a player, creature or thing.
func (w *World) Inspect(id entity.ID) (Status, bool) {
	if c, ok := w.store.Creature(id); ok {
		profile := w.store.Profile(c)
		return Status{Health: c.Health(), Care: c.Care(w.store.Time), Riding: profile.Driver != 0, Stars: profile.Stars, Coat: profile.Coat}, true
	}
	if p := w.store.OnlinePlayer(id); p != nil {
		return Status{Health: p.Health, Riding: p.Ability.Mode == entity.Mounted}, true
	}
	if t := w.store.Thing(id); t != nil {
		return Status{Health: t.Kind().Health - t.Visible().Damage}, true
	}
	return Status{}, false
}
