// Package raids brings raids to a home where somebody is, and takes them away once nobody is.
package raids

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/raid"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/ai"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// Step passes a second of the raid that is under way, or of the wait for the next.
func Step(s *store.Store, paths *ai.System) {
	if !s.Every(clock.Second, 0) {
		return
	}
	kind := s.Content.Raid(s.Raid.Kind)
	switch {
	case s.Raid.Kind == "":
		wait(s)
	case kind == nil || len(defenders(s)) == 0:
		end(s)
	default:
		press(s, kind, paths)
	}
}

// wait counts down from the first boss's death, and then waits for somebody to be at home.
func wait(s *store.Store) {
	every := s.Spec.Difficulty.RaidEvery()
	if s.Spec.Flat || every == 0 || len(s.Keys) == 0 {
		return
	}
	rng := s.Random(0, store.ForRaid, int64(s.Tick))
	switch kind := raid.Choose(s.Content, s.Keys, rng); {
	case kind == nil:
	case s.Raid.Next == 0:
		s.SetRaid(view.Raid{Next: s.Tick + every/2})
	case s.Tick >= s.Raid.Next:
		if atHome := slices.DeleteFunc(slices.Clone(s.Online()), func(p *store.Player) bool { return bedNear(s, p) == nil }); len(atHome) > 0 {
			Begin(s, kind, atHome[rng.IntN(len(atHome))])
		}
	}
}

func bedNear(s *store.Store, p *store.Player) *store.Thing {
	if bed := s.Thing(p.Bed); bed != nil && bed.At().Dist(p.Body.At) <= raid.HomeRange {
		return bed
	}
	return nil
}

// Begin warns of a raid on a player's home, in place of any other. It says why not if they are not there.
func Begin(s *store.Store, kind *content.Raid, p *store.Player) text.Message {
	bed := bedNear(s, p)
	if bed == nil {
		return text.Say("$msg_need_bed")
	}
	end(s)
	s.SetRaid(view.Raid{Kind: kind.ID, Home: bed.At(), Next: s.Tick + raid.Warning})
	s.CueAt(cue.Horn, bed.At())
	s.TellAll(view.Chat, text.Say("$msg_raid_on", text.Verbatim(p.Name)))
	for _, defender := range defenders(s) {
		s.Tell(defender.ID, view.Banner, text.Say(kind.Warning))
	}
	return text.Message{}
}

func defenders(s *store.Store) []*store.Player {
	return slices.DeleteFunc(slices.Clone(s.Online()), func(p *store.Player) bool { return p.Body.At.Dist(s.Raid.Home) > store.Sight })
}

func raiders(s *store.Store) []store.CreatureRef {
	return slices.DeleteFunc(s.CreaturesNear(s.Raid.Home, 3*store.Sight, nil), func(c store.CreatureRef) bool { return !c.Raids() })
}

func press(s *store.Store, kind *content.Raid, paths *ai.System) {
	state, left := s.Raid, raiders(s)
	switch beaten := state.Wave > 0 && len(left) == 0; {
	case !beaten && s.Tick < state.Next:
		for _, c := range left {
			storm(s, s.Edit(c), paths)
		}
	case state.Wave < len(kind.Waves):
		if sendWave(s, kind.Waves[state.Wave]) {
			s.SetRaid(view.Raid{Kind: state.Kind, Home: state.Home, Wave: state.Wave + 1, Next: s.Tick + raid.WaveTime})
		} else {
			end(s)
		}
	case beaten:
		reward(s, kind)
		end(s)
	default:
		for _, p := range defenders(s) {
			s.Tell(p.ID, view.Banner, text.Say("$msg_raid_withdraws"))
		}
		end(s)
	}
}

// sendWave reports whether there was land for it to come by.
func sendWave(s *store.Store, wave content.RaidWave) bool {
	rng := s.Random(0, store.ForRaid, int64(s.Tick))
	at, found := raid.Muster(s.Land, s.Raid.Home, rng)
	if !found {
		return false
	}
	for _, brood := range wave.Foes {
		for range raid.Count(brood, len(defenders(s)), rng) {
			c := spawning.Spawn(s, brood.Creature, at, physics.Heading(2*math.Pi*rng.Float64()).Scale(1.5))
			c.Raids, c.Mind.Home = true, s.Raid.Home
		}
	}
	s.CueAt(cue.Horn, at)
	return true
}

// storm sets an idle raider on the nearest defender, and has one that is walled out strike the wall.
func storm(s *store.Store, c *store.Creature, paths *ai.System) {
	if c.Mind.Calm() {
		var nearest entity.Presence
		for _, p := range defenders(s) {
			nearest = entity.Nearer(c.At, nearest, p.Presence())
		}
		c.Mind.Provoke(nearest.ID, s.Tick)
	}
	if c.Kind.Weapon == nil || s.Tick < c.Swing.Ready || c.BusyAt(s.Tick) {
		return
	}
	if piece := paths.Obstacle(s, c, func(t *store.Thing) bool { return combat.Damageable(t.Kind()) }); piece != nil {
		c.Facing, c.Swing = piece.At().Sub(c.At).Angle(), combat.Swing{Ready: s.Tick + c.Kind.Weapon.WindUp + c.Kind.Weapon.Recover}
		c.Occupy(entity.Striking, s.Tick+combat.ReelTime)
		fighting.DamagePiece(s, piece, combat.BlowOf(c.Presence(), *c.Kind.Weapon, 0))
	}
}

func reward(s *store.Store, kind *content.Raid) {
	party, loot := defenders(s), content.Roll(kind.Loot, s.Random(0, store.ForLoot, int64(s.Tick)))
	s.Source(ledger.CreatureLoot, loot...)
	spot, _ := spots.Find(s, travel.Here(s.Raid.Home, content.PlayerRadius))
	loose.Spill(s, loot, spot)
	for _, p := range party {
		progress.Count(p, content.Repelled, "")
		s.Tell(p.ID, view.Banner, text.Say("$msg_raid_beaten"))
	}
}

// end takes the raiders away, and begins the wait for the next.
func end(s *store.Store) {
	for _, c := range slices.Collect(s.AllCreatures()) { // one may have been lured far off
		if c.Raids() {
			spawning.Despawn(s, s.Edit(c))
		}
	}
	s.SetRaid(view.Raid{Next: s.Tick + s.Spec.Difficulty.RaidEvery()})
}
