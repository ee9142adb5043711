package content

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Tool is the kind of work that an item does in the hand.
type Tool uint8

// The tools.
const (
	NoTool Tool = iota
	Axe
	Pickaxe
	Blade // whatever is only for fighting
	Bow
)

// Weapon is how an item, a bare hand or a creature strikes.
type Weapon struct {
	Tool    Tool       `toml:"tool" oneof:"none axe pickaxe blade bow"`
	Tier    int        `toml:"tier" range:"0 100"`
	Damage  float64    `toml:"damage" required:"true" range:"1 10000"`
	Reach   float64    `toml:"reach" required:"true" range:"0.1 30"` // from the edge of the body, in metres
	Stamina float64    `toml:"stamina" range:"0 100"`
	WindUp  clock.Tick `toml:"wind_up" required:"true" range:"0.03s 10s"`
	Recover clock.Tick `toml:"recover" required:"true" range:"0.03s 1m"`
	// Ammunition is what a bow uses up with each shot.
	Ammunition entity.Item `toml:"ammunition" ref:"item"`
	Harm       entity.Harm `toml:"harm" oneof:"blow cold poison fire"`
	Manner
}

// Manner is what sets one kind of attack apart from another, besides its strength and its timing.
type Manner struct {
	// Arc is the angle that it sweeps, in degrees. A bow's arrows fan out over a sixth of it.
	Arc float64 `toml:"arc" default:"126.05" range:"10 360"`
	// KnockBack is the share by which it pushes harder than usual.
	KnockBack float64 `toml:"knock_back" range:"0 4"`
	// Lunge is how far the attacker springs forward as it begins, in metres. Below zero they spring back.
	Lunge float64 `toml:"lunge" range:"-4 6"`
	// Staggers breaks a guard, and the attack of all but a champion.
	Staggers bool `toml:"staggers"`
	// Shots is how many arrows a bow looses at once.
	Shots int `toml:"shots" default:"1" range:"1 5"`
}

// SecondAttack is a weapon's other attack. Its numbers are factors on those of the first.
type SecondAttack struct {
	Label   text.Key `toml:"label" required:"true" ref:"text"`
	Damage  float64  `toml:"damage" default:"1" range:"0.1 4"`
	Reach   float64  `toml:"reach" default:"1" range:"0.25 2"`
	Stamina float64  `toml:"stamina" default:"2" range:"0 4"`
	WindUp  float64  `toml:"wind_up" default:"1.5" range:"1 4"`
	Recover float64  `toml:"recover" default:"1.5" range:"1 4"`
	Manner
}

// AttackOf is [Registry.WeaponOf] for either attack. An item with no second makes its first.
func (r *Registry) AttackOf(held entity.Item, second bool) Weapon {
	w := r.WeaponOf(held)
	if by := r.Item(held).Second; second && by != nil {
		w.Damage, w.Reach, w.Stamina, w.Manner = w.Damage*by.Damage, w.Reach*by.Reach, w.Stamina*by.Stamina, by.Manner
		w.WindUp, w.Recover = clock.Tick(float64(w.WindUp)*by.WindUp), clock.Tick(float64(w.Recover)*by.Recover)
	}
	return w
}

// Shield is what an item does for its carrier against a blow.
type Shield struct {
	Stops float64 `toml:"stops" required:"true" range:"0.01 1"` // the share of a blow
}

// WeaponOf returns how a player strikes with an item, or with bare hands if it is no weapon.
func (r *Registry) WeaponOf(held entity.Item) Weapon {
	if weapon := r.Item(held).Weapon; weapon != nil {
		return *weapon
	}
	return r.Game.Fists
}

func (w *Weapon) check(c checker) {
	c.require((w.Tool == Bow) == (w.Ammunition != ""), "ammunition", "a bow needs ammunition, and nothing else takes any")
}
