package dungeons

import (
	"iter"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/dungeon"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
)

// dig makes the floors under an entrance, and fills them. It returns nil if too few layers are free.
func dig(s *store.Store, kind *content.DungeonKind, entrance *store.Thing) *terrain.Dungeon {
	// The place, unlike an ID, is the same in every world of a seed.
	place := entrance.At()
	random := s.Random(entity.ID(terrain.ZoneOf(place)), store.ForDungeon, int64(place.X)<<16+int64(place.Y))
	free, floors := freeLayers(s), content.DrawCount(kind.Floors, random)
	if len(free) < floors {
		return nil
	}
	d := terrain.Dungeon{Kind: kind.ID, Entrance: place}
	for i, layer := range free[:floors] {
		floor := dungeon.Generate(s.Content, kind, layer, dungeon.DepthOf(i+1, floors), random)
		for zone := range terrain.ZonesIn(layer.Bounds()) {
			s.SetGround(zone, floor.Terrain[zone])
			if !s.Zone(zone).Populated {
				s.MarkPopulated(zone)
			}
		}
		for _, thing := range floor.Things {
			things.Create(s, thing)
		}
		d.Floors = append(d.Floors, floor.Floor)
	}
	added := s.AddDungeon(d)
	for _, t := range thingsIn(s, added) {
		rouse(s, t)
	}
	return added
}

// freeLayers lists the layers that have no ground.
func freeLayers(s *store.Store) (free []terrain.Layer) {
	for layer := terrain.Surface + 1; layer < terrain.LayerCount; layer++ {
		if s.Land.Terrain[terrain.ZoneOf(layer.Bounds().Min)] == nil {
			free = append(free, layer)
		}
	}
	return free
}

// zonesOf yields the zones of all of a dungeon's floors.
func zonesOf(s *store.Store, d *terrain.Dungeon) iter.Seq[*store.Zone] {
	return func(yield func(*store.Zone) bool) {
		for _, floor := range d.Floors {
			for id := range terrain.ZonesIn(floor.Layer.Bounds()) {
				if !yield(s.Zone(id)) {
					return
				}
			}
		}
	}
}

func thingsIn(s *store.Store, d *terrain.Dungeon) (all []*store.Thing) {
	for z := range zonesOf(s, d) {
		all = append(all, z.Things...)
	}
	return all
}
