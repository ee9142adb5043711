package worldgen

import (
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func (w *world) thingsAreKnownDryAndApart(t *testing.T) {
	var found []physics.Collider
	for i, p := range w.all {
		outline := p.outline(w.content)
		if _, ok := w.content.Thing(p.Prefab); !ok || p.At != snapped(p.At) {
			t.Fatalf("%+v is unknown or off the precision", p)
		}
		if !w.Terrain.Dry(p.At, outline.Radius+outline.Half.Len()) {
			t.Errorf("%+v stands in water", p)
		}
		found = w.space.Overlap(outline, ^physics.Layer(0), found[:0])
		for _, c := range found {
			if other := w.all[c.Owner-1]; int(c.Owner-1) != i && !w.standsOn(p, other) && !w.standsOn(other, p) {
				t.Errorf("%+v overlaps %+v", p, other)
			}
		}
	}
}

func (w *world) standsOn(p, floor Placement) bool {
	kind, _ := w.content.Thing(p.Prefab)
	return floor.Prefab == "wood_floor" && kind.Container != nil
}

// wildsShutNoWay checks that each wild solid has a passage all around it, on dry
// land. Only the cliffs of one ridge may stand closer, and only in a chain.
func (w *world) wildsShutNoWay(t *testing.T) {
	var found []physics.Collider
	perZone := map[terrain.ZoneID]int{}
	for i, p := range w.wilds {
		if perZone[terrain.ZoneOf(p.At)]++; perZone[terrain.ZoneOf(p.At)] > 350 {
			t.Fatalf("the zone of %v is too full to stream", p.At)
		}
		if !p.solid(w.content) {
			continue
		}
		radius := p.outline(w.content).Radius
		if !w.Terrain.Dry(p.At, radius+2*content.PlayerRadius) || !w.isCliff(p) && radius > content.MaxWildRadius {
			t.Errorf("%+v is too big, or too near the water", p)
		}
		found = w.space.Overlap(physics.Circle(p.At, radius+passage), physics.Solid, found[:0])
		for _, c := range found {
			j := int(c.Owner) - 1 - len(w.Things)
			if chained := w.isCliff(p) && w.isCliff(w.all[c.Owner-1]) && len(found) <= 3; j != i && !chained {
				t.Errorf("no way between %+v and %+v", p, w.all[c.Owner-1])
			}
		}
	}
}

func (w *world) isCliff(p Placement) bool {
	return p.Prefab == w.content.Biome(w.Terrain.At(p.At).Biome).Cliffs
}

func BenchmarkWilds(b *testing.B) {
	island := Generate(contenttest.Base(), 1)
	for b.Loop() {
		Wilds(contenttest.Base(), 1, island.Terrain, island.Clearings, terrain.ZoneOf(island.landmark("ElderArena")))
	}
}
