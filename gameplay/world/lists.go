package world

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/entity"
)

// identified is a thing, creature or player.
type identified interface{ id() entity.ID }

func (t *thing) id() entity.ID  { return t.ID }
func (b *beast) id() entity.ID  { return b.ID }
func (p *player) id() entity.ID { return p.ID }

func byID[E identified](a, b E) int { return cmp.Compare(a.id(), b.id()) }

// add adds e to a list that is sorted by ID, unless it is there.
func add[E identified](list *[]E, e E) {
	if i, found := slices.BinarySearchFunc(*list, e, byID); !found {
		*list = slices.Insert(*list, i, e)
	}
}

// remove takes e off a list that is sorted by ID, if it is there.
func remove[E identified](list *[]E, e E) {
	if i, found := slices.BinarySearchFunc(*list, e, byID); found {
		*list = slices.Delete(*list, i, i+1)
	}
}
