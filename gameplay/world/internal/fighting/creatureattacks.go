package fighting

import (
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// StartCreatureAttack starts a creature's attack on its foe if it can, and reports whether it did.
func StartCreatureAttack(s *store.Store, c *store.Creature, near bool) bool {
	bites := near && c.Kind.Weapon != nil
	if s.Tick < c.Swing.Ready || !bites && c.Kind.Attacks == nil {
		return false
	}
	foe := senses.Foe(s, c)
	if foe.ID == 0 {
		return false
	}
	attack, chosen := chooseAttack(s, c, foe, bites)
	if !chosen {
		return false
	}
	for _, hazard := range attack.Hazards {
		mark(s, hazard)
	}
	c.Swing, c.Facing = attack.Swing, attack.Swing.Aim
	c.Occupy(attack.Tell, c.Swing.Lands+1)
	return true
}

func chooseAttack(s *store.Store, c *store.Creature, foe entity.Presence, bites bool) (combat.Attack, bool) {
	if bites {
		return combat.Attack{Tell: entity.WindingUp, Swing: combat.Begin(*c.Kind.Weapon, foe.At.Sub(c.At).Angle(), s.Tick)}, true
	}
	return combat.ChooseAttack(c.Kind.Attacks, c.Presence(), foe, s.Tick, c.Random)
}

// windingUp reports whether a creature still stands in the tell of an attack: a blow may have broken it off.
func windingUp(c *store.Creature) bool {
	return c.Busy == entity.WindingUp || c.Busy == entity.Stomping || c.Busy == entity.Calling
}

func landCreatureSwing(s *store.Store, c *store.Creature) {
	self := c.Presence()
	if c.Swing.Move > 0 || c.Kind.Weapon == nil {
		look, missiles := c.Swing.Volley(c.Kind.Attacks, self)
		for _, missile := range missiles {
			launch(s, look, missile)
		}
		return
	}
	s.CueOn(cue.Swing, c)
	foe := senses.Foe(s, c)
	if foe.ID == 0 || !c.Swing.Reaches(self, *c.Kind.Weapon, physics.Circle(foe.At, foe.Radius)) {
		return
	}
	onPlayer := s.IsPlayer(foe.ID)
	if onPlayer && !exposedTo(s, foe.ID, c.Ref()) {
		return // nobody is bitten by what they may not strike
	}
	blow := combat.Blow{By: c.ID, From: c.At, Damage: c.Kind.Weapon.Damage * c.Traits().Damage}
	if wall := wallBetween(s, c.At, foe.At); wall != nil {
		construction.Damage(s, wall, blow.Damage)
		return
	}
	if c.Taming.Keeper != 0 && !onPlayer {
		c.Taming.Fight()
	}
	hurt(s, foe.ID, blow)
}
