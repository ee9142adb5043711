package fighting

import (
	"slices"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// partyAt lists the players who are near enough to a place to fight there.
func partyAt(s *store.Store, at physics.Vec) []*store.Player {
	return slices.DeleteFunc(slices.Clone(s.ZoneAt(at).Watchers), func(p *store.Player) bool { return p.Body.At.Dist(at) > combat.PartyRange })
}

// announcePhase tells the party if a creature has entered a new phase since it had a share of its health.
func announcePhase(s *store.Store, c *store.Creature, before float64) {
	attacks := c.Kind.Attacks
	if attacks == nil || attacks.PhaseAt(before) == attacks.PhaseAt(c.HealthShare()) {
		return
	}
	s.CueOn(cue.Phase, c)
	if says := attacks.Phases[attacks.PhaseAt(c.HealthShare())-2].Says; says != "" {
		for _, p := range partyAt(s, c.At) {
			s.Tell(p.ID, view.Banner, text.Say(says, c.Called()))
		}
	}
}
