package placement

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/dungeon"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// floorCase cuts a case from a new floor of a dungeon, with some of its locks open.
// Nothing is built below ground, so all that it adds are bodies and other casters' doors.
func (g generator) floorCase(defs *content.Registry, kind *content.DungeonKind) *placementcase.Case {
	floor := dungeon.Generate(defs, kind, terrain.Layer(1+g.IntN(terrain.LayerCount-1)), g.chance(0.3), g.Rand)
	s := placementcase.New(defs, floor.Terrain, floor.Up)
	for i, thing := range floor.Things {
		thing.ID, thing.Open = entity.ID(i+1), defs.KindOf(&thing).Lock != nil && g.chance(0.3)
		s.Things = append(s.Things, thing)
	}
	s.Rules = g.rules()
	s.Face(g.angle())
	if g.chance(0.1) {
		s.Ride(g.kinds.Mount)
	}
	s.Caster.At = g.floorSpot(s)

	area := physics.Around(s.Caster.At, s.Rules.SearchRadius+surroundings)
	s.Things = slices.DeleteFunc(s.Things, func(t entity.Thing) bool { return !area.Overlaps(defs.Outline(&t).Bounds()) })
	for range oneOf(g, 0, 0, 0, 1, 3) {
		if other := s.Search(); other.Found {
			s.Put(entity.Thing{Prefab: townportal.DoorPrefab, At: other.At, Yaw: other.Yaw})
		}
	}
	g.crowd(s)
	return s
}

// floorSpot picks free ground on a floor. Most of a floor is open rooms, which
// prove little, so it is as a rule by a lock, on either side, or by stairs.
func (g generator) floorSpot(s *placementcase.Case) physics.Vec {
	wanted := oneOf(g,
		func(k *content.ThingKind) bool { return k.Lock != nil },
		func(k *content.ThingKind) bool { return k.Lock != nil || k.Stairs != nil },
		func(k *content.ThingKind) bool { return k.Stairs != nil || !k.Wall },
		func(*content.ThingKind) bool { return true },
	)
	marks := slices.DeleteFunc(slices.Clone(s.Things), func(t entity.Thing) bool { return !wanted(s.Content.KindOf(&t)) })
	for {
		if at := g.near(oneOf(g, marks...).At, 5); terrain.Inside(at) && s.Free(physics.Circle(at, s.Caster.Radius)) {
			return at
		}
	}
}
