package content

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// Game names the definitions that the rules themselves hand out or ask for.
type Game struct {
	// Money is what traders take and give.
	Money entity.Item `toml:"money" required:"true" ref:"item"`
	// Hammer and Brush are the ones that a player is told to get.
	Hammer entity.Item `toml:"hammer" required:"true" ref:"item"`
	Brush  entity.Item `toml:"brush" required:"true" ref:"item"`
	// Grave holds a dead player's pack, and LooseItem is a stack on the ground.
	Grave     entity.Prefab `toml:"grave" required:"true" ref:"thing"`
	LooseItem entity.Prefab `toml:"loose_item" required:"true" ref:"thing"`
	// Fists is how a player strikes with no weapon.
	Fists      Weapon     `toml:"fists" required:"true"`
	QuickStart QuickStart `toml:"quick_start" required:"true"`

	Rest Rest `toml:"rest" required:"true"`
	// Weary is what a harsh death takes away for a while.
	Weary Gift `toml:"weary"`
	// LadenIcon is on the card of a player whose load slows them.
	LadenIcon Picture `toml:"laden_icon" required:"true" ref:"picture"`
	// PinIcons are the pictures that a player may give a pin.
	PinIcons   []entity.Item  `toml:"pin_icons" ref:"item"`
	Appearance Appearance     `toml:"appearance" required:"true"`
	Backdrop   Backdrop       `toml:"backdrop"`
	Placement  PlacementProps `toml:"placement" required:"true"`

	Island Island `toml:"island" required:"true"`
	Flat   Flat   `toml:"flat" required:"true"`
	Wilds  Wilds  `toml:"wilds" required:"true"`
}

// Rest is what a while under a roof and by a fire lends.
type Rest struct {
	Takes clock.Tick `toml:"takes" required:"true" range:"1s 10m"`
	// It Lasts so long, and PerComfort longer for each point of the furniture near.
	Lasts      clock.Tick `toml:"lasts" required:"true" range:"1s 10h"`
	PerComfort clock.Tick `toml:"per_comfort" range:"0s 1h"`
	Gift
}

// QuickStart is what a Quick start world gives.
type QuickStart struct {
	// Kit is in each new player's pack.
	Kit []entity.Stack `toml:"kit" pairs:"true" ref:"item" range:"1 9999"`
	// Chest stands at ChestAt from the start, and holds Gifts.
	Chest   entity.Prefab  `toml:"chest" required:"true" ref:"thing"`
	ChestAt Offset         `toml:"chest_at" range:"-28 28"`
	Gifts   []entity.Stack `toml:"gifts" pairs:"true" ref:"item" range:"1 9999"`
}

func (g *Game) check(c checker) {
	thing := func(prefab entity.Prefab) *ThingKind {
		kind, _ := c.Thing(prefab)
		return kind
	}
	c.require(c.Item(g.Hammer).Hammer, "hammer", "%s is no hammer", g.Hammer)
	c.require(c.Item(g.Brush).Brush, "brush", "%s is no brush", g.Brush)
	c.require(thing(g.Grave).Grave, "grave", "%s is no grave", g.Grave)
	c.require(thing(g.LooseItem).Loose, "loose_item", "%s is not loose", g.LooseItem)
	c.require(thing(g.QuickStart.Chest).Container != nil, "quick_start.chest", "%s is no container", g.QuickStart.Chest)
	g.Fists.check(c.in("fists"))
	g.Island.check(c.in("island"))
}
