package players

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/home"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// passSecond has a player rest, digest, heal, ail and drown.
func passSecond(s *store.Store, p *store.Player) {
	for _, until := range [...]*clock.Tick{&p.RestedUntil, &p.WearyUntil} {
		if *until <= s.Tick {
			*until = 0
		}
	}
	rest(s, p)
	gift, ground := s.Gift(p), s.Land.Terrain.At(p.Body.At)
	if hazard := s.Content.Biome(ground.Biome).Hazard; hazard != nil && !p.God && (p.Mount == 0 || !ground.Wet()) {
		if place := surroundings(s, p); !place.Roofed {
			p.Ailments = combat.Expose(p.Ailments, hazard, gift.Wards, ground.Wet(), place.Warm, s.Tick)
		}
	}
	ailing, healing := combat.Blow{From: p.Body.At}, 1+gift.Healing
	if p.Ailments, ailing.Damage, ailing.Harm = combat.Ail(p.Ailments, s.Tick); ailing.Damage > 0 {
		ailing.Damage, healing = ailing.Damage*s.Spec.Difficulty.DamageFactor(), 0
	}
	p.Meals, p.Health = combat.Digest(s.Content, p.Meals, p.Health, healing, s.Tick)
	fighting.DamagePlayer(s, p, ailing)
	fighting.DamagePlayer(s, p, combat.Blow{From: p.Body.At, Damage: combat.Drowning(p.Body, p.Mount != 0)})
}

func surroundings(s *store.Store, p *store.Player) home.Place {
	var near []*entity.Thing
	for _, t := range s.ThingsTouching(physics.Circle(p.Body.At, home.Range), physics.Static|physics.Piece|physics.PieceNonsolid, nil) {
		if home.Matters(t.Kind()) {
			near = append(near, t.Visible())
		}
	}
	return home.PlaceAt(s.Content, s.Land.Space, p.Body.At, near)
}

// rest passes a second under a roof and by a fire, if that is where a player is.
func rest(s *store.Store, p *store.Player) {
	var place home.Place
	// Most players are under no roof, and need no wider look.
	if s.FirstThing(physics.Circle(p.Body.At, content.PlayerRadius), physics.PieceNonsolid, func(t *store.Thing) bool { return t.Kind().Roof }) != nil {
		place = surroundings(s, p)
	}
	if !place.Restful() {
		p.Resting = 0
		return
	}
	rules, before := &s.Content.Game.Rest, p.Resting
	if p.Resting += clock.Second; p.Resting < rules.Takes {
		return
	}
	p.RestedUntil = max(p.RestedUntil, s.Tick+place.RestLasts(rules))
	if before < rules.Takes {
		progress.Count(p, content.Rested, "")
		s.Cue(cue.Cue{Kind: cue.Rested, At: p.Body.At, Who: p.ID})
		s.Tell(p.ID, view.Feed, text.Say("$msg_rested", text.Number(place.Comfort)))
	}
}
