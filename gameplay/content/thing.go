package content

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// ThingKind describes something that stands still.
type ThingKind struct {
	Definition
	Shape
	// Health is what it takes to fell or break it. With none it cannot be hurt.
	Health float64 `toml:"health" range:"0 100000"`
	// Loot is what a pickable or a resource gives, or what a container that nobody built holds.
	Loot []Loot `toml:"loot"`
	// Regrows is how long a pickable or a resource stays spent.
	Regrows clock.WorldTime `toml:"regrows"`
	// Remains is set on what still stands, solid, while it is spent.
	Remains bool `toml:"remains"`
	// Shelters is the distance within which it keeps prowlers from coming.
	Shelters float64 `toml:"shelters" range:"0 30"`

	Look *ThingLook `toml:"look"` // is nil only for an unknown thing

	Piece     *Piece     `toml:"piece"`
	Container *Container `toml:"container"`
	Trough    bool       `toml:"trough"` // animals eat from its container
	Basket    bool       `toml:"basket"` // animals at work fill its container
	Smelter   *Smelter   `toml:"smelter"`
	Floor     bool       `toml:"floor"`
	Rug       bool       `toml:"rug"` // lies on a floor, and under all else
	Roof      bool       `toml:"roof"`
	// Warms is the distance within which it keeps off the cold, and lets a player rest.
	Warms   float64  `toml:"warms" range:"0 10"`
	Comfort *Comfort `toml:"comfort"`
	// Improves is the station whose level it raises by one, from beside it.
	Improves entity.Prefab `toml:"improves" ref:"thing"`
	Wall     bool          `toml:"wall"`
	Trap     *Trap         `toml:"trap"`
	// Lair is what may live by it in a dungeon. One line is drawn each time that the dungeon fills.
	Lair []Brood `toml:"lair"`
	// Guarded is the distance within which a hostile creature keeps its container shut.
	Guarded float64 `toml:"guarded" range:"0 16"`

	// A thing has at most one of these parts, since each decides what Use does with it.
	Pickable      bool       `toml:"pickable"` // gives its loot to Use
	Resource      *Resource  `toml:"resource"`
	Produces      *Produces  `toml:"produces"` // keeps its yields until Use takes them
	Station       bool       `toml:"station"`  // recipes and pieces may need it near
	Trader        *Trader    `toml:"trader"`
	Bed           bool       `toml:"bed"`
	Gate          bool       `toml:"gate"`
	Bell          bool       `toml:"bell"` // tames roam, guard and work round it
	Altar         *Altar     `toml:"altar"`
	TaggedPortal  bool       `toml:"tagged_portal"`
	StartingStone bool       `toml:"starting_stone"`
	Waystone      bool       `toml:"waystone"` // leads to any other
	Sign          bool       `toml:"sign"`
	Stairs        *Stairs    `toml:"stairs"`
	Lock          *Lock      `toml:"lock"`
	Key           bool       `toml:"key"`             // opens the locks of its floor for everyone, and is never carried
	Lore          []text.Key `toml:"lore" ref:"text"` // which the things of the kind take in turn
	// These are made only by what they belong to: a caster, a death, a stack, a setting.
	TownDoor    bool `toml:"town_door"`
	ReturnField bool `toml:"return_field"`
	Grave       bool `toml:"grave"`
	Loose       bool `toml:"loose"`
	BondStone   bool

	// asStone describes a bond stone that takes this for its model.
	asStone *ThingKind
}

// Container has slots for items.
type Container struct {
	Slots int `toml:"slots" required:"true" range:"1 32"`
}

// Size returns the number of slots, which for no container is zero.
func (c *Container) Size() int {
	if c == nil {
		return 0
	}
	return c.Slots
}

// Comfort lengthens a rest. Of the things near that are of one Kind, only the best counts.
type Comfort struct {
	Kind string `toml:"kind" required:"true"`
	Adds int    `toml:"adds" default:"1" range:"1 10"`
}

// Resource gives its loot to a tool of at least a tier.
type Resource struct {
	Tool Tool `toml:"tool" required:"true" oneof:"none axe pickaxe"`
	Tier int  `toml:"tier" default:"1" range:"0 100"`
}

// Smelter turns what lies in its container into something else, for one Fuel each if it has any.
type Smelter struct {
	Fuel  entity.Item     `toml:"fuel" ref:"item"`
	Takes clock.WorldTime `toml:"takes" required:"true" range:"0.1s 10h"`
	Makes []Conversion    `toml:"makes" required:"true" pairs:"true" ref:"item"`
}

// Conversion is one thing that a smelter does.
type Conversion struct{ From, To entity.Item }

// Product returns what the smelter makes of an item, if anything.
func (s *Smelter) Product(ore entity.Item) entity.Item {
	for _, conversion := range s.Makes {
		if conversion.From == ore {
			return conversion.To
		}
	}
	return ""
}

// Trader sells wares, and buys whatever has a value.
type Trader struct {
	Wares []Ware `toml:"wares" required:"true"`
	// SellsTome adds the Mysterious Tome, on the terms of the town portal's settings.
	SellsTome bool `toml:"sells_tome"`
	// Visits makes a wanderer, who is at each camp on one day in so many.
	Visits int `toml:"visits" range:"0 30"`
}

// Lot is a number of one item.
type Lot struct {
	Item  entity.Item `toml:"item" required:"true" ref:"item"`
	Count int         `toml:"count" default:"1" range:"1 999"`
}

// Stack returns the lot as it lies in a slot.
func (l Lot) Stack() entity.Stack { return entity.Stack{Item: l.Item, Count: l.Count} }

// Ware is one lot on a trader's shelf.
type Ware struct {
	Lot
	Price int `toml:"price" required:"true" range:"1 30000"`
	// After is a world key that it waits for.
	After worldkey.Key `toml:"after"`
}

// Altar wakes a boss, for the boss's offering.
type Altar struct {
	Summons entity.Prefab `toml:"summons" required:"true" ref:"creature"`
	// The hover's offer, and the refusal of one who lacks the offering. Each has its
	// count for {0} and its name for {1}.
	Offer text.Key `toml:"offer" ref:"text" default:"offer_offering"`
	Wants text.Key `toml:"wants" ref:"text" default:"msg_need_offering"`
}

// Portal reports whether it has a frame to walk through.
func (k *ThingKind) Portal() bool { return k.TaggedPortal || k.TownDoor || k.Waystone }

// Flat reports whether it lies under or over whatever stands in its place.
func (k *ThingKind) Flat() bool { return k.Floor || k.Rug || k.Roof }

// Stores reports whether crafting and building may draw on its container, once somebody has built it.
func (k *ThingKind) Stores() bool {
	return k.Container != nil && !k.Trough && k.Smelter == nil && !k.Grave
}

// Serves reports whether it is a station, or an heir of one.
func (k *ThingKind) Serves(station entity.Prefab) bool {
	return k.Station && slices.Contains(k.lineage, string(station))
}

// Barrier reports whether it is a wall or a gate.
func (k *ThingKind) Barrier() bool { return k.Wall || k.Gate }

// Inert reports whether neither Use nor a tool does anything with it.
func (k *ThingKind) Inert() bool { return k.uses() == 0 }

// uses counts the parts that decide what Use does.
func (k *ThingKind) uses() (count int) {
	for _, has := range [...]bool{
		k.Container != nil, k.Pickable, k.Resource != nil, k.Produces != nil, k.Station, k.Trader != nil, k.Bed, k.Gate, k.Bell, k.Altar != nil,
		k.TaggedPortal, k.StartingStone, k.TownDoor, k.ReturnField, k.Loose, k.BondStone, k.Stairs != nil, k.Lock != nil, k.Key, len(k.Lore) > 0, k.Waystone, k.Sign,
	} {
		if has {
			count++
		}
	}
	return count
}

// Thing returns a prefab's description, and whether the game has such a thing.
// An unknown thing is inert and takes up no room.
func (r *Registry) Thing(prefab entity.Prefab) (*ThingKind, bool) {
	if kind := r.things.byID[prefab]; kind != nil {
		return kind, true
	}
	return &r.unknownThing, false
}

// Things lists the prefab of every thing, sorted. Bond stones come from the
// settings and are not among them.
func (r *Registry) Things() []entity.Prefab { return slices.Clone(r.things.sorted) }

// KindOf returns the description of one thing. A bond stone has the shape of
// its model and nothing else of it.
func (r *Registry) KindOf(t *entity.Thing) *ThingKind {
	if t.Model != "" {
		model, _ := r.Thing(t.Model)
		return model.asStone
	}
	kind, _ := r.Thing(t.Prefab)
	return kind
}

// Placeable reports whether a thing of this prefab can stand by itself.
func (r *Registry) Placeable(prefab entity.Prefab) bool {
	kind, ok := r.Thing(prefab)
	return ok && !kind.owned()
}

func (k *ThingKind) owned() bool { return k.TownDoor || k.ReturnField || k.Grave || k.Loose }

func (k *ThingKind) check(c checker) {
	checkLoot(c, "loot", k.Loot)
	k.Look.check(c.in("look"))
	c.require((k.Radius > 0) != (k.Half() != physics.Vec{}), "radius", "a thing needs either a radius or a size; set the other to 0 or [0, 0]")
	c.require(k.uses() <= 1, "", "it has two parts that each decide what Use does; take one away with PART = false")
	c.require(k.Container != nil || !k.Trough && !k.Basket && k.Smelter == nil && !k.Grave, "container", "a trough, basket, smelter or grave needs a container")
	c.require(k.Container == nil || !k.Grave || k.Container.Slots >= entity.PackSlots, "container.slots", "a grave must hold a whole pack")
	c.require(!k.Pickable && k.Resource == nil || k.Regrows > 0, "regrows", "a pickable or a resource must say when it regrows")
	if k.Resource != nil {
		c.require(k.Health >= 1, "health", "a resource's health must be at least 1")
		c.require(k.Resource.Tool != NoTool, "resource.tool", "a resource yields to an axe or a pickaxe")
		c.require(k.Layer() == physics.Static, "collides", `a resource must collide as "land"`)
	}
	c.require(k.Produces == nil || k.Produces.Tool == "", "produces.tool", "a thing gives up its yields to the bare hand")
	c.require(k.Trap == nil || k.Regrows > 0 && k.Remains, "trap", "a trap needs remains = true, and regrows for the time that it takes to be set again")
	for _, brood := range k.Lair {
		c.requireWild("lair", brood.Creature)
	}
	c.requireStation("improves", k.Improves)
	if k.Trader != nil {
		for _, ware := range k.Trader.Wares {
			c.requireWorldKey("trader.wares", ware.After)
		}
	}
	if k.Altar != nil {
		boss := c.Creature(k.Altar.Summons)
		c.require(boss != nil && boss.Boss != nil, "altar.summons", "%s is no boss", k.Altar.Summons)
	}
	if k.Piece != nil {
		c.require(!k.owned(), "piece", "a door, field, grave or loose item cannot be built")
		c.requireStation("piece.station", k.Piece.Station)
	}
}
