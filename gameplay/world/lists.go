package world

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/core"
)

// entity is a thing, creature or player.
type entity interface{ id() core.ID }

func (t *thing) id() core.ID  { return t.ID }
func (b *beast) id() core.ID  { return b.ID }
func (p *player) id() core.ID { return p.ID }

func byID[E entity](a, b E) int { return cmp.Compare(a.id(), b.id()) }

// enrol adds e to a list that is sorted by ID, unless it is there.
func enrol[E entity](list *[]E, e E) {
	if i, found := slices.BinarySearchFunc(*list, e, byID); !found {
		*list = slices.Insert(*list, i, e)
	}
}

// strike takes e off a list that is sorted by ID, if it is there.
func strike[E entity](list *[]E, e E) {
	if i, found := slices.BinarySearchFunc(*list, e, byID); found {
		*list = slices.Delete(*list, i, i+1)
	}
}
