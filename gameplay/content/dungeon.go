package content

import (
	"slices"
	"strings"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// TileSize is the side of a dungeon's tiles, in metres.
const TileSize = 2

// DungeonKind describes what lies under an entrance: floors that are put together from rooms.
type DungeonKind struct {
	Definition
	ID    terrain.DungeonID
	Label text.Key        `toml:"label" required:"true" ref:"text"`
	Biome terrain.BiomeID `toml:"biome" required:"true" ref:"biome"`
	// Floors is how deep it goes, and Rooms how many of Plain each floor has, its entry included.
	Floors Span[int] `toml:"floors" required:"true" span:"true" range:"1 4"`
	Rooms  Span[int] `toml:"rooms" required:"true" span:"true" range:"3 12"`
	// Fits is the radius of the largest animal or cart that takes its stairs.
	Fits float64 `toml:"fits" default:"1" range:"0.1 1"`
	// Refills is how long after its last visit it is as new.
	Refills clock.WorldTime `toml:"refills" required:"true" range:"1s 1000h"`

	// Rock fills all that is no room or corridor.
	Rock entity.Prefab `toml:"rock" required:"true" ref:"thing"`
	// Legend says what the letters of its rooms stand for.
	Legend []Letter `toml:"legend" required:"true" named:"true" ref:"thing"`

	// Each floor has one room of each list, but for Plain. The lowest has a Keeper's in place of an Exit.
	Entry  []RoomID `toml:"entry" required:"true" ref:"room"`
	Plain  []RoomID `toml:"plain" required:"true" ref:"room"`
	Key    []RoomID `toml:"key" required:"true" ref:"room"`
	Exit   []RoomID `toml:"exit" required:"true" ref:"room"`
	Keeper []RoomID `toml:"keeper" required:"true" ref:"room"`
	// Gate bars the way to the exit and to the keeper.
	Gate entity.Prefab `toml:"gate" required:"true" ref:"thing"`
	// Vaults are side rooms that each floor has, and that no way through it needs.
	Vaults []Vault `toml:"vaults"`
}

// MaxVaults is as many as a floor always has room for.
const MaxVaults = 2

// Letter is one line of a dungeon's legend.
type Letter struct {
	Thing  entity.Prefab
	Letter string `toml:"letter" required:"true"`
}

// Vault is one of some Rooms, at the end of a narrow passage that a lock fills.
type Vault struct {
	Lock  entity.Prefab `toml:"lock" required:"true" ref:"thing"`
	Rooms []RoomID      `toml:"rooms" required:"true" ref:"room"`
	// Deep rooms, if there are any, take the place of the others in the lower half of a dungeon.
	Deep []RoomID `toml:"deep" ref:"room"`
}

// ThingsIn lists what stands in some of a dungeon's rooms, with an empty prefab for each bare tile.
func (r *Registry) ThingsIn(dungeon *DungeonKind, rooms ...[]RoomID) (things []entity.Prefab) {
	for _, id := range slices.Concat(rooms...) {
		for _, row := range r.Room(id).Tiles {
			for _, letter := range []byte(row) {
				things = append(things, dungeon.ThingFor(letter))
			}
		}
	}
	return things
}

// Stairs lead into a Dungeon, or within one to the floor below, or with Up to the one above.
type Stairs struct {
	Dungeon terrain.DungeonID `toml:"dungeon" ref:"dungeon"`
	Up      bool              `toml:"up"`
}

// Lock is solid until it is opened, and then stays open.
type Lock struct {
	OpensTo Opener `toml:"opens_to" oneof:"hand key tame"`
	// Hint is what its hover says while it is shut.
	Hint text.Key `toml:"hint" ref:"text"`
}

// Opener is what it takes to open a lock.
type Opener uint8

// The openers.
const (
	ByHand Opener = iota
	ByKey         // that anyone has taken on its floor
	ByTame        // of a kind that opens it
)

// Brood is one line of a lair: so many of a creature.
type Brood struct {
	Creature entity.Prefab `toml:"creature" required:"true" ref:"creature"`
	Count    Span[int]     `toml:"count" span:"true" default:"1" range:"0 8"`
}

// Trap strikes a player who steps on it, or with Foes a hostile creature that touches it.
// It is then spent until it regrows.
type Trap struct {
	Damage float64     `toml:"damage" required:"true" range:"1 10000"`
	Harm   entity.Harm `toml:"harm" oneof:"blow cold poison fire"`
	Foes   bool        `toml:"foes"`
	// One that is set for players marks a disc of Radius, and strikes that after WindUp.
	Radius float64    `toml:"radius" default:"1.5" range:"0.2 12"`
	WindUp clock.Tick `toml:"wind_up" default:"0.5s" range:"0.03s 10s"`
	Effect cue.Kind   `toml:"effect" oneof:"stomp roots spikes frost venom flame" default:"spikes"`
}

// Dungeon returns the dungeon with an identifier, or nil.
func (r *Registry) Dungeon(id terrain.DungeonID) *DungeonKind { return r.dungeons.byID[id] }

// Dungeons lists the identifier of every dungeon, in the order of the files.
func (r *Registry) Dungeons() []terrain.DungeonID { return slices.Clone(r.dungeons.written) }

// Openers lists the kinds of animal that open a lock.
func (r *Registry) Openers(lock entity.Prefab) []entity.Prefab {
	return slices.DeleteFunc(r.Creatures(), func(kind entity.Prefab) bool { return !slices.Contains(r.Creature(kind).Opens, lock) })
}

// ThingFor returns the thing that a letter of a room stands for, if any.
func (k *DungeonKind) ThingFor(letter byte) entity.Prefab {
	for _, line := range k.Legend {
		if line.Letter == string(letter) {
			return line.Thing
		}
	}
	return ""
}

func (k *DungeonKind) check(c checker) {
	c.requireLand("biome", k.Biome)
	c.requireBlock("rock", k.Rock, [2]float64{TileSize, TileSize})
	c.requireBlock("gate", k.Gate, [2]float64{2 * TileSize, TileSize / 2})
	gate, _ := c.Thing(k.Gate)
	c.require(gate.Lock != nil && gate.Lock.OpensTo == ByKey, "gate", "%s must have a lock that opens to a key", k.Gate)
	for _, line := range k.Legend {
		thing, _ := c.Thing(line.Thing)
		c.requirePlaceable("legend", line.Thing)
		c.require(len(line.Letter) == 1 && !strings.Contains(groundLetters, line.Letter), "legend", "%q must be one plain character, and none of %s", line.Letter, groundLetters)
		c.require(max(2*thing.Radius, thing.Size[0], thing.Size[1]) <= TileSize, "legend", "%s is wider than a tile of %d m", line.Thing, TileSize)
		c.require(thing.Lock == nil && (thing.Stairs == nil || thing.Stairs.Dungeon == ""), "legend", "%s is a lock or an entrance, and cannot stand in a room", line.Thing)
	}
	k.checkRooms(c, "entry", k.Entry, fixtures{up: 1})
	k.checkRooms(c, "plain", k.Plain, fixtures{})
	k.checkRooms(c, "key", k.Key, fixtures{keys: 1})
	k.checkRooms(c, "exit", k.Exit, fixtures{down: 1})
	k.checkRooms(c, "keeper", k.Keeper, fixtures{})
	c.require(len(k.Vaults) <= MaxVaults, "vaults", "a floor has at most %d", MaxVaults)
	for _, vault := range k.Vaults {
		lock, _ := c.Thing(vault.Lock)
		c.require(lock.Lock != nil, "vaults", "%s has no lock", vault.Lock)
		c.requireBlock("vaults", vault.Lock, [2]float64{TileSize, TileSize})
		k.checkRooms(c, "vaults", slices.Concat(vault.Rooms, vault.Deep), fixtures{})
	}
}

func (c checker) requireBlock(key string, prefab entity.Prefab, size [2]float64) {
	kind, _ := c.Thing(prefab)
	c.require(kind.Size == size && kind.Layer() == physics.Wall && kind.Wall && kind.Health == 0, key,
		`%s needs size = [%v, %v], collides = "wall", wall = true and no health`, prefab, size[0], size[1])
}

// fixtures counts the things of a room that the way through a floor depends on.
type fixtures struct{ up, down, keys int }

func (k *DungeonKind) checkRooms(c checker, key string, rooms []RoomID, want fixtures) {
	c.require(len(rooms) > 0, key, "it needs at least one room")
	for _, id := range rooms {
		room := c.Room(id)
		if room == nil || !room.wellShaped() {
			continue // it has a fault of its own
		}
		var found fixtures
		for _, letter := range []byte(strings.Join(room.Tiles, "")) {
			switch thing, known := c.Thing(k.ThingFor(letter)); {
			case !known:
				c.require(strings.IndexByte(groundLetters, letter) >= 0, key, "the room %s has the letter %q, and the legend has not", id, string(letter))
			case thing.Key:
				found.keys++
			case thing.Stairs != nil && thing.Stairs.Up:
				found.up++
			case thing.Stairs != nil:
				found.down++
			}
		}
		c.require(found == want, key, "the room %s must have %d stairs up, %d stairs down and %d keys", id, want.up, want.down, want.keys)
		c.require(room.joined(func(letter byte) bool {
			thing, _ := c.Thing(k.ThingFor(letter))
			return thing.Layer()&physics.Solid != 0
		}), key, "a part of the room %s is cut off from the rest by rock, water or solid things", id)
	}
}
