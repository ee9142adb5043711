package world

import (
	"math"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/crafting"
	"hearthbond/gameplay/internal/wilds"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// tendThings goes through a zone's things, and notes when it must next do so.
func (w *World) tendThings(z *zone) {
	due := clock.WorldTime(math.MaxInt64)
	// Tending may add things to the zone.
	w.scratch.tended = append(w.scratch.tended[:0], z.things...)
	for _, t := range w.scratch.tended {
		switch {
		case t.Spent:
			w.regrow(t)
		case t.kind.Smelter != nil:
			w.smelt(t)
		case t.kind.Trough:
			w.light(t, !t.Slots.Empty())
		case t.kind.Container != nil && !t.kind.Grave:
			w.rollForTome(t)
		}
		if t.Due != 0 {
			due = min(due, t.Due)
		}
	}
	z.due = due
}

func (w *World) light(t *thing, lit bool) {
	if t.Lit != lit {
		t.Lit = lit
		w.changed(t)
	}
}

// exhaust marks something as picked, felled or mined, and returns what it gave.
func (w *World) exhaust(t *thing) []entity.Stack {
	kind := w.content.KindOf(&t.Thing)
	t.Spent, t.Damage, t.Due = true, 0, w.head.Time+kind.Regrows
	w.reshape(t)
	w.changed(t)
	return content.Roll(kind.Loot, w.stream(t.ID, forLoot, int64(w.head.Tick)))
}

func (w *World) regrow(t *thing) {
	if w.head.Time < t.Due {
		return
	}
	if !wilds.Regrows(w.content.KindOf(&t.Thing), w.taken(wilds.Clearance(w.content, &t.Thing))) {
		t.Due = w.head.Time + w.content.Game.Wilds.RegrowRetry
		w.keep(t)
		return
	}
	t.Spent, t.Due = false, 0
	w.reshape(t)
	w.changed(t)
}

// taken reports whether a piece or a body is on a disc of ground.
func (w *World) taken(around physics.Shape) bool {
	return w.land.Space.Touches(around, physics.Piece|physics.Wall|physics.PieceNonsolid) ||
		len(w.actorsNear(around.Center, around.Radius)) > 0
}

// smelt makes every bar that has come due, however long the zone slept.
func (w *World) smelt(t *thing) {
	if due := crafting.Smelt(w.content, t.kind.Smelter, t.Slots, t.Due, w.head.Time); due != t.Due {
		t.Due = due
		w.keep(t)
	}
	w.light(t, t.Due != 0)
}

func (w *World) rollForTome(t *thing) {
	portal := w.rules.Portal
	if portal.LogChestPrefabs && !w.containers[t.Prefab] {
		w.containers[t.Prefab] = true
		w.log.Info("container seen", "prefab", t.Prefab)
	}
	if t.Rolled || !portal.Rolls(&t.Thing, w.biomes[w.land.Terrain.At(t.At).Biome]) {
		return
	}
	t.Rolled = true
	w.keep(t)
	if portal.HoldsTome(w.stream(t.ID, forTome, 0)) {
		w.stow(t, entity.Stack{Item: townportal.MysteriousTome, Count: 1})
	}
}
