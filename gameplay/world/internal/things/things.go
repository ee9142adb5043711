// Package things makes and destroys what stands still, and looks after it as time
// passes: regrowth, smelting, and a chest's roll for a tome.
package things

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Create makes a new thing, with its slots and, if nobody built it, its loot.
func Create(s *store.Store, visible entity.Thing) *store.Thing {
	record, kind := worldsave.ThingRecord{Thing: visible}, s.Content.KindOf(&visible)
	record.Lit = record.Lit || kind.Waystone
	if kind.Container != nil {
		record.Slots = make(inventory.Slots, kind.Container.Slots)
	}
	t := s.AddThing(record)
	if kind.Container != nil && visible.Builder == 0 {
		Restock(s, t, 0)
	}
	return t
}

// Restock puts into a container the loot that it has on one occasion.
func Restock(s *store.Store, t *store.Thing, occasion int64) {
	loot := content.Roll(t.Kind().Loot, s.Random(t.ID(), store.ForLoot, occasion))
	s.Source(ledger.ChestLoot, loot...)
	Stow(s, t, loot...)
}

// Destroy takes a thing out of the world, with whatever is still in it. A bed's
// owner loses their claim, and a grave's its marker.
func Destroy(s *store.Store, t *store.Thing) {
	s.RemoveThing(t)
	switch owner := s.EditPlayer(t.Visible().Owner); {
	case owner == nil:
	case owner.Bed == t.ID():
		owner.Bed = 0
	case t.Kind().Grave:
		progress.MarkGraves(s, owner, t.At())
	}
}

// Stow puts stacks into a container, and what does not fit on the ground before it.
func Stow(s *store.Store, t *store.Thing, stacks ...entity.Stack) {
	for _, stack := range stacks {
		loose.Drop(s, s.EditSlots(t.ID()).Add(s.Content, stack), t.At().Add(t.Visible().Front()), 0)
	}
}

// Spend marks something as spent until it regrows.
func Spend(s *store.Store, t *store.Thing) {
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Spent, r.Damage, r.Due = true, 0, s.Time+t.Kind().Regrows })
}

// Exhaust marks something as picked, felled or mined, and returns what it gave.
func Exhaust(s *store.Store, t *store.Thing) []entity.Stack {
	Spend(s, t)
	loot := content.Roll(t.Kind().Loot, s.Random(t.ID(), store.ForLoot, int64(s.Tick)))
	s.Source(ledger.Harvest, loot...)
	return loot
}

// Damage takes from a thing's health, and reports whether none is left.
func Damage(s *store.Store, t *store.Thing, damage float64) (broken bool) {
	s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Damage += damage })
	return t.Visible().Damage >= t.Kind().Health
}

// SetLit lights a portal, smelter or trough, or puts it out.
func SetLit(s *store.Store, t *store.Thing, lit bool) {
	if t.Visible().Lit != lit {
		s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Lit = lit })
	}
}
