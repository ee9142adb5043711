package content

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
)

// ItemKind describes an item.
type ItemKind struct {
	Definition
	Stack int `toml:"stack" default:"1" range:"1 9999"` // the most that one slot holds
	// Teleportable is cleared on what no portal of any kind takes.
	Teleportable bool `toml:"teleportable" default:"true"`
	Heavy        bool `toml:"heavy"`
	Precious     bool `toml:"precious"`              // never expires on the ground
	Value        int  `toml:"value" range:"0 10000"` // what a trader pays for one

	Hammer  bool          `toml:"hammer"` // builds, repairs and dismantles
	Brush   bool          `toml:"brush"`
	Saddle  bool          `toml:"saddle"`
	Food    *Food         `toml:"food"`
	Weapon  *Weapon       `toml:"weapon"`
	Shield  *Shield       `toml:"shield"`
	Second  *SecondAttack `toml:"second"`
	Gear    *Gear         `toml:"gear"`
	Draught *Draught      `toml:"draught"`
	Light   *Light        `toml:"light"` // shines while it is carried
	Rod     bool          `toml:"rod"`   // fishes
	Recipe  *Recipe       `toml:"recipe"`
	// Panniers are the slots that it gives the pack animal that wears it.
	Panniers *Container `toml:"panniers"`
}

// Food is what eating an item adds to a player's most health and stamina.
type Food struct {
	Health  float64    `toml:"health" range:"0 1000"`
	Stamina float64    `toml:"stamina" range:"0 1000"`
	Lasts   clock.Tick `toml:"lasts" required:"true" range:"1s 10h"`
}

// Draught is drunk for a Gift, and is no meal. Another of its kind must wait until it has worn off.
type Draught struct {
	Heals float64    `toml:"heals" range:"0 1000"`
	Lasts clock.Tick `toml:"lasts" required:"true" range:"1s 10h"`
	Gift
}

// Gear is worn in a Slot from wherever it lies in the pack, and lends a Gift.
type Gear struct {
	Slot entity.GearSlot `toml:"slot" required:"true" oneof:"head body cloak charm"`
	// Tier decides what is worn by a player who has not chosen.
	Tier int `toml:"tier" default:"1" range:"0 100"`
	Gift
}

// Recipe turns a cost into an item, at a station or with none by hand.
type Recipe struct {
	Item    entity.Item
	Count   int            `toml:"makes" default:"1" range:"1 9999"`
	Station entity.Prefab  `toml:"station" ref:"thing"`
	Level   int            `toml:"level" default:"1" range:"1 16"` // of the station
	Cost    []entity.Stack `toml:"needs" required:"true" pairs:"true" ref:"item" range:"1 9999"`
	// ShownBy are the items that a player must have held to be shown the recipe.
	// With none, it takes every item of the cost.
	ShownBy []entity.Item `toml:"shown_by" ref:"item"`
}

// Makes returns the recipe's product.
func (r *Recipe) Makes() entity.Stack { return entity.Stack{Item: r.Item, Count: r.Count} }

// Item returns an item's description. An unknown item, as from a pack that has
// gone, is harmless, does not stack and never expires.
func (r *Registry) Item(item entity.Item) *ItemKind {
	if kind := r.items.byID[item]; kind != nil {
		return kind
	}
	return &r.unknownItem
}

// IsItem reports whether the game has such an item.
func (r *Registry) IsItem(item entity.Item) bool { return r.items.byID[item] != nil }

// Items lists every item, sorted.
func (r *Registry) Items() []entity.Item { return slices.Clone(r.items.sorted) }

// Recipes lists every recipe, in the order of the crafting menu.
func (r *Registry) Recipes() []Recipe { return r.recipes }

// RecipeFor returns the recipe that makes an item.
func (r *Registry) RecipeFor(item entity.Item) (Recipe, bool) {
	if recipe := r.Item(item).Recipe; recipe != nil {
		return *recipe, true
	}
	return Recipe{}, false
}

func (k *ItemKind) check(c checker) {
	if k.Weapon != nil {
		k.Weapon.check(c.in("weapon"))
		c.require(k.Weapon.Tool != NoTool, "weapon.tool", "an item's weapon must be an axe, pickaxe, blade or bow")
	}
	c.require(k.Shield == nil && k.Gear == nil && k.Light == nil || k.Stack == 1, "stack", "a shield, gear or a light cannot stack")
	c.require(k.Second == nil || k.Weapon != nil, "second", "only a weapon has a second attack")
	c.require(k.Food == nil || k.Draught == nil, "draught", "a draught cannot be a food too")
	c.require(k.Panniers == nil || !k.Saddle && !k.Brush, "panniers", "panniers cannot be a saddle or a brush too")
	if k.Recipe != nil {
		c.requireStation("recipe.station", k.Recipe.Station)
	}
}
