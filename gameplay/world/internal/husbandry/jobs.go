package husbandry

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/physics"
)

// yield passes a second of a tame's yielding, and has it give up what it can.
func yield(s *store.Store, c *store.Creature) {
	produces, produce := c.Kind.Produces, &c.Taming.Produce
	if produces == nil {
		return
	}
	produce.Piles = slices.DeleteFunc(produce.Piles, func(id entity.ID) bool {
		pile := s.Thing(id)
		return pile == nil || pile.At().Dist(c.At) > creature.PileRange
	})
	if creature.HasWater(produces, s.Land.Terrain.At(c.At)) {
		c.Taming.Grow(produces, c.Stars)
	}
	if produce.Carried == 0 || !s.Every(creature.CourtEvery, c.ID) || !c.Free() || c.Taming.Follows() || s.Land.Terrain.At(c.At).Wet() {
		return
	}
	goods := produces.Yields(1)
	switch basket := basketFor(s, c, goods); {
	case basket != nil:
		things.Stow(s, basket, goods)
	case produces.Tool == "":
		produce.Piles = append(produce.Piles, loose.Drop(s, goods, c.At, 0))
	default:
		return
	}
	s.Source(ledger.Produce, goods)
	produce.Carried--
}

// basketFor returns a basket with room for the goods of a tame at work, and with the tool that they take, or nil.
func basketFor(s *store.Store, c *store.Creature, goods entity.Stack) *store.Thing {
	if c.Taming.Order != entity.Work {
		return nil
	}
	tool := c.Kind.Produces.Tool
	return s.FirstThing(physics.Circle(c.At, creature.BasketRange), physics.Piece, func(t *store.Thing) bool {
		if !t.Kind().Basket {
			return false
		}
		slots := t.Slots().Clone()
		return slots.HasRoomFor(s.Content, goods) && (tool == "" || slots.Count(tool) > 0)
	})
}

// Harvest gives a player all the yields that a tame carries.
func Harvest(s *store.Store, p *store.Player, c *store.Creature) {
	goods := c.Kind.Produces.Yields(c.Taming.Produce.Carried)
	c.Taming.Produce.Carried = 0
	s.Source(ledger.Produce, goods)
	items.Give(s, p, goods)
	progress.Count(p, content.Tended, c.Prefab)
}

// dig has a follower root up what lies buried in its zone, if that is near and has never been found.
func dig(s *store.Store, c *store.Creature) {
	digs, zone := c.Kind.Digs, terrain.ZoneOf(c.At)
	if digs == nil || !c.Taming.Follows() || !c.Free() || !c.Mind.Calm() || !zone.OnSurface() {
		return
	}
	draws := s.Draws(entity.ID(zone), store.ForDigging)
	find := entity.Thing{Prefab: digs.Finds, At: zone.Rect().Min.Add(physics.V(draws[0], draws[1]).Scale(terrain.ZoneSize))}
	if draws[2] >= digs.Chance || find.At.Dist(c.At) > digs.Smells {
		return
	}
	ground := physics.Circle(find.At, 1)
	if s.Land.Terrain.Dry(find.At, ground.Radius) && !s.Land.Space.Touches(ground, store.AnyLayer) &&
		!slices.ContainsFunc(s.Zone(zone).Things, func(t *store.Thing) bool { return t.At() == find.At }) && len(s.ActorsNear(find.At, ground.Radius)) == 0 {
		things.Create(s, find)
		s.CueOn(cue.Voice, c)
		s.CueAt(cue.Build, find.At)
		s.Tell(c.Taming.Keeper, view.Feed, text.Say("$msg_dug", c.Called(), text.Name(find.Prefab)))
	}
}
