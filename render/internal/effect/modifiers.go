package effect

import (
	"math"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// Emote returns what a cue has a player doing who would otherwise stand
// idle: eating, reading the tome or kneeling at a bonding.
func (s *System) Emote(id entity.ID, view *view.View, now float64) entity.Act {
	for i := range s.effects {
		switch e, t := &s.effects[i], s.effects[i].progress(now); {
		case e.Kind == cue.Eat && e.Who == id:
			return entity.Eating
		case e.Kind == cue.Bond && e.Who == id && t < 0.7:
			return entity.Crouching
		case e.Kind == cue.Bond && e.Who == id:
			return entity.Calling
		case e.Kind == cue.DoorOpen && t < 0.6 && view.Things[e.Who] != nil && view.Things[e.Who].Owner == id:
			return entity.Calling
		}
	}
	return entity.Upright
}

// Glow falls from 1 to 0 after an actor has arrived through a portal, or taken in a spirit.
func (s *System) Glow(id entity.ID, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		switch {
		case e.Who == id && e.Kind == cue.Travel:
			return paint.Smoothstep(1, 0.2, t)
		case e.Who == id && e.Kind == cue.Bond:
			return paint.Smoothstep(0.72, 0.78, t) * paint.Smoothstep(1, 0.8, t)
		}
		return 0
	})
}

// Buried falls from 1 to 0 while a creature that was summoned climbs out of the ground.
func (s *System) Buried(id entity.ID, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		if e.Who == id && e.Kind == cue.Summon {
			return paint.Smoothstep(0.75, 0, t)
		}
		return 0
	})
}

// BondGlow returns how far, from 0 to 1, a bonding has lit the stone at a place.
func (s *System) BondGlow(at physics.Vec, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		if e.Kind == cue.Bond && e.At.DistSq(at) < 0.01 {
			return paint.Smoothstep(0.02, 0.28, t) * paint.Smoothstep(1, 0.85, t)
		}
		return 0
	})
}

// HitFlash falls from 1 to 0 just after a blow has landed on an actor or thing.
func (s *System) HitFlash(id entity.ID, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		if e.Who == id && (e.Kind == cue.Hit || e.Kind == cue.Chop || e.Kind == cue.Mine) {
			return 1 - t
		}
		return 0
	})
}

// Unrisen falls from 1 to 0 while the door at a place rises.
func (s *System) Unrisen(at physics.Vec, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		if e.Kind == cue.DoorOpen && e.At.DistSq(at) < 1 {
			return math.Pow(paint.Smoothstep(0.45, 0.05, t), 2)
		}
		return 0
	})
}

// Dimming returns how far, from 0 to 1, a bonding or an opening door near a place dims the daylight.
func (s *System) Dimming(at physics.Vec, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		switch near := paint.Smoothstep(25, 12, e.At.Dist(at)); e.Kind {
		case cue.Bond:
			return paint.Smoothstep(0, 0.12, t) * paint.Smoothstep(1, 0.8, t) * near
		case cue.DoorOpen:
			return 0.5 * paint.Smoothstep(0, 0.15, t) * paint.Smoothstep(0.8, 0.35, t) * near
		default:
			return 0
		}
	})
}

// Shake returns how hard, from 0 to 1, the ground shakes at a place.
func (s *System) Shake(at physics.Vec, now float64) float64 {
	return s.maxOver(now, func(e *effect, t float64) float64 {
		switch felt := (1 - t) * (1 - t) * paint.Smoothstep(25, 5, e.At.Dist(at)); e.Kind {
		case cue.Stomp, cue.Phase:
			return felt
		case cue.Summon:
			return felt * e.weight
		default:
			return 0
		}
	})
}

func (s *System) maxOver(now float64, strength func(e *effect, t float64) float64) float64 {
	most := 0.0
	for i := range s.effects {
		most = max(most, strength(&s.effects[i], s.effects[i].progress(now)))
	}
	return most
}
