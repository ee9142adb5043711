package store

import (
	"math"

	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/journal"
	"hearthbond/gameplay/travel"
)

// Profile returns a creature as the rule sets and the clients know it, as of now.
func (s *Store) Profile(r CreatureRef) entity.Profile {
	c := r.c
	profile := entity.Profile{
		ID: c.ID, Prefab: c.Prefab, Name: c.Name, Keeper: c.Taming.Keeper, Mount: c.Aboard, Care: c.Taming.Care(s.Time),
		Stars: c.Stars, Coat: s.Content.Coats(c.Prefab).Shown(c.Genes), Hauler: c.Hauler, Exposed: s.Tick < c.ExposedUntil,
	}
	// Hundredths keep the profile from changing every second. Rounding up
	// keeps "fed" and "full" as they are.
	profile.Care.Hunger = math.Ceil(float64(profile.Care.Hunger*100)-1e-9) / 100
	if keeper := s.players[profile.Keeper]; keeper != nil {
		profile.KeeperName = keeper.Name
	}
	if profile.Panniers = c.Panniers.Item; profile.Panniers != "" {
		profile.Unteleportable = travel.Unteleportable(s.Content, c.Panniers, c.Cargo)
	}
	if c.Driver != nil {
		profile.Driver = c.Driver.ID
	}
	return profile
}

// PlayerProfile is Profile for a player.
func (s *Store) PlayerProfile(p *Player) entity.Profile {
	return entity.Profile{
		ID: p.ID, Prefab: entity.Player, Name: p.Name, Looks: p.Looks, Held: p.Held(), Kit: s.Kit(p), Mount: p.Mount, Float: p.Line.Float,
	}
}

// Kit returns what in a player's pack works without being held.
func (s *Store) Kit(p *Player) entity.Kit { return combat.KitOf(s.Content, p.Pack[:], p.Chosen) }

// Gift returns all that is lent to a player just now.
func (s *Store) Gift(p *Player) content.Gift {
	gift := journal.Perks(s.Content, p.Deep.Gift(s.Content), &p.Journal)
	if p.RestedUntil != 0 {
		gift = gift.Plus(s.Content.Game.Rest.Gift)
	}
	if p.WearyUntil != 0 {
		gift = gift.Plus(s.Content.Game.Weary)
	}
	return combat.Lent(s.Content, gift, s.Kit(p).Worn, p.Meals)
}

// PlayerActor is Actor for a player.
func (s *Store) PlayerActor(p *Player) entity.Actor {
	return entity.Actor{Profile: s.PlayerProfile(p), At: p.Body.At, Act: s.PlayerPose(p).Act}
}

// Actor returns a creature's profile, place and act, as the rule sets take them.
func (s *Store) Actor(r CreatureRef) entity.Actor {
	return entity.Actor{Profile: s.Profile(r), At: r.At(), Act: s.Pose(r).Act}
}

// Pose returns how a creature is to be drawn.
func (s *Store) Pose(r CreatureRef) entity.Pose {
	c := r.c
	pose := entity.Pose{ID: c.ID, At: c.At, Facing: c.Facing, Health: math.MaxUint8}
	if c.Damage > 0 {
		pose.Health = healthByte(c.HealthShare())
	}
	act, swinging := c.Swing.Act(s.Tick)
	switch {
	case c.Aboard != 0 || c.Kind.Vehicle():
	case c.BusyAt(s.Tick) && c.Driver == nil:
		pose.Act = c.Busy
	case swinging && act == entity.Striking:
		pose.Act = act
	case !c.KnowsOpen(c.At) && s.Land.Terrain.At(c.At).Wet():
		pose.Act = entity.Swimming
	case c.Driver == nil:
		pose.Act = c.Mind.Plan.Shown()
	}
	return pose
}

// PlayerPose is Pose for a player.
func (s *Store) PlayerPose(p *Player) entity.Pose {
	pose := entity.Pose{ID: p.ID, At: p.Body.At, Facing: p.Body.Facing, Act: p.Body.Act, Health: healthByte(p.Health / p.Published.Self.MaxHealth)}
	if act, swinging := p.Swing.Act(s.Tick); swinging {
		pose.Act, pose.Facing = act, p.Swing.Aim
	}
	switch {
	case p.SleepsIn != nil:
		pose.Act = entity.Sleeping
	case p.Fall.Downed:
		pose.Act = entity.Downed
	case p.Fall.Fallen():
		pose.Act = entity.Dying
	}
	return pose
}

func healthByte(share float64) uint8 { return uint8(math.Ceil(min(max(share, 0), 1) * math.MaxUint8)) }
