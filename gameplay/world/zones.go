package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// Sight is the distance from a player, in metres, within which every zone is
// awake and populated.
const Sight = 48

// zone lists what is in one square of the world, each by rising ID.
type zone struct {
	things    []*thing
	loose     []*thing
	creatures []*beast
	tames     []*beast // those of its creatures that have an owner
	threats   []*beast // those that a tame might attack, while it is awake
	dens      []int    // indices into the header's
	// watchers are the players who keep it awake. With none it sleeps.
	watchers  []*player
	populated bool
	// due is when one of its things next needs tending.
	due clock.WorldTime
}

func (w *World) zoneAt(p physics.Vec) *zone { return &w.zones[terrain.ZoneOf(p)] }

// wakeZones finds the zones near players, and the creatures in them.
func (w *World) wakeZones() {
	for _, id := range w.awake {
		z := &w.zones[id]
		z.watchers, z.threats = z.watchers[:0], z.threats[:0]
	}
	w.awake, w.active = w.awake[:0], w.active[:0]
	for _, p := range w.online {
		for id := range terrain.ZonesIn(physics.Around(p.Body.At, Sight)) {
			z := &w.zones[id]
			if len(z.watchers) == 0 {
				w.awake = append(w.awake, id)
			}
			z.watchers = append(z.watchers, p)
		}
	}
	slices.Sort(w.awake)
	for _, id := range w.awake {
		w.populate(id)
		w.active = append(w.active, w.zones[id].creatures...)
	}
	bossAwake := slices.ContainsFunc(w.active, func(b *beast) bool { return b.kind.Boss != nil })
	if bossAwake != w.bossAwake {
		w.bossAwake = bossAwake
		w.globalsRev++
	}
}

// Wake populates the zones around a place, as a player's coming would.
func (w *World) Wake(p physics.Vec) {
	for id := range terrain.ZonesIn(physics.Around(p, Sight)) {
		w.populate(id)
	}
}

func (w *World) populate(id terrain.ZoneID) {
	if w.zones[id].populated || w.lacksBiome(id) {
		return
	}
	w.zones[id].populated = true
	w.head.Populated = append(w.head.Populated, id)
	if !w.head.Spec.Flat {
		w.furnish(worldgen.Wilds(w.content, w.head.Spec.Seed, w.land.Terrain, w.head.Clearings, id))
	}
}

// lacksBiome reports whether some of a zone's ground is of a pack that has gone.
// Its wilds then wait for the pack to return.
func (w *World) lacksBiome(id terrain.ZoneID) bool {
	known, ground := len(w.content.Biomes()), w.land.Terrain[id]
	return len(w.biomes) > known && ground != nil &&
		slices.ContainsFunc(ground[:], func(cell terrain.Cell) bool { return int(cell.Biome) >= known })
}

func (w *World) furnish(placements []worldgen.Placement) {
	for _, p := range placements {
		w.create(entity.Thing{Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size, Label: p.Label, Fixed: p.Fixed})
	}
}

func (w *World) setGround(id terrain.ZoneID, ground *terrain.Ground) {
	w.land.Terrain[id], w.overview = ground, nil
	w.forgetLeeway(id.Rect())
	w.unsaved.grounds = append(w.unsaved.grounds, id)
	w.outbox.Grounds = append(w.outbox.Grounds, id)
}

// tendZones does what has come due in the awake zones.
func (w *World) tendZones() {
	for _, id := range w.awake {
		z := &w.zones[id]
		if w.head.Time >= z.due {
			w.tendThings(z)
		}
		for _, i := range z.dens {
			w.restock(i)
		}
	}
}
