package combat

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

const (
	// A blow of cold, poison or fire goes on for ailmentTime, at ailmentShare of its damage a second.
	ailmentTime  = 5 * clock.Second
	ailmentShare = 0.08
	// proofWard is the ward at which a land's hazard does nothing, and a blow leaves no ailment.
	proofWard = 0.5
	// ChilledSpeed is the factor on the pace of one who is cold.
	ChilledSpeed = 0.8
)

// Afflict returns a player's ailments once some damage of a harm has got through to them.
func Afflict(ailments entity.Ailments, harm entity.Harm, damage float64, wards content.Wards, now clock.Tick) entity.Ailments {
	if wards.Against(harm) >= proofWard {
		return ailments
	}
	return worsen(ailments, harm, entity.Ailment{PerSecond: damage * ailmentShare, Until: now + ailmentTime}, now)
}

// Expose returns a player's ailments after a second in a land's hazard. Their ward lessens
// it, and warmth keeps off the cold. A stronger ailment of the same harm runs its own course first.
func Expose(ailments entity.Ailments, hazard *content.Hazard, wards content.Wards, swimming, warm bool, now clock.Tick) entity.Ailments {
	if hazard.InWater && !swimming || hazard.Harm == entity.Cold && warm {
		return ailments
	}
	exposure := entity.Ailment{PerSecond: hazard.Damage * (1 - wards.Against(hazard.Harm)/proofWard), Until: now + 2*clock.Second}
	if old := ailments[hazard.Harm]; old.Until > now && old.PerSecond > exposure.PerSecond {
		return ailments
	}
	return worsen(ailments, hazard.Harm, exposure, now)
}

// worsen gives the ailment of a harm the greater strength and the later end of its own and another's.
func worsen(ailments entity.Ailments, harm entity.Harm, by entity.Ailment, now clock.Tick) entity.Ailments {
	if harm == entity.Blow || by.PerSecond <= 0 {
		return ailments
	}
	if old := ailments[harm]; old.Until > now {
		by = entity.Ailment{PerSecond: max(old.PerSecond, by.PerSecond), Until: max(old.Until, by.Until)}
	}
	ailments[harm] = by
	return ailments
}

// Ail passes a second. It returns the ailments that are left, their damage, and the harm that did most of it.
func Ail(ailments entity.Ailments, now clock.Tick) (left entity.Ailments, damage float64, worst entity.Harm) {
	for harm, ailment := range ailments {
		if ailment.Until > now {
			left[harm], damage = ailment, damage+ailment.PerSecond
			if ailment.PerSecond > left[worst].PerSecond {
				worst = entity.Harm(harm)
			}
		}
	}
	return left, damage, worst
}
