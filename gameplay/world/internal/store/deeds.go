package store

import (
	"slices"

	"hearthbond/gameplay/entity"
)

// Deed is what a player did to a piece that another built.
type Deed struct {
	Kind  DeedKind
	By    entity.ID
	Thing entity.Thing
	// Stacks are what was taken, or what the dismantled piece held.
	Stacks []entity.Stack
}

// DeedKind is the word for a deed in the audit log.
type DeedKind string

// The kinds of deed.
const (
	Took       DeedKind = "took"
	Dismantled DeedKind = "dismantled"
)

// BuiltByAnother reports whether the thing is the work of a player, but not of this one.
func (t *Thing) BuiltByAnother(player entity.ID) bool {
	return t.record.Builder != 0 && t.record.Builder != player
}

// NoteDeed reports what a player did to a thing, if another built it.
func (s *Store) NoteDeed(p *Player, kind DeedKind, t *Thing, stacks ...entity.Stack) {
	if t.BuiltByAnother(p.ID) {
		s.Changes.Deeds = append(s.Changes.Deeds, Deed{kind, p.ID, t.record.Thing, slices.Clone(stacks)})
	}
}
