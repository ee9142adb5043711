package dungeons

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
)

// inUse reports whether a dungeon holds anything that its locks must not shut in again: a player,
// online or not, a grave, a town door, a cart, or an animal that has a keeper.
func inUse(s *store.Store, d *terrain.Dungeon) bool {
	for z := range zonesOf(s, d) {
		if slices.ContainsFunc(z.Things, func(t *store.Thing) bool { return t.Kind().Grave || t.Kind().TownDoor }) ||
			slices.ContainsFunc(z.Creatures, func(c store.Resident) bool { return c.Kind().Vehicle() || c.Allegiance().Keeper != 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(s.AllPlayers(), func(p store.PlayerRef) bool { return d.Depth(p.Motion().Body.At) > 0 })
}

// fill makes a dungeon as it was when new. What lies on its ground or is left in its chests stays.
func fill(s *store.Store, d *terrain.Dungeon) {
	all := thingsIn(s, d)
	broods := broodsOf(s, all)
	for z := range zonesOf(s, d) {
		for _, c := range slices.Backward(z.Creatures) {
			if kind := c.Kind(); broods[kind] || kind.Nature == content.Hostile && kind.Boss == nil {
				spawning.Despawn(s, s.Edit(c.CreatureRef))
			}
		}
	}
	for _, t := range all {
		switch was := t.Visible(); {
		case was.Spent || was.Damage > 0 || t.Kind().Lock != nil:
			s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Spent, r.Due, r.Damage, r.Open, r.Lit = false, 0, 0, false, false })
			bodies.ClearOf(s, t)
		case t.Kind().Container != nil && t.Slots().Empty():
			things.Restock(s, t, int64(s.Tick))
		}
	}
	for _, t := range all {
		rouse(s, t)
	}
}

// broodsOf returns the kinds of creature that the lairs among some things bring out.
func broodsOf(s *store.Store, all []*store.Thing) map[*content.CreatureKind]bool {
	kinds := map[*content.CreatureKind]bool{}
	for _, t := range all {
		for _, brood := range t.Kind().Lair {
			kinds[s.Content.Creature(brood.Creature)] = true
		}
	}
	return kinds
}

// rouse brings out the brood of a thing that is a lair.
func rouse(s *store.Store, t *store.Thing) {
	lair := t.Kind().Lair
	if len(lair) == 0 {
		return
	}
	random := s.Random(t.ID(), store.ForSpawning, int64(s.Tick))
	brood := lair[random.IntN(len(lair))]
	for i := range content.DrawCount(brood.Count, random) {
		const goldenAngle = 2.4
		way := t.Visible().Front().Rotate(goldenAngle * float64(i))
		spawning.Spawn(s, brood.Creature, t.At().Add(way.Scale(content.TileSize/2)), way).Facing = way.Angle()
	}
}
