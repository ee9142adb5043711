package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/wilds"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// den is a place where creatures live, and the count of those that do.
type den struct {
	Den    worldgen.Den `cbor:"1,keyasint"`
	Living int          `cbor:"2,keyasint,omitempty"`
	// Due is when it may fill again. It is zero until the den has lost one.
	Due clock.WorldTime `cbor:"3,keyasint,omitempty"`
}

func (w *World) indexDens() {
	for i, d := range w.head.Dens {
		z := w.zoneAt(d.Den.At)
		z.dens = append(z.dens, i)
	}
}

// restock fills a den that is short of creatures, if its time has come.
func (w *World) restock(index int) {
	d := &w.head.Dens[index]
	if d.Living >= d.Den.Count || w.content.Creature(d.Den.Prefab) == nil || !wilds.Refills(d.Due, w.head.Time, w.watched(d.Den.At)) {
		return
	}
	rng := w.stream(entity.ID(index), forSpawning, int64(w.head.Tick))
	for ; d.Living < d.Den.Count; d.Living++ {
		offset := wilds.DenOffset(w.content, rng)
		b := w.spawn(d.Den.Prefab, w.footing(d.Den.At, offset, w.content.Radius(d.Den.Prefab)))
		b.Den, b.Mind.Home, b.Facing = index+1, d.Den.At, offset.Angle()
	}
}

func (w *World) watched(at physics.Vec) bool {
	return slices.ContainsFunc(w.zoneAt(at).watchers, func(p *player) bool { return p.Body.At.Dist(at) < w.content.Game.Wilds.OutOfSight })
}

// leaveDen lets a creature's den replace it in time.
func (w *World) leaveDen(b *beast) {
	if b.Den != 0 {
		d := &w.head.Dens[b.Den-1]
		d.Living--
		d.Due, b.Den = w.head.Time+w.content.Game.Wilds.DenRefills, 0
	}
}

// prowl now and then sends something out of the night toward a player who is
// far from any fire.
func (w *World) prowl(p *player) {
	// Nothing prowls by day, and asking would cost a quiet step the allocation of a stream.
	if w.head.Spec.Flat || !w.head.Time.Night() || !w.every(w.content.Game.Wilds.ProwlEvery, p.ID) {
		return
	}
	rng := w.stream(p.ID, forSpawning, int64(w.head.Tick))
	at := p.Body.At.Add(wilds.ProwlerOffset(w.content, rng))
	prefab := wilds.Prowler(w.content, w.land.Terrain.At(at), w.head.Time, rng)
	if prefab == "" || w.sheltered(p.Body.At) || w.sheltered(at) {
		return
	}
	b := w.spawn(prefab, w.footing(at, physics.Vec{}, w.content.Radius(prefab)))
	b.Prowls, b.Mind.Home = true, p.Body.At
}

func (w *World) sheltered(at physics.Vec) bool {
	shelters := func(t *thing) bool { return wilds.Shelters(w.content, &t.Thing, at) }
	return terrain.Within(w.head.NoBuild, at) ||
		slices.ContainsFunc(w.thingsTouching(physics.Circle(at, content.MaxShelter), physics.Solid|physics.PieceNonsolid), shelters)
}
