package bond

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
)

// CallWait is the time from one call to the next of the same kind.
const CallWait = 10 * clock.Minute

// Deep is the bonds of one character that are past the first rank.
type Deep []entity.DeepBond

// Find returns the deep bond with a kind, or nil.
func (d Deep) Find(kind entity.Prefab) *entity.DeepBond {
	if i := slices.IndexFunc(d, func(b entity.DeepBond) bool { return b.Kind == kind }); i >= 0 {
		return &d[i]
	}
	return nil
}

// Rank returns the rank of the bond with a kind, or zero if that is not held.
func (d Deep) Rank(held Set, kind entity.Prefab) entity.Rank {
	switch deep := d.Find(kind); {
	case deep != nil:
		return deep.Rank
	case held.Has(kind):
		return entity.FirstRank
	}
	return 0
}

// Raised returns the bonds with that of a kind at a rank, unless it is deeper already.
func (d Deep) Raised(kind entity.Prefab, rank entity.Rank) Deep {
	if deep := d.Find(kind); deep != nil {
		deep.Rank = max(deep.Rank, rank)
	} else if rank > entity.FirstRank {
		return append(d, entity.DeepBond{Kind: kind, Rank: rank})
	}
	return d
}

// Gift returns all that the bonds lend.
func (d Deep) Gift(defs *content.Registry) (all content.Gift) {
	for _, deep := range d {
		if kind := defs.Creature(deep.Kind); kind != nil && kind.Gift != nil {
			all = all.With(*kind.Gift)
		}
	}
	return all
}

// StarsFor returns the stars that an animal needs to be given for a rank past the first.
func StarsFor(rank entity.Rank) entity.Stars { return entity.Stars(rank) }

// MayCall says why a player cannot call an animal to them, or nothing. The trip has its own checks.
func (d Deep) MayCall(player entity.ID, animal entity.Profile, now clock.Tick) text.Message {
	switch why, deep := creature.May(player, creature.Order, animal), d.Find(animal.Prefab); {
	case !why.Empty():
		return why
	case deep == nil || deep.Rank < entity.CallRank:
		return text.Say("$msg_call_needs_rank", text.Name(animal.Prefab), text.Count(int(entity.CallRank)))
	case now < deep.CallsAt:
		return text.Say("$msg_call_rests", text.Name(animal.Prefab), text.Duration((deep.CallsAt - now).Duration()))
	case animal.Driver != 0:
		return text.Say("$msg_occupied", text.Called(animal.Prefab, animal.Name))
	}
	return text.Message{}
}

// Deepening is the next rank of one bond, and the animal that would be given for it, if there is one.
type Deepening struct {
	Kind   entity.Prefab
	Rank   entity.Rank
	Animal *entity.Actor
}

// Deepenings lists, for each of a shrine's kinds whose bond can deepen, the least
// of the player's tames that would do: the nearest of those with the fewest stars.
func (r Rules) Deepenings(shrine Shrine, player entity.ID, held Set, deep Deep, near []entity.Actor) (list []Deepening) {
	for _, kind := range shrine.kinds {
		next := Deepening{Kind: kind, Rank: deep.Rank(held, kind) + 1}
		if next.Rank == entity.FirstRank || next.Rank > entity.CallRank {
			continue
		}
		for i := range near {
			animal := &near[i]
			fit := animal.Prefab == kind && animal.Care.Tamed && animal.Stars >= StarsFor(next.Rank) && r.eligible(*animal, player, shrine.at)
			if fit && (next.Animal == nil || shrine.prefers(animal, next.Animal)) {
				next.Animal = animal
			}
		}
		list = append(list, next)
	}
	return list
}
