// Package estates passes on the animals and pieces of a player who is not coming back.
package estates

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world/internal/beds"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// HandOver makes a player's animals, pieces and graves another's. Their bed is left for anyone to claim.
func HandOver(s *store.Store, from, to *store.Player) {
	for _, c := range animalsOf(s, from) {
		husbandry.HandOver(s, s.Edit(c), to.ID)
	}
	vacateBed(s, from)
	for _, t := range thingsOf(s, from.ID) {
		s.UpdateThing(t, func(r *worldsave.ThingRecord) {
			if r.Builder == from.ID {
				r.Builder = to.ID
			}
			if r.Owner == from.ID {
				r.Owner = to.ID
			}
		})
		if t.Kind().Grave {
			progress.MarkGraves(s, from, t.At())
			progress.MarkGraves(s, to, t.At())
		}
	}
}

// Release sets a player's animals free, and opens their chests, doors, waystones and bed to all.
// They stay the builder, since a piece with none counts as part of the land.
func Release(s *store.Store, p *store.Player) {
	for _, c := range animalsOf(s, p) {
		husbandry.Release(s, s.Edit(c))
	}
	vacateBed(s, p)
	for _, t := range thingsOf(s, p.ID) {
		s.UpdateThing(t, func(r *worldsave.ThingRecord) {
			r.Access = entity.Everyone
			if t.Kind().Waystone {
				r.Owner = 0
			}
		})
	}
}

func vacateBed(s *store.Store, p *store.Player) {
	if bed := s.Thing(p.Bed); bed != nil {
		beds.Release(s, bed)
	}
	p.Bed = 0
}

// animalsOf lists a player's tames, and those that they have begun to tame.
func animalsOf(s *store.Store, p *store.Player) []store.CreatureRef {
	others := func(c store.CreatureRef) bool { return c.Record().Taming.Keeper != p.ID }
	return append(slices.DeleteFunc(slices.Clone(s.Claimed()), others), p.Tames...)
}

// thingsOf lists a player's pieces and graves, oldest first.
func thingsOf(s *store.Store, player entity.ID) (found []*store.Thing) {
	for t := range s.AllThings() {
		if seen := t.Visible(); !t.Derived() && (seen.Builder == player || t.Kind().Grave && seen.Owner == player) {
			found = append(found, t)
		}
	}
	slices.SortFunc(found, func(a, b *store.Thing) int { return cmp.Compare(a.ID(), b.ID()) })
	return found
}
