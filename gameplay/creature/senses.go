package creature

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Distances, in metres.
const (
	// LureRange is how far off an animal notices food.
	LureRange = 7
	// GuardRange is how far off a tame sees a threat, and a hostile creature a tame.
	GuardRange = 9
)

// Senses is what a creature perceives. A Presence with no ID is nothing.
type Senses struct {
	Kind   *content.CreatureKind
	At     physics.Vec
	Now    clock.Tick
	Night  bool
	Ground *terrain.Terrain
	// Tame, Fed and Following describe its taming state.
	Tame, Fed, Following bool
	// Swimming is set for a follower that is in water.
	Swimming bool
	// FoeCovered is set if something solid stands between it and its Foe, Recovering until it
	// can attack again, and Exposed while its guard is broken.
	FoeCovered, Recovering, Exposed bool
	// Order is a tame's, and Post the place that it keeps round at pasture.
	Order    entity.Order
	Post     physics.Vec
	Parent   entity.Presence // of a young one at pasture
	Stray    entity.Presence // that a guard would drive back
	Doorway  entity.Presence // that a follower stands in
	Through  physics.Vec     // is the way through that
	Keeper   entity.Presence
	Foe      entity.Presence // the one in its Mind, if that is still there
	Stranger entity.Presence // the nearest that it notices and minds
	Food     entity.Presence // on the ground, if it is hungry
	Hand     entity.Presence // a player who holds its food
}

// NearbyPlayer is a player as a creature meets them.
type NearbyPlayer struct {
	entity.Presence
	Holds              entity.Item
	Crouching, Trusted bool
}

// MayNotice reports whether a player at a place is near enough for NoticePlayer to matter.
func (s *Senses) MayNotice(at physics.Vec) bool {
	return at.Dist(s.At) <= max(s.Kind.Notices*max(s.Kind.NightSight, 1), LureRange)
}

// NoticePlayer takes a player for a hand if they hold the creature's food, and
// otherwise for a stranger if it notices them and does not trust them.
func (s *Senses) NoticePlayer(p NearbyPlayer) {
	switch gap := p.At.Dist(s.At); {
	case s.Kind.Eats(p.Holds):
		if gap <= LureRange {
			s.Hand = entity.Nearer(s.At, s.Hand, p.Presence)
		}
	case !p.Trusted && gap <= notices(s.Kind, p.Crouching, s.Night):
		s.Stranger = entity.Nearer(s.At, s.Stranger, p.Presence)
	}
}

// NoticeFood takes a loose stack for food if the animal would go to it. A wild one
// takes only what a player laid out.
func (s *Senses) NoticeFood(loose *entity.Thing, k *TamingState, now clock.WorldTime) {
	if loose.At.Dist(s.At) <= LureRange && s.Kind.Eats(loose.Stack.Item) &&
		(loose.Owner != 0 || k.Tame()) && Hungry(k.Care(now)) {
		s.Food = entity.Nearer(s.At, s.Food, entity.Presence{ID: loose.ID, At: loose.At})
	}
}

// LooksForEnemies reports whether the creature, having no player to mind, looks for
// another creature to fight.
func (s *Senses) LooksForEnemies() bool {
	return s.Stranger.ID == 0 && (s.Tame && s.Order != entity.Roam && s.Order != entity.Work || s.Following || s.Kind.Nature == content.Hostile)
}

// Watches returns how far off it sees them, in metres.
func (s *Senses) Watches() float64 {
	if s.Order == entity.Guard {
		return 2 * GuardRange
	}
	return GuardRange
}

// crouchFactor is the factor on the distance at which a creature notices a player who crouches.
const crouchFactor = 0.35

// notices returns how near a player must be for a creature to mind them.
func notices(kind *content.CreatureKind, crouching, night bool) float64 {
	reach := kind.Notices
	if crouching {
		reach *= crouchFactor
	}
	if night {
		reach *= kind.NightSight
	}
	return reach
}
