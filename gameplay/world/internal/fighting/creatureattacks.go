package fighting

import (
	"math"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/construction"
	"hearthbond/gameplay/world/internal/senses"
	"hearthbond/gameplay/world/internal/spawning"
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
		if !senses.Hidden(s, attack.Hazards[0].Blow.From, hazard.Blow.From) { // a line or a ring ends at rock
			mark(s, hazard)
		}
	}
	c.Swing, c.Facing = attack.Swing, attack.Swing.Aim
	c.Occupy(attack.Tell, c.Swing.Lands+1)
	if bites && c.Kind.Weapon.Lunge > 0 {
		c.Swing.Leap = c.Kind.Weapon.Lunge
	}
	return true
}

func chooseAttack(s *store.Store, c *store.Creature, foe entity.Presence, bites bool) (combat.Attack, bool) {
	if bites {
		return combat.Attack{Tell: entity.WindingUp, Swing: combat.Begin(*c.Kind.Weapon, foe.At.Sub(c.At).Angle(), s.Tick)}, true
	}
	if senses.Covered(s, c, foe) {
		return combat.Attack{}, false
	}
	return combat.ChooseAttack(c.Kind.Attacks, c.Presence(), foe, c.HealthShare(), s.Tick, &c.Random)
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
		if move := c.Swing.MoveOf(c.Kind.Attacks); move != nil && move.Summons != nil {
			summon(s, c, move.Summons)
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
	blow := combat.BlowOf(self, *c.Kind.Weapon, herdGift(s, c))
	blow.Damage *= c.Traits().Damage
	if wall := wallBetween(s, c.At, foe.At); wall != nil {
		DamagePiece(s, wall, blow)
		return
	}
	if c.Taming.Keeper != 0 && !onPlayer {
		c.Taming.Fight()
	}
	hurt(s, foe.ID, blow)
}

// summon brings a creature's helpers up to a number. They go as prowlers do, once they are left alone by day.
func summon(s *store.Store, c *store.Creature, brood *content.Brood) {
	wanted := content.DrawCount(brood.Count, &c.Random)
	for _, other := range s.CreaturesNear(c.At, combat.PartyRange, nil) {
		if other.Presence().Prefab == brood.Creature {
			wanted--
		}
	}
	for range wanted {
		helper := spawning.Spawn(s, brood.Creature, c.At, physics.Heading(2*math.Pi*c.Random.Float64()).Scale(c.Kind.Radius+2))
		helper.Prowls, helper.Raids = true, c.Raids
		helper.Mind.Provoke(c.Mind.Foe, s.Tick)
		s.CueOn(cue.Summon, helper)
	}
}

// DamagePiece lands a creature's blow on a thing, if that is a piece that can be hurt.
func DamagePiece(s *store.Store, t *store.Thing, blow combat.Blow) {
	if !spared(s, blow, t.Visible().Builder) {
		construction.Damage(s, t, blow.Damage)
	}
}
