package bond

import (
	"slices"

	"hearthbond/gameplay/entity"
)

// Set is the kinds that one character has bonded with in one world.
type Set []entity.Prefab

// Kinds returns the set that some bonds stand for.
func Kinds(bonds []entity.Bond) Set {
	set := make(Set, len(bonds))
	for i, b := range bonds {
		set[i] = b.Kind
	}
	return set
}

// Has reports whether the set holds a kind.
func (s Set) Has(kind entity.Prefab) bool { return slices.Contains(s, kind) }
