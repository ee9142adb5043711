package fighting

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

// StartPlayerAttack starts a player's swing, unless the last one is not over.
func StartPlayerAttack(s *store.Store, p *store.Player, asked intent.Attack) text.Message {
	weapon, aim := s.Content.AttackOf(p.Held(), asked.Second), asked.Aim
	if s.Tick < p.Swing.Ready || p.SleepsIn != nil || p.Body.Roll > 0 || !physics.Finite(aim) {
		return text.Message{}
	}
	if why := combat.SpendStamina(&p.Body, weapon, p.Slots().Count(weapon.Ammunition)); !why.Empty() {
		return why
	}
	p.Swing, p.Weapon = combat.Begin(weapon, aim, s.Tick), weapon
	p.Swing.Second = asked.Second && s.Content.Item(p.Held()).Second != nil
	if p.Ability.Mode == entity.OnFoot {
		p.Body.Facing = aim
		if weapon.Lunge != 0 {
			p.Body.Push = movement.Spring(physics.Heading(aim).Scale(weapon.Lunge))
		}
	}
	return text.Message{}
}

func landPlayerSwing(s *store.Store, p *store.Player) {
	self := p.Presence()
	s.Cue(cue.Cue{Kind: cue.Swing, At: self.At, Who: p.ID})
	blow := combat.BlowOf(self, p.Weapon, s.Gift(p).Might)
	if p.Weapon.Tool == content.Bow {
		if p.Slots().Take(p.Weapon.Ammunition, p.Weapon.Shots) {
			s.Sink(ledger.Ammunition, entity.Stack{Item: p.Weapon.Ammunition, Count: p.Weapon.Shots})
			for _, arrow := range p.Swing.Shoot(blow, p.Weapon) {
				launch(s, cue.Arrow, arrow)
			}
		}
		return
	}
	reached := make([]combat.Target, 0, usualTargets)
	for _, c := range s.CreaturesNear(self.At, self.Radius+p.Weapon.Reach, make([]store.CreatureRef, 0, usualTargets)) {
		if exposedTo(s, p.ID, c) && p.Swing.Reaches(self, p.Weapon, c.Outline()) && wallBetween(s, self.At, c.At()) == nil {
			reached = append(reached, combat.Target{ID: c.ID(), BeingTamed: c.Allegiance().Keeper != 0, Fighting: fightsCreature(s, s.Edit(c))})
		}
	}
	resource := resourceInReach(s, p)
	struck := combat.Struck(reached, resource != nil && combat.MayHarvest(p.Weapon, resource.Kind().Resource).Empty())
	for _, target := range struck {
		hurt(s, target.ID, blow)
	}
	if len(struck) > 0 || resource == nil {
		return
	}
	// A blow that missed a foe needs no word about the tree behind it.
	if why := harvest(s, p, resource); !why.Empty() && !inFight(s, p) {
		s.Refuse(p, why)
	}
}

// inFight reports whether a creature near a player is fighting or fleeing them.
func inFight(s *store.Store, p *store.Player) bool {
	return s.AnyCreatureNear(p.Body.At, creature.GuardRange, func(c store.CreatureRef) bool { return c.Allegiance().Foe == p.ID })
}

// fightsCreature reports whether a creature has another for a foe, or has just had one.
func fightsCreature(s *store.Store, c *store.Creature) bool {
	return s.Tick < c.Mind.FoeUntil && !s.IsPlayer(c.Mind.Foe) || senses.NearestEnemy(s, c.Ref(), creature.GuardRange).ID != 0
}

// resourceInReach returns the nearest tree or rock that a player's swing reaches, or nil.
func resourceInReach(s *store.Store, p *store.Player) *store.Thing {
	self := p.Presence()
	var found entity.Presence
	for _, t := range s.ThingsTouching(physics.Circle(self.At, self.Radius+p.Weapon.Reach), physics.Static, make([]*store.Thing, 0, usualTargets)) {
		if outline := s.Content.Outline(t.Visible()); t.Kind().Resource != nil && p.Swing.Reaches(self, p.Weapon, outline) {
			found = entity.Nearer(self.At, found, entity.Presence{ID: t.ID(), At: outline.Closest(self.At)})
		}
	}
	if found.ID == 0 || wallBetween(s, self.At, found.At) != nil {
		return nil
	}
	return s.Thing(found.ID)
}

// harvest lands a player's swing on a tree or rock.
func harvest(s *store.Store, p *store.Player, t *store.Thing) text.Message {
	resource := t.Kind().Resource
	if why := combat.MayHarvest(p.Weapon, resource); !why.Empty() {
		return why
	}
	effect := cue.Cue{Kind: cue.Mine, At: t.At(), Who: t.ID(), Prefab: t.Visible().Prefab}
	if resource.Tool == content.Axe {
		effect.Kind = cue.Chop
	}
	if things.Damage(s, t, p.Weapon.Damage) {
		effect.Kind = cue.Fell
		loose.DropLoot(s, things.Exhaust(s, t), t.At())
	}
	s.Cue(effect)
	return text.Message{}
}
