package content

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// Nature is how a creature meets a stranger.
type Nature uint8

// The natures.
const (
	Timid       Nature = iota // flees
	Territorial               // charges whoever comes close
	Hostile                   // hunts players and their tames
)

// CreatureKind describes whatever moves and is no player: a creature, cart or boat.
type CreatureKind struct {
	Definition
	Nature Nature  `toml:"nature" oneof:"timid territorial hostile"`
	Radius float64 `toml:"radius" required:"true" range:"0.1 2"`
	Walk   float64 `toml:"walk" required:"true" range:"0.1 12"` // in m/s
	Run    float64 `toml:"run" required:"true" range:"0.1 12"`
	Health float64 `toml:"health" range:"0 100000"`
	// Notices is the distance at which it reacts to an upright player, and
	// NightSight the factor on it by night.
	Notices    float64 `toml:"notices" range:"0 30"`
	NightSight float64 `toml:"night_sight" default:"1" range:"0 1.5"`
	Loot       []Loot  `toml:"loot"`
	// Adult is what this grows into, if it is young.
	Adult entity.Prefab `toml:"grows_into" ref:"creature"`

	Look  *CreatureLook `toml:"look"` // is never nil
	Voice *Voice        `toml:"voice"`
	// Coats are as written. [Registry.Coats] knows those of the young too.
	Coats Coats `toml:"coats" named:"true"`

	// A creature with neither a Weapon nor Attacks flees from every fight.
	Weapon  *Weapon  `toml:"weapon"`
	Attacks *Attacks `toml:"attacks"`
	Tactics
	Boss      *Boss      `toml:"boss"`
	Tameable  *Tameable  `toml:"tameable"`
	Rideable  *Rideable  `toml:"rideable"`
	Produces  *Produces  `toml:"produces"`
	Cart      bool       `toml:"cart"` // is pulled
	Boat      *Boat      `toml:"boat"`
	Container *Container `toml:"container"`
	Piece     *Piece     `toml:"piece"`

	// These are what a tame one is good for.
	PackAnimal bool            `toml:"pack_animal"`         // wears panniers
	Hauls      bool            `toml:"hauls"`               // is hitched to a cart
	Herds      bool            `toml:"herds"`               // drives strays back while it guards
	Tracks     float64         `toml:"tracks" range:"0 48"` // the distance within which it marks game on the map
	Taunts     float64         `toml:"taunts" range:"0 16"` // the distance within which it draws its keeper's foes
	Opens      []entity.Prefab `toml:"opens" ref:"thing"`   // the locks that give way to it
	Digs       *Digs           `toml:"digs"`
	Gift       *Gift           `toml:"gift"`
}

// Tameable lets a creature be tamed with food.
type Tameable struct {
	Eats []entity.Item `toml:"eats" required:"true" ref:"item"`
	// Takes is the time from wild to ready.
	Takes clock.Tick `toml:"takes" required:"true" range:"1s 10h"`
	// Young is what two of these give birth to.
	Young entity.Prefab `toml:"young" ref:"creature"`
}

// Rideable lets a tame be ridden, once it wears the saddle.
type Rideable struct {
	Saddle entity.Item `toml:"saddle" required:"true" ref:"item"`
	// Speed is the factor on a mount's usual pace, and OnSnow a further one in a snowy biome.
	Speed  float64 `toml:"speed" default:"1" range:"0.5 1.5"`
	OnSnow float64 `toml:"on_snow" default:"0.75" range:"0.1 1"`
}

// Boat floats, and is steered.
type Boat struct {
	Seats int `toml:"seats" required:"true" range:"1 16"`
	// Bears is the radius of the largest animal that it takes aboard.
	Bears float64 `toml:"bears" range:"0 2"`
}

// Vehicle reports whether this is a cart or boat, and so has no mind.
func (k *CreatureKind) Vehicle() bool { return k.Cart || k.Boat != nil }

// Fights reports whether it has any attack.
func (k *CreatureKind) Fights() bool { return k.Weapon != nil || k.Attacks != nil }

// Reach returns how far from the edge of its body its weapon strikes, if it has one.
func (k *CreatureKind) Reach() float64 {
	if k.Weapon == nil {
		return 0
	}
	return k.Weapon.Reach
}

// Foods lists what it eats. Only a creature that can be tamed eats.
func (k *CreatureKind) Foods() []entity.Item {
	if k.Tameable == nil {
		return nil
	}
	return k.Tameable.Eats
}

// Eats reports whether an item is among its foods.
func (k *CreatureKind) Eats(item entity.Item) bool { return slices.Contains(k.Foods(), item) }

// Young returns what two of these give birth to, if they breed.
func (k *CreatureKind) Young() entity.Prefab {
	if k.Tameable == nil {
		return ""
	}
	return k.Tameable.Young
}

// Creature returns a prefab's description, or nil if it is not a creature, cart or boat.
func (r *Registry) Creature(prefab entity.Prefab) *CreatureKind { return r.creatures.byID[prefab] }

// Creatures lists the prefab of every creature, cart and boat, sorted.
func (r *Registry) Creatures() []entity.Prefab { return slices.Clone(r.creatures.sorted) }

// Radius returns the size of a player's or creature's body.
func (r *Registry) Radius(prefab entity.Prefab) float64 {
	if kind := r.Creature(prefab); kind != nil {
		return kind.Radius
	}
	return PlayerRadius
}

// BodyOf returns the room that an actor takes up.
func (r *Registry) BodyOf(a *entity.Actor) entity.Presence {
	return entity.Presence{ID: a.ID, Prefab: a.Prefab, At: a.At, Radius: r.Radius(a.Prefab)}
}

func (k *CreatureKind) check(c checker) {
	checkLoot(c, "loot", k.Loot)
	k.Look.check(c.in("look"))
	k.Coats.check(c.in("coats"))
	if k.Voice != nil {
		k.Voice.check(c.in("voice"))
	}
	if k.Vehicle() {
		c.require(!k.Cart || k.Boat == nil, "boat", "a cart cannot be a boat too")
		c.require(!k.Fights() && k.Tameable == nil && k.Boss == nil && k.Adult == "" && k.Nature == Timid, "", "a cart or boat has no mind, so it cannot fight, grow or be tamed")
	} else {
		c.require(k.Health >= 1, "health", "a creature's health must be at least 1")
		c.require(k.Piece == nil, "piece", "only a cart or boat can be built")
		c.require(k.Container == nil, "container", "only a cart or boat carries cargo")
	}
	if k.Weapon != nil {
		c.require(k.Weapon.Tool == NoTool && k.Weapon.Ammunition == "", "weapon", "a creature uses no tool; give it attacks with a volley to strike from afar")
	}
	if k.Attacks != nil {
		k.Attacks.check(c.in("attacks"))
	}
	c.require(k.KeepsAway == 0 || k.Attacks != nil && k.Weapon == nil, "keeps_away", "one that keeps away needs attacks, and weapon = false")
	if k.Boss != nil {
		c.require(k.Nature == Hostile && k.Tameable == nil, "boss", "a boss must be hostile, and cannot be tameable")
	}
	if k.Rideable != nil {
		c.require(k.Tameable != nil, "rideable", "only a tameable creature can be ridden")
		c.require(c.Item(k.Rideable.Saddle).Saddle, "rideable.saddle", "%s is no saddle", k.Rideable.Saddle)
	}
	c.require(!k.PackAnimal || k.Tameable != nil && k.Adult == "", "pack_animal", "only a grown, tameable creature can wear panniers")
	c.require(k.Digs == nil || c.Placeable(k.Digs.Finds), "digs.finds", "it cannot stand by itself")
	if young := c.Creature(k.Young()); young != nil {
		c.require(young.Tameable != nil, "tameable.young", "%s is born tame, so it must be tameable", k.Young())
	}
	if adult := c.Creature(k.Adult); adult != nil {
		c.require(k.Tameable != nil && adult.Tameable != nil, "grows_into", "what grows, and what it grows into, must both be tameable")
	}
	if k.Piece != nil {
		c.requireStation("piece.station", k.Piece.Station)
	}
}
