package content

import (
	"maps"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// The actors that a rule names.
const (
	PlayerPrefab entity.Prefab = "Player"
	Elder        entity.Prefab = "gd_king"
)

// SeedsToSummon is the number of ancient seeds that wake the Elder.
const SeedsToSummon = 3

// Nature is how a creature meets a stranger.
type Nature uint8

// The natures.
const (
	Timid       Nature = iota // flees
	Territorial               // charges whoever comes close
	Hostile                   // hunts players and their tames
	Boss
	Cart // pulled
	Boat // steered
)

// CreatureKind describes a creature, cart or boat.
type CreatureKind struct {
	Nature    Nature
	Radius    float64
	Walk, Run float64 // in m/s
	Health    float64
	Notices   float64 // the distance at which it reacts to an upright player
	Weapon    Weapon
	Loot      []Loot
	// Offering is what wakes a boss, and what he leaves if he sinks back.
	Offering entity.Stack
	// Eats lists its foods. Only a creature that eats can be tamed.
	Eats []entity.Item
	// TamesIn is how long it takes from wild to ready.
	TamesIn  clock.Tick
	Rideable bool
	// Young is what two of these give birth to; Adult is what this grows into.
	Young, Adult entity.Prefab
	// Slots and Seats are a vehicle's room for cargo and for passengers. Eight
	// slots hold 200 ores or bars.
	Slots, Seats int
	// Bears is the radius of the largest animal that a boat takes aboard.
	Bears float64
}

// Vehicle reports whether this is a cart or boat, and so has no mind.
func (k *CreatureKind) Vehicle() bool { return k.Nature == Cart || k.Nature == Boat }

// Tameable reports whether this can be tamed.
func (k *CreatureKind) Tameable() bool { return len(k.Eats) > 0 }

func bite(damage, reach float64, windUp, rest clock.Tick) Weapon {
	return Weapon{Damage: damage, Reach: reach, WindUp: windUp, Recover: rest}
}

func young(adult entity.Prefab, radius float64, eats []entity.Item) *CreatureKind {
	return &CreatureKind{
		Radius: radius, Walk: 1.2, Run: 5, Health: 12, Notices: 4,
		Eats: eats, TamesIn: 3 * clock.Minute, Adult: adult,
	}
}

var (
	forage = []entity.Item{"Raspberry", "Mushroom"}
	meat   = []entity.Item{"RawMeat"}
	cloud  = []entity.Item{"Cloudberry"}
)

var creatures = map[entity.Prefab]*CreatureKind{
	"Boar": {
		Nature: Territorial, Radius: 0.45, Walk: 1.2, Run: 5, Health: 24, Notices: 2.5, Weapon: bite(5, 0.8, 16, 40),
		Eats: forage, TamesIn: 3 * clock.Minute, Young: "Boar_piggy",
		Loot: []Loot{some("LeatherScraps", 2, 4), some("RawMeat", 1, 2), maybe(0.5, "TrophyBoar", 1, 1)},
	},
	"Wolf": {
		Nature: Territorial, Radius: 0.45, Walk: 1.8, Run: 6.5, Health: 70, Notices: 8, Weapon: bite(14, 0.9, 13, 32),
		Eats: meat, TamesIn: 6 * clock.Minute, Young: "Wolf_cub",
		Loot: []Loot{some("WolfPelt", 3, 5), some("RawMeat", 1, 1), maybe(0.5, "TrophyWolf", 1, 1)},
	},
	"Lox": {
		Nature: Territorial, Radius: 0.9, Walk: 1.2, Run: 5, Health: 220, Notices: 4.5, Weapon: bite(28, 1.1, 24, 50),
		Eats: cloud, TamesIn: 10 * clock.Minute, Young: "Lox_Calf", Rideable: true,
		Loot: []Loot{some("LoxPelt", 5, 7), some("RawMeat", 3, 5), maybe(0.7, "TrophyLox", 1, 1)},
	},
	"Hen": {
		Radius: 0.25, Walk: 1, Run: 3.5, Health: 8, Notices: 3.5,
		Eats: forage, TamesIn: 3 * clock.Minute, Young: "Chicken",
		Loot: []Loot{some("RawMeat", 1, 1)},
	},
	"Boar_piggy": young("Boar", 0.25, forage),
	"Wolf_cub":   young("Wolf", 0.25, meat),
	"Lox_Calf":   young("Lox", 0.5, cloud),
	"Chicken":    young("Hen", 0.15, forage),

	"Deer": {
		Radius: 0.45, Walk: 1.5, Run: 5.5, Health: 16, Notices: 7,
		Loot: []Loot{some("DeerHide", 2, 3), some("RawMeat", 1, 2)},
	},
	"Greydwarf": {
		Nature: Hostile, Radius: 0.4, Walk: 1.4, Run: 3.8, Health: 30, Notices: 10, Weapon: bite(8, 0.9, 17, 36),
		Loot: []Loot{some("GreydwarfEye", 2, 3), maybe(0.5, "Wood", 1, 2), maybe(0.3, "Stone", 1, 1)},
	},
	"Skeleton": {
		Nature: Hostile, Radius: 0.4, Walk: 1.2, Run: 3.4, Health: 40, Notices: 9, Weapon: bite(12, 1.2, 20, 38),
		Loot: []Loot{some(Coins, 3, 9), maybe(0.15, "Amber", 1, 1)},
	},
	"Raider": {
		Nature: Hostile, Radius: 0.4, Walk: 1.5, Run: 4.4, Health: 80, Notices: 11, Weapon: bite(18, 1.5, 17, 34),
		Loot: []Loot{some(Coins, 8, 20), maybe(0.6, "BlackMetalScrap", 1, 2)},
	},
	Elder: {
		Nature: Boss, Radius: 1.4, Walk: 1.2, Run: 2, Health: 1200, Notices: 26,
		Offering: entity.Stack{Item: AncientSeed, Count: SeedsToSummon},
		Loot:     []Loot{some("TrophyTheElder", 1, 1), some(Coins, 100, 100), some("FineWood", 20, 20)},
	},

	"Cart":  {Nature: Cart, Radius: 0.6, Walk: 3.6, Run: 5.5, Slots: 8},
	"Raft":  {Nature: Boat, Radius: 1.1, Walk: 4, Run: 5, Slots: 8, Seats: 3, Bears: 0.5},
	"Karve": {Nature: Boat, Radius: 1.4, Walk: 7, Run: 10, Slots: 8, Seats: 8, Bears: 1},
}

// Creature returns a prefab's description, or nil if it is not a creature,
// cart or boat.
func Creature(prefab entity.Prefab) *CreatureKind { return creatures[prefab] }

// Creatures lists the prefab of every creature, cart and boat, sorted.
func Creatures() []entity.Prefab { return slices.Sorted(maps.Keys(creatures)) }

// Radius returns the size of a player's or creature's body.
func Radius(prefab entity.Prefab) float64 {
	if kind := creatures[prefab]; kind != nil {
		return kind.Radius
	}
	return PlayerRadius
}

// BodyOf returns the room that an actor takes up.
func BodyOf(a *entity.Actor) entity.Presence {
	return entity.Presence{ID: a.ID, Prefab: a.Prefab, At: a.At, Radius: Radius(a.Prefab)}
}
