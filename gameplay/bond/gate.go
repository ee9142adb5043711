package bond

import (
	"iter"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

type verdict uint8

const (
	travels verdict = iota
	tooYoung
	notBonded
	neverTravels
)

func (r Rules) listed(kind entity.Prefab) bool { return slices.Contains(r.List, kind) }

// Bondable yields the listed kinds that a player could bring to a stone: grown
// animals that can be tamed.
func (r Rules) Bondable(defs *content.Registry) iter.Seq[entity.Prefab] {
	return func(yield func(entity.Prefab) bool) {
		for _, kind := range r.List {
			_, young := r.Young[kind]
			if animal := defs.Creature(kind); !young && animal != nil && animal.Tameable != nil && !yield(kind) {
				return
			}
		}
	}
}

// admits reports whether a tame of a prefab may travel with the holder of bonds.
func (r Rules) admits(prefab entity.Prefab, bonds Set) verdict {
	if !r.GateEnabled {
		return travels
	}
	if species, young := r.Young[prefab]; young {
		if !r.YoungTravel {
			return tooYoung
		}
		prefab = species
	}
	switch {
	case !r.listed(prefab) && !r.UnlistedFree:
		return neverTravels
	case r.listed(prefab) && !bonds.Has(prefab):
		return notBonded
	default:
		return travels
	}
}

// Gate returns the veto on the tames of a traveller who holds these bonds. It
// says why a tame stays, or nothing for one that travels.
func (r Rules) Gate(bonds Set) func(tame entity.Profile) text.Message {
	return func(tame entity.Profile) text.Message {
		name := text.Called(tame.Prefab, tame.Name)
		switch r.admits(tame.Prefab, bonds) {
		case tooYoung:
			return text.Say("$stays_young", name)
		case notBonded:
			return text.Say("$stays_unbonded", name)
		case neverTravels:
			return text.Say("$stays_unlisted", name)
		default:
			return text.Message{}
		}
	}
}
