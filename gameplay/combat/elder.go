package combat

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// RisingTime is how long the Elder stands, once woken, before he fights.
const RisingTime = 3 * clock.Second

// MaySummon says why a player who has some seeds cannot wake the Elder, or nothing.
func MaySummon(awake bool, seeds int) text.Message {
	switch {
	case awake:
		return text.Say("$msg_elder_awake")
	case seeds < content.SeedsToSummon:
		return text.Say("$msg_need_seeds", text.Count(content.SeedsToSummon))
	}
	return text.Message{}
}

// RisesAt returns where the Elder appears: across the altar from his summoner,
// to the east or west. To the north he would tower off the screen.
func RisesAt(altar, summoner physics.Vec) physics.Vec {
	return altar.Add(physics.V(math.Copysign(4.5, altar.X-summoner.X), 1))
}

// Hazard is a disc of ground that is marked now and struck a little later.
type Hazard struct {
	Kind   cue.Kind   `cbor:"1,keyasint"`
	Blow   Blow       `cbor:"2,keyasint"` // From is the disc's middle
	Radius float64    `cbor:"3,keyasint"`
	Lands  clock.Tick `cbor:"4,keyasint"`
}

// Assault is one of the Elder's attacks.
type Assault struct {
	// Tell is how he stands while he winds up. With entity.WindingUp the swing
	// ends in a Volley; the other attacks are their Hazards.
	Tell    entity.Act
	Swing   Swing
	Hazards []Hazard
}

// The Elder's attacks. Each tell lasts long enough to walk out of it.
const (
	stompRadius = 4.5
	stompDamage = 34
	stompTell   = 36
	rootRadius  = 1.5
	rootDamage  = 20
	rootTell    = 36
	rootRing    = 3.6
	rootsInRing = 4
	vineDamage  = 14
	vineTell    = 27
	vineSpeed   = 11
	vineReach   = 24
	vineSpread  = 0.28
	elderRest   = 50
)

// ElderAttacks picks the Elder's next attack on a foe: a stomp for one who is
// close, and otherwise vines or roots.
func ElderAttacks(elder, foe entity.Presence, now clock.Tick, rng *rand.Rand) Assault {
	swing := func(tell clock.Tick) Swing {
		return Swing{foe.At.Sub(elder.At).Angle(), now + tell, now + tell + elderRest}
	}
	root := func(at physics.Vec) Hazard {
		return Hazard{cue.Roots, Blow{elder.ID, at, rootDamage}, rootRadius, now + rootTell}
	}
	switch roll := rng.IntN(4); {
	case elder.At.Dist(foe.At) < stompRadius && roll > 0:
		stomp := Hazard{cue.Stomp, Blow{elder.ID, elder.At, stompDamage}, stompRadius, now + stompTell}
		return Assault{entity.Stomping, swing(stompTell), []Hazard{stomp}}
	case roll < 2:
		roots, turn := []Hazard{root(foe.At)}, rng.Float64()
		for i := range rootsInRing {
			roots = append(roots, root(foe.At.Add(physics.Heading(2*math.Pi*(turn+float64(i)/rootsInRing)).Scale(rootRing))))
		}
		return Assault{entity.Calling, swing(rootTell), roots}
	}
	return Assault{Tell: entity.WindingUp, Swing: swing(vineTell)}
}

// Volley returns the vines that the Elder throws as a swing lands.
func (s Swing) Volley(elder entity.Presence) []Missile {
	var vines []Missile
	for _, fan := range [...]float64{-1, 0, 1} {
		vines = append(vines, launch(Blow{elder.ID, elder.At, vineDamage}, s.Aim+fan*vineSpread, vineSpeed, vineReach, s.Lands))
	}
	return vines
}
