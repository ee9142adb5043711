package store

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
)

// identified is a thing, creature or player.
type identified interface{ id() entity.ID }

func (t *Thing) id() entity.ID      { return t.record.ID }
func (r CreatureRef) id() entity.ID { return r.c.ID }
func (r PlayerRef) id() entity.ID   { return r.p.ID }
func (p *Player) id() entity.ID     { return p.ID }

func byID[E identified](a, b E) int { return cmp.Compare(a.id(), b.id()) }

// setListed puts e on a list that is sorted by ID, or takes it off.
func setListed[E identified](list *[]E, e E, listed bool) {
	switch i, found := slices.BinarySearchFunc(*list, e, byID); {
	case listed && !found:
		*list = slices.Insert(*list, i, e)
	case !listed && found:
		*list = slices.Delete(*list, i, i+1)
	}
}

func add[E identified](list *[]E, e E)    { setListed(list, e, true) }
func remove[E identified](list *[]E, e E) { setListed(list, e, false) }
