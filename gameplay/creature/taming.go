package creature

import (
	"fmt"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
)

// What actions do to an animal.
const (
	mealObedience     = 0.1
	overfeedObedience = -0.3
	overfeedTameness  = -0.01
	overfeedPudginess = 0.02
	brushObedience    = 0.4
	brushTameness     = 1.0 / 60
	blowObedience     = -1
	blowTameness      = -0.3
	starvingPerSecond = -1.0 / 1800
	ridingPerSecond   = 0.001
	fightingPerBlow   = 0.01
	// strayingBelow is the domestication at which a tame's owner is warned.
	strayingBelow = 0.5
)

const childhood = 10 * clock.Minute

// TamingState is everything between one animal and the people who look after it.
// The zero value is a wild animal that nobody has touched.
type TamingState struct {
	// Keeper is the feeder who holds the claim on it, and its owner once it is tame.
	Keeper entity.ID `cbor:"1,keyasint,omitempty"`
	// Friends are those whom it is calm toward for having fed it.
	Friends []entity.ID `cbor:"2,keyasint,omitempty"`
	// Age is its own clock, which stands still while it or its keeper is away.
	Age clock.Tick `cbor:"3,keyasint,omitempty"`
	// Belly is the ticks until it starves.
	Belly        clock.Tick         `cbor:"4,keyasint,omitempty"`
	Temperament  entity.Temperament `cbor:"5,keyasint,omitempty"`
	Saddled      bool               `cbor:"7,keyasint,omitempty"`
	BrushedUntil clock.WorldTime    `cbor:"8,keyasint,omitempty"`
	Courted      clock.Tick         `cbor:"9,keyasint,omitempty"`
	// BucksAt is the age at which it throws its rider, unless it is tame.
	BucksAt clock.Tick `cbor:"10,keyasint,omitempty"`
	// ClaimEnds is when the claim lapses unless its keeper comes near. It is zero
	// until UpdateClaim has seen the claim.
	ClaimEnds clock.WallTime `cbor:"11,keyasint,omitempty"`
	// Order is what it does once it is tame, and Bell the one that it does that round, if any.
	Order entity.Order `cbor:"20,keyasint,omitempty"`
	Bell  entity.ID    `cbor:"21,keyasint,omitempty"`
	// Stall is why its taming stood still in the last second.
	Stall entity.Stall `cbor:"22,keyasint,omitempty"`
	// Breeding is what its owner allows, Mating what last came of that, and Litters how many young it has had.
	Breeding entity.Breeding `cbor:"23,keyasint,omitempty"`
	Mating   entity.Mating   `cbor:"24,keyasint,omitempty"`
	Litters  int             `cbor:"25,keyasint,omitempty"`
	Produce  Produce         `cbor:"26,keyasint,omitzero"`
	// Followed is how the first release saved the order. Loading a world clears it.
	Followed bool `cbor:"6,keyasint,omitempty"`
	// Tameness is saved beside this record, as its Snapshot.
	Tameness domestication.Component `cbor:"-"`

	// These are set only while with runs. Kept here, they cost no allocation.
	around  Circumstances
	outcome Outcome
}

// Circumstances is what surrounds an animal at one moment.
type Circumstances struct {
	Kind *content.CreatureKind
	// Company is set while it is calm and its feeder or rider is near.
	Company              bool
	Ridden, RiderSkilled bool
	// Trough is set while a trough with its food is near.
	Trough bool
}

// Outcome is the set of things that came of an action or of time passing.
type Outcome uint8

// The outcomes.
const (
	BecameTame Outcome = 1 << iota
	WentFeral          // having been tame
	BeganStarving
	Straying // a tame is halfway to feral
	ShedSaddle
	Bucked
	GrewUp
	BecameReady // for the meal that tames it
)

func (k *TamingState) hunger() float64 { return float64(k.Belly) / float64(bellyLasts) }

// Tame reports whether the animal is domesticated.
func (k *TamingState) Tame() bool { return k.Tameness.IsDomesticated() }

// Untouched reports whether time changes nothing about the animal's taming state.
func (k *TamingState) Untouched(kind *content.CreatureKind) bool {
	return k.Belly == 0 && k.Keeper == 0 && !k.Tameness.TaskRunning() && kind.Adult == ""
}

// Trusts reports whether the animal is calm toward a player.
func (k *TamingState) Trusts(player entity.ID) bool {
	return k.Tame() || slices.Contains(k.Friends, player)
}

// Follows reports whether the animal goes after its keeper.
func (k *TamingState) Follows() bool { return k.Obeys() == entity.Follow }

// Obeys returns the order that the animal keeps to. One that is being tamed takes
// none, but follows once it is obedient enough.
func (k *TamingState) Obeys() entity.Order {
	switch {
	case k.Tame():
		return k.Order
	case k.Tameness.Obedience() >= followFrom && k.Trusts(k.Keeper):
		return entity.Follow
	}
	return entity.Stay
}

// Care returns how the animal stands at a time of day.
func (k *TamingState) Care(now clock.WorldTime) entity.Care {
	return entity.Care{
		Hunger: k.hunger(), Obedience: k.Tameness.Obedience(), Domestication: k.Tameness.Domestication(),
		Tamed: k.Tame(), Ready: k.Tameness.Latched() && !k.Tame(), Order: k.Obeys(),
		Saddled: k.Saddled, Brushed: now < k.BrushedUntil, Temperament: k.Temperament,
		Stall: k.Stall, Breeding: k.Breeding, Mating: k.Mating, BirthIn: k.birthIn(), Yields: uint8(k.Produce.Carried),
	}
}

// Feed gives the animal a meal from a feeder, or from nobody with zero.
func (k *TamingState) Feed(c Circumstances, feeder entity.ID) Outcome {
	overfed := k.hunger() > fullBelly
	k.Belly = min(k.Belly+clock.Tick(mealBelly*float64(bellyLasts)), bellyLasts)
	if feeder != 0 && !k.Trusts(feeder) {
		k.Friends = append(k.Friends, feeder)
	}
	if k.Keeper == 0 {
		k.Keeper, k.ClaimEnds = feeder, 0
	}
	return k.with(c, func(env domestication.Env) {
		if overfed {
			k.Tameness.DeltaObedience(env, overfeedObedience)
			k.Tameness.DeltaDomestication(env, overfeedTameness, nil)
			k.Tameness.DeltaTendency(pudgyTendency, overfeedPudginess)
			return
		}
		k.Tameness.DeltaObedience(env, mealObedience)
		k.Tameness.CheckAndStartTask(env)
		if k.Keeper != 0 && !k.Tame() {
			k.Order = k.Obeys()
			k.Tameness.TryBecomeDomesticated(env)
		}
	})
}

// Brush brushes the animal, which then needs none for a day.
func (k *TamingState) Brush(c Circumstances, skilled bool, now clock.WorldTime) Outcome {
	k.BrushedUntil = now + clock.Day
	return k.with(c, func(env domestication.Env) {
		k.Tameness.DeltaObedience(env, brushObedience)
		k.Tameness.DeltaDomestication(env, brushTameness, domestication.Skill(skilled))
	})
}

// Strike is a player's blow on an animal that is being tamed.
func (k *TamingState) Strike(c Circumstances) Outcome {
	k.Friends = nil
	return k.with(c, func(env domestication.Env) {
		k.Tameness.DeltaObedience(env, blowObedience)
		k.Tameness.DeltaDomestication(env, blowTameness, nil)
	})
}

// Fight is a blow that the animal lands for its keeper.
func (k *TamingState) Fight() { k.Tameness.DeltaTendency(orneryTendency, fightingPerBlow) }

// Mount starts a ride, which an animal that is not tame soon ends.
func (k *TamingState) Mount() {
	seconds := 0.3 * (50 + float64(750*k.Tameness.Domestication()))
	k.BucksAt = k.Age + clock.Tick(seconds*clock.TickRate)
}

// Adopt makes the animal an owner's full, obedient tame at once.
func (k *TamingState) Adopt(kind *content.CreatureKind, owner entity.ID) {
	k.Keeper, k.Belly = owner, bellyLasts
	k.with(Circumstances{Kind: kind}, func(env domestication.Env) {
		k.Tameness.DeltaDomestication(env, 1, nil)
		k.Tameness.DeltaObedience(env, 1)
		k.Tameness.BecomeDomesticated(env)
	})
}

// NoteStall notes why the taming of an animal that somebody has claimed stands still, if it does.
func (k *TamingState) NoteStall(calm, company bool) {
	switch {
	case !k.Claimed() || k.Tameness.Latched():
		k.Stall = entity.NoStall
	case k.Belly == 0:
		k.Stall = entity.StalledByHunger
	case !calm:
		k.Stall = entity.StalledByAlarm
	case !company:
		k.Stall = entity.StalledAlone
	default:
		k.Stall = entity.NoStall
	}
}

// PassSecond passes one second of the animal's life.
func (k *TamingState) PassSecond(c Circumstances) Outcome {
	var outcome Outcome
	k.Age += clock.Second
	digested := clock.Second
	if k.Order.Pastured() {
		digested /= foraging
	}
	if k.Belly > 0 && k.Belly <= digested {
		k.Friends = nil
		outcome |= BeganStarving
	}
	k.Belly = max(k.Belly-digested, 0)
	if c.Ridden && !k.Tame() {
		k.Tameness.DeltaTendency(riderTendency, ridingPerSecond)
		if k.Age >= k.BucksAt {
			outcome |= Bucked
		}
	}
	if c.Kind.Adult != "" && k.Age >= childhood {
		outcome |= GrewUp
	}
	k.Tameness.PauseDecay(c.Trough && k.Tame())
	if k.Belly > 0 && !k.Tameness.Due(k.Age.Seconds()) {
		return outcome
	}
	return outcome | k.with(c, func(env domestication.Env) {
		k.Tameness.Advance(env)
		if k.Belly == 0 {
			k.Tameness.DeltaDomestication(env, starvingPerSecond, nil)
			k.Tameness.CheckForChanges(env)
		}
	})
}

// String describes the taming state on one line, for the console's inspect.
func (k *TamingState) String() string {
	return fmt.Sprintf("keeper #%d, hunger %.2f, %s", k.Keeper, k.hunger(), &k.Tameness)
}

// Snapshot returns a copy that shares nothing, with the component's state apart.
func (k *TamingState) Snapshot() (TamingState, domestication.State) {
	rest := *k
	rest.Friends, rest.Tameness = slices.Clone(k.Friends), domestication.Component{}
	rest.Produce.Piles = slices.Clone(k.Produce.Piles)
	return rest, k.Tameness.Snapshot()
}
