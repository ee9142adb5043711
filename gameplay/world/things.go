package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/physics"
)

// ThingRecord is a thing, with what only the host knows of it.
type ThingRecord struct {
	entity.Thing
	Slots inventory.Slots `cbor:"64,keyasint,omitempty"`
	// Rolled is set once a chest has had its roll for a tome.
	Rolled bool `cbor:"65,keyasint,omitempty"`
	// Due is when it grows back or smelts its next bar.
	Due clock.WorldTime `cbor:"66,keyasint,omitempty"`
	// Expires is when a loose stack goes, or inventory.Never.
	Expires clock.WorldTime `cbor:"80,keyasint,omitempty"`
	// Paid is what a bond stone cost.
	Paid []entity.Stack `cbor:"67,keyasint,omitempty"`
	// Tagged is an ID that was drawn when a wood portal got its tag, so that tags
	// have an order. A portal without one counts as tagged when it was built.
	Tagged entity.ID `cbor:"72,keyasint,omitempty"`
}

type thing struct {
	ThingRecord
	colliders []physics.Handle
	kind      *content.ThingKind
	unsaved   bool
}

// derived reports whether the thing comes from a caster's record, and so is
// never saved by itself.
func (t *thing) derived() bool { return t.kind.TownDoor || t.kind.ReturnField }

// create makes a new thing, with its slots and, if nobody built it, its loot.
func (w *World) create(look entity.Thing) *thing {
	look.ID = w.newID()
	kind := w.content.KindOf(&look)
	t := w.install(ThingRecord{Thing: look})
	if kind.Container != nil {
		t.Slots = make(inventory.Slots, kind.Container.Slots)
		if look.Builder == 0 {
			w.stow(t, content.Roll(kind.Loot, w.stream(t.ID, forLoot, 0))...)
		}
	}
	w.changed(t)
	if t.kind.TaggedPortal {
		w.linkPortals()
	}
	return t
}

// install puts a record into every index, and tells nobody.
func (w *World) install(record ThingRecord) *thing {
	t := &thing{ThingRecord: record, kind: w.content.KindOf(&record.Thing)}
	w.things[t.ID] = t
	w.list(t, add)
	w.reshape(t)
	return t
}

// list adds a thing to the lists that it belongs on, or takes it off them.
func (w *World) list(t *thing, edit func(*[]*thing, *thing)) {
	z := w.zoneAt(t.At)
	edit(&z.things, t)
	switch {
	case t.kind.Loose:
		edit(&z.loose, t)
	case t.kind.TaggedPortal:
		edit(&w.portals, t)
	case t.kind.BondStone:
		edit(&w.stones, t)
	}
}

// reshape makes a thing's colliders agree with its state.
func (w *World) reshape(t *thing) {
	w.unshape(t)
	var room [3]physics.Collider
	for _, collider := range w.content.Colliders(room[:0], &t.Thing) {
		t.colliders = append(t.colliders, w.land.Space.Insert(collider))
		if collider.Layer&physics.Solid != 0 {
			w.forgetLeeway(collider.Shape.Bounds())
		}
	}
}

func (w *World) unshape(t *thing) {
	for _, handle := range t.colliders {
		w.land.Space.Remove(handle)
	}
	t.colliders = t.colliders[:0]
}

// changed has a thing sent to those who see it, saved, and looked at by its zone.
func (w *World) changed(t *thing) {
	w.outbox.Things = append(w.outbox.Things, t.Thing)
	w.keep(t)
	if len(t.Slots) > 0 || t.Spent {
		w.zoneAt(t.At).due = 0
	}
}

// keep has a thing saved.
func (w *World) keep(t *thing) {
	if !t.unsaved && !t.derived() {
		t.unsaved = true
		w.unsaved.things = append(w.unsaved.things, t)
	}
}

// destroy takes a thing out of the world, with whatever is still in it.
func (w *World) destroy(t *thing) {
	delete(w.things, t.ID)
	w.list(t, remove)
	w.unshape(t)
	w.outbox.forget(t)
	if !t.derived() {
		w.unsaved.gone = append(w.unsaved.gone, t.ID)
	}
	switch owner := w.players[t.Owner]; {
	case t.kind.TaggedPortal:
		w.linkPortals()
	case t.kind.Bed && owner != nil:
		owner.Bed = 0
		w.keepPlayer(owner)
	case t.kind.Grave && owner != nil:
		w.markGraves(owner, t.At)
	}
}

// thingsTouching returns the things whose colliders touch a shape, by rising ID.
// The slice is valid until the next call.
func (w *World) thingsTouching(shape physics.Shape, mask physics.Layer) []*thing {
	s := &w.scratch
	s.colliders, s.things = w.land.Space.Overlap(shape, mask, s.colliders[:0]), s.things[:0]
	for _, collider := range s.colliders {
		add(&s.things, w.things[entity.ID(collider.Owner)])
	}
	return s.things
}

// anyLayer is the mask that every collider is in.
const anyLayer = ^physics.Layer(0)

// reachable returns the things that a player can use, by rising ID.
func (w *World) reachable(p *player, mask physics.Layer) []*thing {
	around := physics.Circle(p.Body.At, content.Reach+p.radius())
	return slices.DeleteFunc(slices.Clone(w.thingsTouching(around, mask)), func(t *thing) bool { return !w.reaches(p, t.ID) })
}

// stow puts stacks into a container, and what does not fit on the ground before it.
func (w *World) stow(t *thing, stacks ...entity.Stack) {
	for _, stack := range stacks {
		w.scatter(t.Slots.Add(w.content, stack), t.At.Add(t.Front()), 0)
	}
	w.keep(t)
}
