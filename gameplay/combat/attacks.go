package combat

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// Hazard is a disc of ground that is marked now and struck a little later.
type Hazard struct {
	Kind   cue.Kind   `cbor:"1,keyasint"`
	Blow   Blow       `cbor:"2,keyasint"` // From is the disc's middle
	Radius float64    `cbor:"3,keyasint"`
	Lands  clock.Tick `cbor:"4,keyasint"`
	// Move tells the discs of one move from its attacker's others, and Struck are those whom any of them has struck.
	Move   clock.Tick  `cbor:"5,keyasint,omitempty"`
	Struck []entity.ID `cbor:"6,keyasint,omitempty"`
}

// Attack is one of a creature's moves, as it begins.
type Attack struct {
	// Tell is how the attacker stands while it winds up.
	Tell    entity.Act
	Swing   Swing
	Hazards []Hazard
}

// LeapTime is how long before its attack lands a creature leaves the ground.
const LeapTime = clock.Second / 4

// lineDelay is the time from one disc of a line to the next.
const lineDelay = clock.Second / 10

// ChooseAttack draws the move that a creature with a share of its health makes next on a foe,
// if it has one for that phase and that distance.
func ChooseAttack(attacks *content.Attacks, attacker, foe entity.Presence, health float64, now clock.Tick, rng *rand.Rand) (Attack, bool) {
	phase, gap, total := attacks.PhaseAt(health), attacker.At.Dist(foe.At), 0
	weight := func(i int) int { return attacks.Weight(&attacks.Moves[i], phase, gap) }
	for i := range attacks.Moves {
		total += weight(i)
	}
	if total == 0 {
		return Attack{}, false
	}
	index := 0
	for roll := rng.IntN(total); roll >= weight(index); index++ {
		roll -= weight(index)
	}
	move := &attacks.Moves[index]
	swing := Swing{Aim: foe.At.Sub(attacker.At).Angle(), Lands: now + move.WindUp, Ready: now + move.WindUp + move.Recover, Move: index + 1}
	if area := move.Area; area != nil && area.Leaps && area.UnderFoe {
		swing.Leap = max(gap-attacker.Radius, 0)
	}
	return Attack{move.Tell.Act(), swing, hazards(move, attacker, foe, swing, rng)}, true
}

func hazards(move *content.Attack, attacker, foe entity.Presence, swing Swing, rng *rand.Rand) []Hazard {
	area, middle := move.Area, attacker.At
	if area == nil {
		return nil
	}
	if area.UnderFoe {
		middle = foe.At
	}
	disc := func(at physics.Vec, delay clock.Tick) Hazard {
		blow := Blow{By: attacker.ID, From: at, Damage: move.Damage, Harm: move.Harm}
		return Hazard{Kind: area.Effect, Blow: blow, Radius: area.Radius, Lands: swing.Lands + delay, Move: swing.Lands}
	}
	discs := []Hazard{disc(middle, 0)}
	if area.Ring > 0 {
		turn := float64(rng.Float64())
		for i := range area.Ring {
			discs = append(discs, disc(middle.Add(physics.Heading(2*math.Pi*(turn+float64(i)/float64(area.Ring))).Scale(area.RingRadius)), 0))
		}
	}
	for i := 1; i <= area.Line; i++ {
		discs = append(discs, disc(middle.Add(physics.Heading(swing.Aim).Scale(2*area.Radius*float64(i))), lineDelay*clock.Tick(i)))
	}
	return discs
}

// MoveOf returns the move that a creature's swing makes, or nil for a blow with its weapon.
func (s Swing) MoveOf(attacks *content.Attacks) *content.Attack {
	// A pack may have changed since the swing was saved.
	if attacks == nil || s.Move < 1 || s.Move > len(attacks.Moves) {
		return nil
	}
	return &attacks.Moves[s.Move-1]
}

// Volley returns what a creature throws as a swing lands, if its move throws anything.
func (s Swing) Volley(attacks *content.Attacks, attacker entity.Presence) (look cue.Kind, missiles []Missile) {
	move := s.MoveOf(attacks)
	if move == nil || move.Volley == nil {
		return "", nil
	}
	volley, blow := move.Volley, Blow{By: attacker.ID, From: attacker.At, Damage: move.Damage, Harm: move.Harm}
	return volley.Effect, s.fan(blow, volley.Count, volley.Spread, volley.Speed, volley.Reach)
}
