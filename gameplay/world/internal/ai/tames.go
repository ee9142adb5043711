package ai

import (
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
)

// actOnOthers does what follows at once from a tame's decision: it turns to its
// pastime, drives back a stray that it has reached, and draws its keeper's foes.
func actOnOthers(s *store.Store, c *store.Creature, sensed *creature.Senses) {
	plan := &c.Mind.Plan
	if plan.Kind == creature.Rest && plan.Act != entity.Upright && plan.To != c.At {
		c.Facing = plan.To.Sub(c.At).Angle()
	}
	if stray := sensed.Stray; stray.ID != 0 && c.Mind.Calm() && stray.At.Dist(c.At) <= plan.Within+1 {
		s.EditCreature(stray.ID).Mind.Call(s.Tick)
		s.CueOn(cue.Voice, c)
	}
	if c.Kind.Taunts > 0 && plan.Kind == creature.Fight {
		for _, ref := range s.CreaturesNear(c.At, c.Kind.Taunts, nil) {
			if side := ref.Allegiance(); side.Foe == c.Taming.Keeper && side.Keeper == 0 {
				s.Edit(ref).Mind.Provoke(c.ID, s.Tick)
			}
		}
	}
}
