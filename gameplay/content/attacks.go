package content

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
)

// Boss makes a creature one that is summoned, seals the portals where a world says
// so, breaks what pens it in, and sinks back when it is left alone.
type Boss struct {
	// Offering is what wakes it at an altar, and what it leaves if it sinks back.
	Offering Lot `toml:"offering" required:"true"`
	// Sets is the world key that its death sets.
	Sets worldkey.Key `toml:"sets"`
	// Everyone is told these, with its name for {0}.
	Wakes text.Key `toml:"wakes" ref:"text" default:"msg_boss_wakes"`
	Falls text.Key `toml:"falls" ref:"text" default:"msg_boss_falls"`
}

// Attacks are moves that a creature makes from any distance, each after a tell.
type Attacks struct {
	// Near is the distance within which a foe counts as near.
	Near  float64  `toml:"near" range:"0 30"`
	Moves []Attack `toml:"moves" required:"true"`
}

// Tell is how a creature stands while it winds up.
type Tell uint8

// Act returns the tell as it is drawn.
func (t Tell) Act() entity.Act {
	return [...]entity.Act{entity.WindingUp, entity.Stomping, entity.Calling}[t]
}

// Attack is one move.
type Attack struct {
	// The move is drawn with these weights, for a foe who is near and one who is not.
	WhenNear int `toml:"when_near" range:"0 100"`
	WhenFar  int `toml:"when_far" range:"0 100"`

	Tell    Tell       `toml:"tell" oneof:"swing stomp call"`
	WindUp  clock.Tick `toml:"wind_up" required:"true" range:"0.03s 10s"`
	Recover clock.Tick `toml:"recover" required:"true" range:"0.03s 1m"`
	Damage  float64    `toml:"damage" required:"true" range:"1 10000"`

	Area   *Area   `toml:"area"`
	Volley *Volley `toml:"volley"`
}

// Weight returns how likely the move is against a foe.
func (a *Attack) Weight(near bool) int {
	if near {
		return a.WhenNear
	}
	return a.WhenFar
}

// Area is ground that is marked as an attack winds up, and struck as it lands.
type Area struct {
	Effect cue.Kind `toml:"effect" oneof:"stomp roots" default:"stomp"`
	Radius float64  `toml:"radius" required:"true" range:"0.2 12"`
	// UnderFoe centres it on the foe in place of the attacker.
	UnderFoe bool `toml:"under_foe"`
	// Ring is the number of further discs round the first, at RingRadius.
	Ring       int     `toml:"ring" range:"0 16"`
	RingRadius float64 `toml:"ring_radius" range:"0 16"`
}

// Volley is a fan of missiles, thrown as an attack lands.
type Volley struct {
	Effect cue.Kind `toml:"effect" oneof:"arrow vine" default:"arrow"`
	Count  int      `toml:"count" default:"1" range:"1 16"`
	Spread float64  `toml:"spread" range:"0 180"`               // degrees between neighbours
	Speed  float64  `toml:"speed" required:"true" range:"1 40"` // in m/s
	Reach  float64  `toml:"reach" required:"true" range:"1 30"`
}

func (a *Attacks) check(c checker) {
	near, far := 0, 0
	for _, move := range a.Moves {
		near, far = near+move.WhenNear, far+move.WhenFar
		c.require(move.Area != nil || move.Volley != nil, "moves", "each move needs an area or a volley")
	}
	c.require(near > 0 || far > 0, "moves", "some move needs a when_near or a when_far")
}
