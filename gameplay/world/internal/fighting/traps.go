package fighting

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
)

// trapEvery is how often a trap feels for feet. A runner takes longer to cross one.
const trapEvery = clock.Second / 10

// springTraps sets off each trap of the awake zones that its prey has come onto.
func springTraps(s *store.Store) {
	for _, zone := range s.AwakeZones() {
		for _, t := range s.Zone(zone).Traps {
			if s.Every(trapEvery, t.ID()) && !t.Visible().Spent && spring(s, t) {
				things.Spend(s, t)
			}
		}
	}
}

// spring reports whether a trap had anyone to strike.
func spring(s *store.Store, t *store.Thing) (sprung bool) {
	trap, outline := t.Kind().Trap, s.Content.Outline(t.Visible())
	blow := combat.Blow{By: t.ID(), From: t.At(), Damage: trap.Damage, Harm: trap.Harm}
	if trap.Foes {
		const touch = 0.3
		for _, c := range s.CreaturesNear(t.At(), outline.Radius+outline.Half.Len()+touch, make([]store.CreatureRef, 0, usualTargets)) {
			if c.Kind().Nature == content.Hostile && outline.Distance(c.At()) < c.Kind().Radius+touch {
				hurt(s, c.ID(), blow)
				sprung = true
			}
		}
		return sprung
	}
	if sprung = slices.ContainsFunc(s.ZoneAt(t.At()).Watchers, func(p *store.Player) bool { return outline.Distance(p.Body.At) <= 0 && !p.Fall.Fallen() }); sprung {
		mark(s, combat.Hazard{Kind: trap.Effect, Blow: blow, Radius: trap.Radius, Lands: s.Tick + trap.WindUp})
	}
	return sprung
}
