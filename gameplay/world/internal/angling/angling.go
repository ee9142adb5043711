// Package angling casts players' lines, has fish bite, and lands them.
package angling

import (
	"math/rand/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/fishing"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// UseRod casts a player's line, or pulls it in with whatever is on it.
func UseRod(s *store.Store, p *store.Player, aim float64) (why text.Message) {
	line := p.Line
	p.Line = fishing.Line{}
	switch {
	case p.Body.Act == entity.Swimming:
		return text.Say("$msg_swimming")
	case !line.Out():
		if !physics.Finite(aim) {
			return text.Say("$refused_number")
		}
		if p.Line, why = fishing.Cast(s.Land, p.Body.At, aim, s.Tick, random(s, p)); why.Empty() {
			s.CueAt(cue.Cast, p.Line.Float)
		}
		return why
	case line.Hooked(s.Tick):
		return land(s, p, line.Float)
	}
	return text.Message{}
}

func land(s *store.Store, p *store.Player, float physics.Vec) text.Message {
	catch := content.Roll(s.Content.Biome(s.Land.Terrain.At(float).Biome).Fish, random(s, p))
	if len(catch) == 0 {
		return text.Say("$msg_fish_got_away")
	}
	s.Source(ledger.Harvest, catch...)
	items.Reap(s, p, catch...)
	progress.Count(p, content.Fished, "")
	s.Cue(cue.Cue{Kind: cue.Catch, At: float, To: p.Body.At, Who: p.ID})
	return text.Message{}
}

// Step passes a tick of a player's line, if it is out.
func Step(s *store.Store, p *store.Player) {
	switch line := p.Line; {
	case !line.Out():
	case !s.Content.Item(p.Held()).Rod || !line.Reaches(p.Body.At):
		p.Line = fishing.Line{}
	case s.Tick == line.Bites:
		s.Cue(cue.Cue{Kind: cue.Bite, At: line.Float, Who: p.ID})
	case line.Missed(s.Tick):
		p.Line = line.Waiting(s.Tick, random(s, p))
	}
}

func random(s *store.Store, p *store.Player) *rand.Rand {
	return s.Random(p.ID, store.ForLoot, int64(s.Tick))
}
