package content

import (
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/worldkey"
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
	Map        Map        `toml:"map" required:"true"`

	// LadenIcon is on the card of a player whose load slows them.
	LadenIcon Picture        `toml:"laden_icon" required:"true" ref:"picture"`
	Backdrop  Backdrop       `toml:"backdrop"`
	Placement PlacementProps `toml:"placement" required:"true"`
}

// Map names who is found at the world's landmarks.
type Map struct {
	// Boss is the one whose altar the starting stone marks.
	Boss entity.Prefab `toml:"boss" required:"true" ref:"creature"`
	// Trader is marked for a player who has found the camp, and for all once TraderRevealedBy is set.
	Trader           entity.Prefab `toml:"trader" required:"true" ref:"thing"`
	TraderRevealedBy worldkey.Key  `toml:"trader_revealed_by"`
}

// QuickStart is what a Quick start world gives.
type QuickStart struct {
	// Kit is in each new player's pack.
	Kit []entity.Stack `toml:"kit" pairs:"true" ref:"item" range:"1 9999"`
	// Chest stands at the temple, and holds Gifts.
	Chest entity.Prefab  `toml:"chest" required:"true" ref:"thing"`
	Gifts []entity.Stack `toml:"gifts" pairs:"true" ref:"item" range:"1 9999"`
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
	boss := c.Creature(g.Map.Boss)
	c.require(boss != nil && boss.Boss != nil, "map.boss", "%s is no boss", g.Map.Boss)
	c.require(thing(g.Map.Trader).Trader != nil, "map.trader", "%s is no trader", g.Map.Trader)
	c.requireWorldKey("map.trader_revealed_by", g.Map.TraderRevealedBy)
	g.Fists.check(c.in("fists"))
}
