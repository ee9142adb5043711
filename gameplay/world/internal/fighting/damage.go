package fighting

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/store"
)

// hurt lands a blow on a player or a creature.
func hurt(s *store.Store, victim entity.ID, blow combat.Blow) {
	if c := s.EditCreature(victim); c != nil {
		hurtCreature(s, c, blow)
	} else if p := s.OnlinePlayer(victim); p != nil {
		hurtPlayer(s, p, blow)
	}
}

func hurtPlayer(s *store.Store, p *store.Player, blow combat.Blow) {
	blow = blow.Softened(s.Content, p.Pack[:], p.Deep.Gift(s.Content))
	damage, blocked := blow.OnPlayer(s.Content, &p.Body, p.Pack[:], s.Tick <= p.Swing.Lands)
	if blocked {
		s.Cue(cue.Cue{Kind: cue.Block, At: p.Body.At, Who: p.ID})
	} else if damage > 0 && !p.God && p.Ability.Mode == entity.OnFoot {
		p.Body.Push = blow.Push(p.Body.At, p.Radius())
	}
	DamagePlayer(s, p, damage)
}

// DamagePlayer takes from a player's health, which wakes them and may kill them.
func DamagePlayer(s *store.Store, p *store.Player, damage float64) {
	if p.God || damage <= 0 {
		return
	}
	p.Health -= damage
	s.Cue(cue.Cue{Kind: cue.Hit, At: p.Body.At, Who: p.ID, Prefab: entity.Player, Size: damage})
	bodies.GetUp(s, p)
	if p.Health <= 0 {
		death.KillPlayer(s, p)
	}
}

func hurtCreature(s *store.Store, c *store.Creature, blow combat.Blow) {
	if c.DownedAt(s.Tick) {
		return
	}
	c.Damage += blow.Damage
	c.Push = blow.Push(c.At, c.Kind.Radius)
	c.Mind.Provoke(blow.By, s.Tick)
	s.Cue(cue.Cue{Kind: cue.Hit, At: c.At, Who: c.ID, Prefab: c.Prefab, Size: blow.Damage})
	if s.IsPlayer(blow.By) && c.Taming.Keeper != 0 {
		husbandry.Strike(s, c)
	}
	husbandry.ReportAttack(s, c)
	switch blow.OnCreature(c.Damage, c.MaxHealth(), c.Taming.Tame() && s.Rules.Downed) {
	case combat.Reels:
		c.Occupy(entity.Reeling, s.Tick+combat.ReelTime)
	case combat.Falls:
		down(s, c)
	case combat.Dies:
		if c.Taming.Tame() {
			s.Tell(c.Taming.Keeper, view.Banner, text.Say("$msg_tame_died", c.Called()))
		}
		if killer := s.OnlinePlayer(blow.By); killer != nil {
			progress.Count(killer, content.Killed, c.Prefab)
		}
		death.KillCreature(s, c)
	}
}

// down has a tame lie downed, until its owner helps it or the fight is over.
func down(s *store.Store, c *store.Creature) {
	if c.Driver != nil {
		bodies.Dismount(s, c.Driver)
	}
	c.Damage, c.Mind.Foe, c.Mind.Plan = c.MaxHealth(), 0, creature.Plan{}
	c.Occupy(entity.Downed, s.Tick+combat.DownTime)
	s.Tell(c.Taming.Keeper, view.Refusal, text.Say("$msg_downed", c.Called()))
}

// heal passes a second of a hurt creature's recovery.
func heal(s *store.Store, c *store.Creature) {
	switch {
	case !c.DownedAt(s.Tick):
		c.Damage = combat.Recover(c.Damage, c.MaxHealth(), c.Mind.Calm())
	case senses.NearestEnemy(s, c.Ref(), creature.GuardRange).ID != 0:
		c.Occupy(entity.Downed, s.Tick+combat.DownTime)
	}
}
