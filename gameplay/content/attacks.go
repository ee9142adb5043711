package content

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// Attacks are moves that a creature makes from any distance, each after a tell.
type Attacks struct {
	// Near is the distance within which a foe counts as near.
	Near  float64  `toml:"near" range:"0 30"`
	Moves []Attack `toml:"moves" required:"true"`
	// Phases are those after the first, by falling health.
	Phases []Phase `toml:"phases"`
}

// Phase is a part of a fight, which begins once a creature has less than a share of its health.
type Phase struct {
	Below float64 `toml:"below" required:"true" range:"0.01 0.99"`
	// Says is told to those who fight it, with its name for {0}.
	Says text.Key `toml:"says" ref:"text"`
}

// PhaseAt returns the phase, from 1, of a creature with a share of its health.
func (a *Attacks) PhaseAt(health float64) int {
	phase := 1
	for phase <= len(a.Phases) && health < a.Phases[phase-1].Below {
		phase++
	}
	return phase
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
	// It is made only in these Phases, and on a foe Within this distance.
	Phases Span[int] `toml:"phases" span:"true" default:"1 64" range:"1 64"`
	Within float64   `toml:"within" default:"64" range:"1 64"`

	Tell    Tell        `toml:"tell" oneof:"swing stomp call"`
	WindUp  clock.Tick  `toml:"wind_up" required:"true" range:"0.03s 10s"`
	Recover clock.Tick  `toml:"recover" required:"true" range:"0.03s 1m"`
	Damage  float64     `toml:"damage" required:"true" range:"1 10000"`
	Harm    entity.Harm `toml:"harm" oneof:"blow cold poison fire"`

	Area   *Area   `toml:"area"`
	Volley *Volley `toml:"volley"`
	// Summons come as it lands, unless as many are about already.
	Summons *Brood `toml:"summons"`
}

// Weight returns how likely one of the moves is, in a phase and against a foe who is so far off.
func (a *Attacks) Weight(move *Attack, phase int, gap float64) int {
	switch {
	case phase < move.Phases[0] || phase > move.Phases[1] || gap > move.Within:
		return 0
	case gap < a.Near:
		return move.WhenNear
	default:
		return move.WhenFar
	}
}

// Area is ground that is marked as an attack winds up, and struck as it lands.
type Area struct {
	Effect cue.Kind `toml:"effect" oneof:"stomp roots spikes frost venom flame" default:"stomp"`
	Radius float64  `toml:"radius" required:"true" range:"0.2 12"`
	// UnderFoe centres it on the foe in place of the attacker.
	UnderFoe bool `toml:"under_foe"`
	// Leaps brings the attacker down on the first disc as it lands.
	Leaps bool `toml:"leaps"`
	// Line is the number of further discs in a row toward the foe, each struck a moment after the last.
	Line int `toml:"line" range:"0 12"`
	// Ring is the number of further discs round the first, at RingRadius.
	Ring       int     `toml:"ring" range:"0 16"`
	RingRadius float64 `toml:"ring_radius" range:"0 16"`
}

// Volley is a fan of missiles, thrown as an attack lands.
type Volley struct {
	Effect cue.Kind `toml:"effect" oneof:"arrow vine shard spit ember" default:"arrow"`
	Count  int      `toml:"count" default:"1" range:"1 16"`
	Spread float64  `toml:"spread" range:"0 180"`               // degrees between neighbours
	Speed  float64  `toml:"speed" required:"true" range:"1 40"` // in m/s
	Reach  float64  `toml:"reach" required:"true" range:"1 30"`
}

func (a *Attacks) check(c checker) {
	near, far := 0, 0
	for _, move := range a.Moves {
		near, far = near+move.WhenNear, far+move.WhenFar
		c.require(move.Area != nil || move.Volley != nil || move.Summons != nil, "moves", "each move needs an area, a volley or a summons")
		c.require(move.Phases[0] <= 1+len(a.Phases), "moves", "a move is for phase %d, and the last is %d", move.Phases[0], 1+len(a.Phases))
		if move.Summons != nil {
			c.requireWild("moves", move.Summons.Creature)
		}
	}
	c.require(slices.IsSortedFunc(a.Phases, func(x, y Phase) int { return cmp.Compare(y.Below, x.Below) }), "phases", "they must go by falling health")
	c.require(near > 0 || far > 0, "moves", "some move needs a when_near or a when_far")
}
