package fighting

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

func launch(s *store.Store, kind cue.Kind, missile combat.Missile) {
	missile.Blow.Raid = ofRaid(s, missile.Blow)
	s.Missiles = append(s.Missiles, missile)
	from, ticks := missile.Blow.From, missile.Ends-s.Tick
	to := from.Add(missile.Velocity.Scale(ticks.Seconds()))
	if hit, stopped := s.Land.Space.Raycast(from, to, physics.Solid, 0); stopped {
		to, ticks = from.Lerp(to, hit.Fraction), clock.Tick(float64(ticks)*hit.Fraction)+1
	}
	s.Cue(cue.Cue{Kind: kind, At: from, To: to, Ticks: ticks})
}

func moveMissiles(s *store.Store) {
	flying := s.Missiles[:0]
	for i := range s.Missiles {
		if missile := s.Missiles[i]; fly(s, &missile) {
			flying = append(flying, missile)
		}
	}
	s.Missiles = flying
}

// fly moves a missile on by a tick, and reports whether it is still in the air.
func fly(s *store.Store, missile *combat.Missile) bool {
	from := missile.Blow.From
	step := missile.Velocity.Scale(clock.TickSeconds)
	hit, stopped := s.Land.Space.Raycast(from, from.Add(step), physics.Solid, 0)
	if stopped {
		step = step.Scale(hit.Fraction)
	}
	if struck := except(victims(s, missile.Blow.By, missile.Path(step)), missile.Struck); len(struck) > 0 {
		hurt(s, struck[0], missile.Blow)
		spare(s, missile, struck[0])
		return false
	}
	missile.Blow.From = from.Add(step)
	return !stopped && s.Tick < missile.Ends
}

// spare keeps the rest of a creature's volley from a body that it has struck, or one who stood
// under the creature would take it all. A player has paid for each arrow, and each counts.
func spare(s *store.Store, missile *combat.Missile, victim entity.ID) {
	if s.IsPlayer(missile.Blow.By) {
		return
	}
	for i := range s.Missiles {
		if other := &s.Missiles[i]; other.Blow.By == missile.Blow.By && other.Ends == missile.Ends {
			other.Struck = slices.Concat(other.Struck, []entity.ID{victim}) // a save may share the old list
		}
	}
}

func except(all, some []entity.ID) []entity.ID {
	return slices.DeleteFunc(all, func(id entity.ID) bool { return slices.Contains(some, id) })
}

// mark shows a disc of ground that is about to be struck.
func mark(s *store.Store, hazard combat.Hazard) {
	hazard.Blow.Raid = ofRaid(s, hazard.Blow)
	s.Hazards = append(s.Hazards, hazard)
	s.Cue(cue.Cue{Kind: cue.Warning, At: hazard.Blow.From, Size: hazard.Radius, Ticks: hazard.Lands - s.Tick})
}

// landHazards strikes each marked disc of ground whose time has come. One move strikes a body once.
func landHazards(s *store.Store) {
	for i := range s.Hazards {
		hazard := s.Hazards[i]
		if hazard.Lands > s.Tick {
			continue
		}
		ground := physics.Circle(hazard.Blow.From, hazard.Radius)
		s.Cue(cue.Cue{Kind: hazard.Kind, At: ground.Center, Size: ground.Radius})
		struck := except(victims(s, hazard.Blow.By, ground), hazard.Struck)
		for _, victim := range struck {
			hurt(s, victim, hazard.Blow)
		}
		for j := range s.Hazards {
			if other := &s.Hazards[j]; len(struck) > 0 && other.Blow.By == hazard.Blow.By && other.Move == hazard.Move {
				other.Struck = slices.Concat(other.Struck, struck) // a save may share the old list
			}
		}
		for _, t := range s.ThingsTouching(ground, physics.Piece|physics.Wall, nil) {
			DamagePiece(s, t, hazard.Blow)
		}
	}
	s.Hazards = slices.DeleteFunc(s.Hazards, func(hazard combat.Hazard) bool { return hazard.Lands <= s.Tick })
}

// victims lists those in a shape whom an attacker can hurt: for a player, the
// creatures that they may strike, and for anyone else, players and their tames.
func victims(s *store.Store, attacker entity.ID, shape physics.Shape) []entity.ID {
	byPlayer := s.IsPlayer(attacker)
	var found []entity.ID
	for _, p := range s.ZoneAt(shape.Center).Watchers {
		if !byPlayer && !p.Fall.Fallen() && shape.Distance(p.Body.At) < p.Radius() {
			found = append(found, p.ID)
		}
	}
	for _, c := range s.CreaturesNear(shape.Center, shape.Radius+shape.Half.Len(), make([]store.CreatureRef, 0, usualTargets)) {
		exposed := c.Free() && c.Allegiance().Tame
		if byPlayer {
			exposed = exposedTo(s, attacker, c)
		}
		if exposed && shape.Overlaps(c.Outline()) {
			found = append(found, c.ID())
		}
	}
	return found
}
