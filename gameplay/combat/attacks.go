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
}

// Attack is one of a creature's moves, as it begins.
type Attack struct {
	// Tell is how the attacker stands while it winds up.
	Tell    entity.Act
	Swing   Swing
	Hazards []Hazard
}

// ChooseAttack draws the move that a creature makes next on a foe, if it has one
// for that distance.
func ChooseAttack(attacks *content.Attacks, attacker, foe entity.Presence, now clock.Tick, rng *rand.Rand) (Attack, bool) {
	near, total := attacker.At.Dist(foe.At) < attacks.Near, 0
	for i := range attacks.Moves {
		total += attacks.Moves[i].Weight(near)
	}
	if total == 0 {
		return Attack{}, false
	}
	index := 0
	for roll := rng.IntN(total); roll >= attacks.Moves[index].Weight(near); index++ {
		roll -= attacks.Moves[index].Weight(near)
	}
	move := &attacks.Moves[index]
	swing := Swing{Aim: foe.At.Sub(attacker.At).Angle(), Lands: now + move.WindUp, Ready: now + move.WindUp + move.Recover, Move: index + 1}
	return Attack{move.Tell.Act(), swing, hazards(move, attacker, foe, swing.Lands, rng)}, true
}

func hazards(move *content.Attack, attacker, foe entity.Presence, lands clock.Tick, rng *rand.Rand) []Hazard {
	area, middle := move.Area, attacker.At
	if area == nil {
		return nil
	}
	if area.UnderFoe {
		middle = foe.At
	}
	disc := func(at physics.Vec) Hazard {
		return Hazard{area.Effect, Blow{attacker.ID, at, move.Damage}, area.Radius, lands}
	}
	discs := []Hazard{disc(middle)}
	if area.Ring > 0 {
		turn := float64(rng.Float64())
		for i := range area.Ring {
			discs = append(discs, disc(middle.Add(physics.Heading(2*math.Pi*(turn+float64(i)/float64(area.Ring))).Scale(area.RingRadius))))
		}
	}
	return discs
}

// Volley returns what a creature throws as a swing lands, if its move throws anything.
func (s Swing) Volley(attacks *content.Attacks, attacker entity.Presence) (look cue.Kind, missiles []Missile) {
	// A pack may have changed since the swing was saved.
	if attacks == nil || s.Move < 1 || s.Move > len(attacks.Moves) || attacks.Moves[s.Move-1].Volley == nil {
		return "", nil
	}
	move := &attacks.Moves[s.Move-1]
	volley := move.Volley
	for i := range volley.Count {
		aim := s.Aim + float64(2*i+1-volley.Count)*volley.Spread*math.Pi/360
		missiles = append(missiles, launch(Blow{attacker.ID, attacker.At, move.Damage}, aim, volley.Speed, volley.Reach, s.Lands))
	}
	return volley.Effect, missiles
}
