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
	layer, depth := terrain.Layer(1+g.IntN(terrain.LayerCount-1)), dungeon.Lower
	if g.chance(0.3) {
		depth = dungeon.Lowest
	}
	floor := dungeon.Generate(defs, kind, layer, depth, g.Rand)
	c := placementcase.New(defs, floor.Terrain, floor.Up)
	for i, thing := range floor.Things {
		thing.ID, thing.Open = entity.ID(i+1), defs.KindOf(&thing).Lock != nil && g.chance(0.3)
		c.Things = append(c.Things, thing)
	}
	c.Rules = g.rules()
	c.Face(g.angle())
	if g.chance(0.1) {
		c.Ride(g.kinds.Mount)
	}
	c.Caster.At = g.floorSpot(c)

	area := physics.Around(c.Caster.At, c.Rules.SearchRadius+surroundings)
	c.Things = slices.DeleteFunc(c.Things, func(t entity.Thing) bool { return !area.Overlaps(defs.Outline(&t).Bounds()) })
	for range oneOf(g, 0, 0, 0, 1, 3) {
		if other := c.Search(); other.Found {
			c.Put(entity.Thing{Prefab: townportal.DoorPrefab, At: other.At, Yaw: other.Yaw})
		}
	}
	g.crowd(c)
	return c
}

// floorSpot picks free ground on a floor. Most of a floor is open rooms, which
// prove little, so it is as a rule by a lock, on either side, or by stairs.
func (g generator) floorSpot(c *placementcase.Case) physics.Vec {
	wanted := oneOf(g,
		func(k *content.ThingKind) bool { return k.Lock != nil },
		func(k *content.ThingKind) bool { return k.Lock != nil || k.Stairs != nil },
		func(k *content.ThingKind) bool { return k.Stairs != nil || !k.Wall },
		func(*content.ThingKind) bool { return true },
	)
	marks := slices.DeleteFunc(slices.Clone(c.Things), func(t entity.Thing) bool { return !wanted(c.Content.KindOf(&t)) })
	for {
		if at := g.near(oneOf(g, marks...).At, 5); terrain.Inside(at) && c.Free(physics.Circle(at, c.Caster.Radius)) {
			return at
		}
	}
}
