package fighting

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
)

func hurtPlayer(s *store.Store, p *store.Player, blow combat.Blow) {
	if p.Fall.Fallen() {
		return
	}
	wards := s.Gift(p).Wards
	blow = blow.Warded(wards)
	blow.Damage *= s.Spec.Difficulty.DamageFactor()
	stance := combat.Stance{Shield: s.Content.Item(s.Kit(p).Shield).Shield, Swinging: s.Tick <= p.Swing.Lands, Timely: combat.Timely(p.GuardRaised, s.Tick)}
	damage, defence := blow.OnPlayer(&p.Body, stance)
	switch {
	case defence == combat.Parried:
		parry(s, p, s.EditCreature(blow.By))
	case defence == combat.Blocked:
		s.Cue(cue.Cue{Kind: cue.Block, At: p.Body.At, Who: p.ID})
	case damage > 0 && !p.God:
		p.Ailments = combat.Afflict(p.Ailments, blow.Harm, damage, wards, s.Tick)
		if p.Ability.Mode == entity.OnFoot {
			p.Body.Push = blow.Push(p.Body.At, p.Radius())
		}
	}
	blow.Damage = damage
	DamagePlayer(s, p, blow)
}

// parry turns a blow aside, and breaks the guard of an attacker who stands within reach of the shield.
func parry(s *store.Store, p *store.Player, attacker *store.Creature) {
	s.Cue(cue.Cue{Kind: cue.Parry, At: p.Body.At, Who: p.ID})
	if attacker != nil && attacker.Outline().Distance(p.Body.At) < content.Reach {
		progress.Count(p, content.Parried, attacker.Prefab)
		expose(s, attacker)
		stagger(s, attacker)
	}
}

// DamagePlayer takes a blow's damage from a player's health, whatever they wear or do. It
// wakes them, and may fell them.
func DamagePlayer(s *store.Store, p *store.Player, blow combat.Blow) {
	if p.God || blow.Damage <= 0 || p.Fall.Fallen() {
		return
	}
	p.Health -= blow.Damage
	s.Cue(cue.Cue{Kind: cue.Hit, At: p.Body.At, To: blow.From, Who: p.ID, By: blow.By, Prefab: entity.Player, Size: blow.Damage, Harm: blow.Harm})
	bodies.GetUp(s, p)
	if p.Health > 0 {
		return
	}
	fall := view.Fall{Harm: blow.Harm}
	if c, ok := s.Creature(blow.By); ok {
		fall.By = c.Presence().Prefab
	} else if t := s.Thing(blow.By); t != nil {
		fall.By = t.Visible().Prefab
	}
	death.Fell(s, p, fall)
}
