package store

import (
	"iter"
	"maps"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Thing is a read-only handle on something that stands still.
type Thing struct {
	record            worldsave.ThingRecord
	kind              *content.ThingKind
	colliders         []physics.Handle
	unsaved, unhashed bool
	hash              uint64
}

// ID returns the thing's ID.
func (t *Thing) ID() entity.ID { return t.record.ID }

// At returns its place.
func (t *Thing) At() physics.Vec { return t.record.At }

// Kind returns its definition.
func (t *Thing) Kind() *content.ThingKind { return t.kind }

// Visible returns a copy of what anyone who comes near can see of it, which is
// what the rule sets take.
func (t *Thing) Visible() *entity.Thing { return new(t.record.Thing) }

// Slots returns what it holds.
func (t *Thing) Slots() ReadOnlySlots { return ReadOnlySlots{t.record.Slots} }

// Record returns a copy of its whole record.
func (t *Thing) Record() worldsave.ThingRecord {
	r := t.record
	r.Slots, r.Hidden, r.Paid = slices.Clone(r.Slots), slices.Clone(r.Hidden), slices.Clone(r.Paid)
	return r
}

// Due returns when it grows back, smelts its next bar or yields, or zero.
func (t *Thing) Due() clock.WorldTime { return t.record.Due }

// Expires returns when a loose stack goes, or inventory.Never.
func (t *Thing) Expires() clock.WorldTime { return t.record.Expires }

// Rolled reports whether a chest has had its roll for a tome.
func (t *Thing) Rolled() bool { return t.record.Rolled }

// Derived reports whether it comes from a caster's record, and so is never saved by itself.
func (t *Thing) Derived() bool { return t.kind.TownDoor || t.kind.ReturnField }

// Thing returns the thing with an ID, or nil.
func (s *Store) Thing(id entity.ID) *Thing {
	if id == 0 { // as it mostly is, and the map is too large for the processor's cache
		return nil
	}
	return s.things[id]
}

// VisibleThing is [Thing.Visible] of a thing that exists.
func (s *Store) VisibleThing(id entity.ID) *entity.Thing { return s.things[id].Visible() }

// Waystones lists the portals that each lead to all the others.
func (s *Store) Waystones() []*Thing { return s.waystones }

// WithLore lists the things that have lore, oldest first.
func (s *Store) WithLore() []*Thing { return s.withLore }

// AllThings yields every thing, zone by zone.
func (s *Store) AllThings() iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		for i := range s.zones {
			for _, t := range s.zones[i].Things {
				if !yield(t) {
					return
				}
			}
		}
	}
}

// BondStones lists the bond stones.
func (s *Store) BondStones() []*Thing { return s.bondStones }

// AddThing puts a new thing in the world. One with no ID gets a new one.
func (s *Store) AddThing(record worldsave.ThingRecord) *Thing {
	if record.ID == 0 {
		record.ID = s.NewID()
	}
	t := s.RestoreThing(record)
	s.Changes.Things = append(s.Changes.Things, record.Thing)
	s.thingChanged(t)
	return t
}

// RestoreThing is AddThing for a record that is in the save already.
func (s *Store) RestoreThing(record worldsave.ThingRecord) *Thing {
	t := &Thing{record: record, kind: s.Content.KindOf(&record.Thing)}
	s.things[record.ID] = t
	s.hashes.noteThing(t)
	s.listThing(t, true)
	s.setColliders(t)
	return t
}

// UpdateThing is the way to change a thing, in all but its ID, prefab and place. The
// thing is saved, and its colliders and the clients who see it follow the change.
// Nothing may add or remove a thing inside change.
func (s *Store) UpdateThing(t *Thing, change func(*worldsave.ThingRecord)) {
	before, after := t.record.Thing, &t.record.Thing
	change(&t.record)
	s.thingChanged(t)
	if before == *after {
		return
	}
	s.Changes.Things = append(s.Changes.Things, *after)
	t.kind = s.Content.KindOf(after)
	var was, is [3]physics.Collider
	if !slices.Equal(s.Content.Colliders(was[:0], &before), s.Content.Colliders(is[:0], after)) {
		s.setColliders(t)
	}
	if t.kind.Waystone {
		s.globalsRevision++
	}
	if t.kind.TaggedPortal && before.Label != after.Label {
		s.portalLinks = nil
	}
}

// thingChanged has a thing saved, and looked at by its zone's upkeep.
func (s *Store) thingChanged(t *Thing) {
	s.hashes.noteThing(t)
	if !t.unsaved && !t.Derived() {
		t.unsaved = true
		s.unsaved.things = append(s.unsaved.things, t)
	}
	if t.holdsItems() {
		s.Changes.Holders = append(s.Changes.Holders, t.ID())
	}
	if len(t.record.Slots) > 0 || t.record.Spent || t.kind.Produces != nil || t.kind.Trader != nil {
		s.ZoneAt(t.At()).UpkeepDue = 0
	}
}

// RemoveThing takes a thing out of the world, with whatever is still in its slots.
func (s *Store) RemoveThing(t *Thing) {
	id := t.ID()
	delete(s.things, id)
	s.hashes.noteThing(t)
	s.listThing(t, false)
	s.removeColliders(t)
	s.dropHidden(t.record.Hidden, t.At())
	s.Changes.Things = slices.DeleteFunc(s.Changes.Things, func(sent entity.Thing) bool { return sent.ID == id })
	s.Changes.Gone = append(s.Changes.Gone, Removal{id, terrain.ZoneOf(t.At())})
	if !t.Derived() {
		s.unsaved.gone = append(s.unsaved.gone, id)
	}
}

func (s *Store) listThing(t *Thing, listed bool) {
	z := s.ZoneAt(t.At())
	setListed(&z.Things, t, listed)
	if t.kind.Trap != nil {
		setListed(&z.Traps, t, listed)
	}
	if t.kind.Trough {
		setListed(&z.Troughs, t, listed)
	}
	if len(t.kind.Lore) > 0 {
		setListed(&s.withLore, t, listed)
	}
	switch {
	case t.kind.Loose:
		setListed(&z.Loose, t, listed)
	case t.kind.Bell:
		setListed(&z.Bells, t, listed)
	case t.kind.TaggedPortal:
		setListed(&s.portals, t, listed)
		s.portalLinks = nil
	case t.kind.Waystone:
		setListed(&s.waystones, t, listed)
		s.globalsRevision++
	case t.kind.BondStone:
		setListed(&s.bondStones, t, listed)
	}
}

func (s *Store) setColliders(t *Thing) {
	s.removeColliders(t)
	var room [3]physics.Collider
	for _, collider := range s.Content.Colliders(room[:0], &t.record.Thing) {
		t.colliders = append(t.colliders, s.Land.Space.Insert(collider))
		if collider.Layer&physics.Solid != 0 {
			s.forgetOpenGround(collider.Shape.Bounds())
		}
	}
}

func (s *Store) removeColliders(t *Thing) {
	for _, handle := range t.colliders {
		s.Land.Space.Remove(handle)
	}
	t.colliders = t.colliders[:0]
}

// WoodPortals lists the portals that pair by their tags.
func (s *Store) WoodPortals() []*Thing { return s.portals }

// PortalLinks returns each wood portal's partner. It is nil if one has been added,
// removed or retagged since SetPortalLinks.
func (s *Store) PortalLinks() map[entity.ID]entity.ID { return s.portalLinks }

// SetPortalLinks records each wood portal's partner.
func (s *Store) SetPortalLinks(links map[entity.ID]entity.ID) {
	s.portalLinks = map[entity.ID]entity.ID{}
	maps.Copy(s.portalLinks, links)
	s.globalsRevision++
}
