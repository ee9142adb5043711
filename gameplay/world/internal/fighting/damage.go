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

func hurtCreature(s *store.Store, c *store.Creature, blow combat.Blow) {
	if c.DownedAt(s.Tick) || spared(s, blow, c.Taming.Keeper) {
		return
	}
	before := c.HealthShare()
	damage, guarded := damageTo(s, c, blow)
	blow.Damage = damage
	c.Damage += blow.Damage
	if s.Thing(blow.By) == nil { // a trap is nobody to fight
		c.Mind.Provoke(blow.By, s.Tick)
	}
	if guarded {
		s.CueOn(cue.Block, c)
	} else {
		c.Push = blow.Push(c.At, c.Kind.Radius)
	}
	s.Cue(cue.Cue{Kind: cue.Hit, At: c.At, To: blow.From, Who: c.ID, By: blow.By, Prefab: c.Prefab, Size: blow.Damage, Harm: blow.Harm})
	if s.IsPlayer(blow.By) && c.Taming.Keeper != 0 {
		husbandry.Strike(s, c)
	}
	husbandry.ReportAttack(s, c)
	switch result := blow.OnCreature(c.Damage, c.MaxHealth(), c.Taming.Tame() && s.Rules.Downed); {
	case result == combat.Falls:
		down(s, c)
		return
	case result == combat.Dies:
		kill(s, c, blow.By)
		return
	case blow.Staggers:
		stagger(s, c)
	case result == combat.Reels:
		c.Occupy(entity.Reeling, s.Tick+combat.ReelTime)
	}
	if blow.Exposes(c.Kind.Guard, !s.IsPlayer(blow.By) && masterOf(s, blow.By) != nil) {
		expose(s, c)
	}
	announcePhase(s, c, before)
}

// damageTo returns what a blow takes from a creature, and whether its guard stopped any.
func damageTo(s *store.Store, c *store.Creature, blow combat.Blow) (damage float64, guarded bool) {
	foe := combat.Foe{Tactics: &c.Kind.Tactics, At: c.At, Facing: c.Facing, Busy: c.BusyAt(s.Tick), Exposed: s.Tick < c.ExposedUntil}
	if c.Kind.Champion != nil {
		foe.Party = len(partyAt(s, c.At))
	}
	damage, guarded = blow.OnFoe(foe)
	if !c.Taming.Tame() || s.IsPlayer(blow.By) {
		return damage, guarded
	}
	if attacker, ok := s.Creature(blow.By); ok && attacker.Kind().Champion != nil {
		damage *= combat.ChampionOnTame
	}
	return damage * s.Spec.Difficulty.DamageFactor() / (1 + herdGift(s, c)), guarded
}

// kill counts a creature's death for its killer, or a champion's for the whole party.
func kill(s *store.Store, c *store.Creature, killer entity.ID) {
	if c.Taming.Tame() {
		s.Tell(c.Taming.Keeper, view.Banner, text.Say("$msg_tame_died", c.Called()))
	}
	if c.Kind.Champion != nil {
		for _, p := range partyAt(s, c.At) {
			progress.Count(p, content.Killed, c.Prefab)
		}
	} else if p := masterOf(s, killer); p != nil {
		progress.Count(p, content.Killed, c.Prefab)
	}
	death.KillCreature(s, c)
}

// stagger breaks off what any creature but a champion is doing.
func stagger(s *store.Store, c *store.Creature) {
	if c.Kind.Champion == nil {
		c.Occupy(entity.Reeling, s.Tick+combat.StaggerTime)
	}
}

func expose(s *store.Store, c *store.Creature) {
	if s.Tick >= c.ExposedUntil {
		s.CueOn(cue.Break, c)
	}
	c.ExposedUntil = s.Tick + combat.ExposedTime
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
		waits := c.Kind.Boss != nil && combat.Unfought(c.SinksAt, s.Tick) <= combat.HealsAfter
		c.Damage = combat.Recover(c.Damage, c.MaxHealth(), c.Mind.Calm() && !waits)
	case senses.NearestEnemy(s, c.Ref(), creature.GuardRange).ID != 0:
		c.Occupy(entity.Downed, s.Tick+combat.DownTime)
	}
}
