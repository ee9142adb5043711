// Package dungeons digs a dungeon when it is first entered, takes players and their animals
// up and down its stairs, opens its locks, and fills it again. None of that is done by the tick.
package dungeons

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/dungeon"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// TakeStairs takes a player to the floor that some stairs lead to, with what they ride or
// pull and the tames that follow them. It is no portal: all cargo passes, and no bond is asked for.
func TakeStairs(s *store.Store, p *store.Player, stairs *store.Thing) text.Message {
	kind := dungeon.KindAt(s.Content, s.Dungeons, stairs.Visible())
	in, depth := s.Dungeons.Locate(stairs.At())
	if in == nil {
		if in = enter(s, kind, stairs); in == nil {
			return text.Say("$msg_caved_in")
		}
	}
	in.Visited = s.Time
	party := dungeon.Party(s.Content, s.Rules.Travel, p.ID, p.Body.At, s.ActorsNear(p.Body.At, s.Rules.Travel.Radius))
	from, landing := p.Body.At, landingBeyond(s, in, depth, stairs.Kind().Stairs.Up)
	if !bodies.Arrive(s, p, landing, p.Drives != nil && p.Drives.Kind.Boat == nil) {
		return text.Say("$msg_no_landing")
	}
	for _, animal := range party {
		follow(s, p, kind, s.EditCreature(animal.ID), animal.At)
	}
	s.CueAt(cue.Stairs, from)
	s.Cue(cue.Cue{Kind: cue.Stairs, At: p.Body.At, Who: p.ID})
	if floor := dungeon.Whereabouts(s.Content, s.Dungeons, p.Body.At); !floor.Empty() {
		s.Tell(p.ID, view.Banner, floor)
	}
	if !stairs.Kind().Stairs.Up {
		progress.Count(p, content.Descended, stairs.Visible().Prefab)
	}
	return text.Message{}
}

// enter returns the dungeon under an entrance, newly dug or filled again if it is time, or nil if the world has no floors left.
func enter(s *store.Store, kind *content.DungeonKind, entrance *store.Thing) *terrain.Dungeon {
	d := s.Dungeons.Under(entrance.At())
	switch {
	case d == nil:
		return dig(s, kind, entrance)
	case s.Time >= d.Visited+kind.Refills && !inUse(s, d):
		fill(s, d)
	}
	return d
}

// landingBeyond returns the front of the stairs at the other end of those on a floor, which for the surface is 0.
func landingBeyond(s *store.Store, d *terrain.Dungeon, depth int, up bool) travel.Landing {
	at := d.Entrance
	switch {
	case depth == 0 || !up:
		at = d.Floors[depth].Up
	case depth > 1:
		at = d.Floors[depth-2].Down
	}
	if stairs := s.FirstThing(physics.Circle(at, 0.1), store.AnyLayer, func(t *store.Thing) bool { return t.Kind().Stairs != nil }); stairs != nil {
		return spots.FrontOf(stairs)
	}
	return travel.Landing{At: at}
}

// follow brings an animal after its owner, with the cart that it hauls, or has it wait where it was.
func follow(s *store.Store, p *store.Player, kind *content.DungeonKind, animal *store.Creature, from physics.Vec) {
	stays := dungeon.MayPass(s.Content, kind, s.Profile(animal.Ref()))
	if stays.Empty() && animal.Driver == nil {
		stays = bodies.SetDownBy(s, p, animal)
	}
	if !stays.Empty() {
		bodies.Halt(animal)
		s.Tell(p.ID, view.Refusal, stays)
		return
	}
	for _, near := range s.CreaturesNear(from, 2*creature.HitchRange, nil) {
		if cart := s.Profile(near); cart.Hauler == animal.ID && dungeon.MayPass(s.Content, kind, cart).Empty() {
			s.MoveCreature(s.Edit(near), animal.At)
		}
	}
}
