package loading

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// settleHerds gives an island the herds of each kind that it needs and has none of, as after
// a new release or pack: where a new world of its seed has them, unless somebody has built near.
func (l *loader) settleHerds() {
	const keepAway = 30 // metres
	s, lacking := l.s, map[entity.Prefab]bool{}
	for _, spawn := range s.Content.Spawns() {
		if spawn.Creature != "" && spawn.Needed > 0 && !slices.ContainsFunc(s.Dens, func(d worldsave.DenRecord) bool { return d.Den.Prefab == spawn.Creature }) {
			lacking[spawn.Creature] = true
		}
	}
	if s.Spec.Flat || len(lacking) == 0 {
		return
	}
	island := worldgen.Generate(s.Content, s.Spec.Seed)
	for _, den := range island.Dens {
		ground := s.Land.Terrain.At(den.At)
		built := s.FirstThing(physics.Circle(den.At, keepAway), store.AnyLayer, func(t *store.Thing) bool { return t.Visible().Builder != 0 })
		if lacking[den.Prefab] && !ground.Wet() && ground.Biome == island.Terrain.At(den.At).Biome && built == nil {
			s.AddDen(worldsave.DenRecord{Den: den})
		}
	}
}
