// Package senses answers what a creature perceives: players, food, foes and neighbours.
package senses

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Of returns all that a creature takes into account when it decides.
func Of(s *store.Store, c *store.Creature) creature.Senses {
	taming := &c.Taming
	sensed := creature.Senses{Kind: c.Kind, At: c.At, Now: s.Tick, Night: s.Time.Night(), Foe: Foe(s, c)}
	if taming.Keeper != 0 {
		sensed.Tame, sensed.Fed, sensed.Following = taming.Tame(), taming.Belly > 0, taming.Follows()
		sensed.Swimming = sensed.Following && s.Land.Terrain.At(c.At).Wet()
		if keeper := s.OnlinePlayer(taming.Keeper); keeper != nil {
			sensed.Keeper = keeper.Presence()
		}
		if sensed.Tame {
			senseOrder(s, c, &sensed)
		}
	}
	if foe, ok := s.Creature(sensed.Foe.ID); ok && creature.AtPeace(c.Allegiance(), foe.Allegiance()) {
		sensed.Foe = entity.Presence{}
	}
	if sensed.Foe.ID != 0 {
		sensed.Recovering, sensed.Exposed = s.Tick < c.Swing.Ready, s.Tick < c.ExposedUntil
		sensed.FoeCovered = Covered(s, c, sensed.Foe)
	}
	sensePlayers(s, c, &sensed)
	if sensed.LooksForEnemies() {
		sensed.Stranger = NearestEnemy(s, c.Ref(), sensed.Watches())
	}
	if c.Kind.Tameable != nil && creature.Hungry(taming.Care(s.Time)) {
		senseFood(s, c, &sensed)
	}
	return sensed
}

// Foe returns the player or creature that a creature is after, if that can still be fought.
func Foe(s *store.Store, c *store.Creature) entity.Presence {
	if c.Mind.Foe == 0 {
		return entity.Presence{}
	}
	if foe, ok := s.Creature(c.Mind.Foe); ok && !foe.DownedAt(s.Tick) {
		return foe.Presence()
	}
	if p := s.OnlinePlayer(c.Mind.Foe); p != nil && !p.Fall.Fallen() {
		return p.Presence()
	}
	return entity.Presence{}
}

// Covered reports whether something solid spoils a creature's shot or leap at its foe. A boss tries all the same.
func Covered(s *store.Store, c *store.Creature, foe entity.Presence) bool {
	if c.Kind.Attacks == nil || c.Kind.Boss != nil {
		return false
	}
	_, blocked := s.Land.Space.Raycast(c.At, foe.At, physics.Solid, 0)
	return blocked
}

func sensePlayers(s *store.Store, c *store.Creature, sensed *creature.Senses) {
	for _, p := range s.ZoneAt(c.At).Watchers {
		if sensed.MayNotice(p.Body.At) && !p.Fall.Fallen() && !Hidden(s, c.At, p.Body.At) {
			met := creature.NearbyPlayer{Presence: p.Presence(), Holds: p.Held(), Crouching: p.Body.Act == entity.Crouching, Trusted: c.Taming.Trusts(p.ID)}
			sensed.NoticePlayer(met)
		}
	}
}

// Hidden reports whether rock parts two places below ground. On the surface nothing hides anyone.
func Hidden(s *store.Store, from, to physics.Vec) bool {
	if terrain.LayerOf(from) == terrain.Surface {
		return false
	}
	_, blocked := s.Land.Space.Raycast(from, to, physics.Wall, 0)
	return blocked
}

func senseFood(s *store.Store, c *store.Creature, sensed *creature.Senses) {
	around := physics.Around(c.At, creature.LureRange)
	for id := range terrain.ZonesIn(around) {
		for _, pile := range s.Zone(id).Loose {
			if around.Contains(pile.At()) {
				sensed.NoticeFood(pile.Visible(), &c.Taming, s.Time)
			}
		}
	}
}
