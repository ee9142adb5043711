package combat

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// blockWithoutShield is the share of a blow that a block stops without a shield.
	blockWithoutShield = 0.4
	// blockCost is the stamina that each point of stopped damage takes.
	blockCost = 0.8
	// guardArc is the angle that a guard covers, in degrees.
	guardArc = 126.05
	// exposedFactor is the factor on the damage to a creature whose guard is broken.
	exposedFactor = 1.5
)

const (
	// parryWindow is how long after a guard is raised it turns a blow aside.
	parryWindow = clock.Second * 3 / 10
	// parryRest is how long a guard must have been down for that, so that tapping it does nothing.
	parryRest = clock.Second / 2
	// StaggerTime is how long a creature reels from a parry or a staggering blow.
	StaggerTime = clock.Second
	// ExposedTime is how long its guard is then broken.
	ExposedTime = 3 * clock.Second
)

// Defence is how a player met a blow.
type Defence uint8

// The defences.
const (
	Unguarded Defence = iota
	Dodged
	Blocked
	Parried
)

// Stance is how a player stands when a blow arrives.
type Stance struct {
	Shield   *content.Shield
	Swinging bool
	// Timely is set if their guard was raised just now.
	Timely bool
}

// RaisedInTime returns the tick from which a guard that is up now can parry, given when that was last so and when it was last held.
func RaisedInTime(raised, held, now clock.Tick) clock.Tick {
	if held == 0 || now-held > parryRest {
		return now
	}
	return raised
}

// Timely reports whether a guard that was raised at a tick still parries.
func Timely(raised, now clock.Tick) bool { return raised != 0 && now-raised <= parryWindow }

// OnPlayer returns the damage that gets through to a player, and how they met it. A roll
// avoids a blow whole. A block toward it costs stamina, and stops as much as the shield
// does, or all of it for nothing if it is timely. Nobody blocks in mid-swing.
func (b Blow) OnPlayer(body *entity.Body, stance Stance) (damage float64, by Defence) {
	stops := float64(blockWithoutShield)
	if stance.Shield != nil {
		stops = max(stops, stance.Shield.Stops)
	}
	switch {
	case body.Roll > 0:
		return 0, Dodged
	case body.Act != entity.Blocking || stance.Swinging || !faces(body.Facing, guardArc, b.From.Sub(body.At)):
	case stance.Timely:
		return 0, Parried
	case movement.Spend(body, stops*b.Damage*blockCost):
		return (1 - stops) * b.Damage, Blocked
	}
	return b.Damage, Unguarded
}

// Foe is how a creature stands when a blow arrives.
type Foe struct {
	Tactics *content.Tactics
	At      physics.Vec
	Facing  float64
	// Busy is set while it attacks or reels.
	Busy, Exposed bool
	// Party is the number of players who are near enough to fight it.
	Party int
}

// OnFoe returns the damage that gets through to a creature, and whether its guard stopped any.
func (b Blow) OnFoe(foe Foe) (damage float64, guarded bool) {
	damage = b.Warded(foe.Tactics.Wards).Damage
	if champion := foe.Tactics.Champion; champion != nil {
		damage /= 1 + float64(champion.PerPlayer*float64(max(foe.Party-1, 0)))
	}
	switch guard := foe.Tactics.Guard; {
	case foe.Exposed:
		return damage * exposedFactor, false
	case guard == nil:
	case guard.AllRound, !foe.Busy && !b.Staggers && faces(foe.Facing, guardArc, b.From.Sub(foe.At)):
		return damage * (1 - guard.Stops), true
	}
	return damage, false
}

// Exposes reports whether a blow, which may be a tame's, breaks a creature's guard. Of a
// hide, only a parry does so, or else a tame where the hide allows it.
func (b Blow) Exposes(guard *content.Guard, byTame bool) bool {
	return guard != nil && (b.Staggers && !guard.AllRound || byTame && guard.TamesBreak)
}
