package bond

import (
	"cmp"
	"slices"
	"strings"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Shrine is a Vegvisir or bond stone that is willing to bond.
type Shrine struct {
	at        physics.Vec
	kinds     Set
	Sacrifice bool
}

// Shrine returns what a Vegvisir or bond stone offers, or says why it refuses.
func (r Rules) Shrine(defs *content.Registry, stone *entity.Thing, keys worldkey.Set) (Shrine, text.Message) {
	if kind, ok := StoneKind(stone.Prefab); ok {
		if _, known := r.Stone(defs, kind); !known || !r.stonesOn(keys) {
			return Shrine{}, text.Say("$msg_stone_silent")
		}
		return Shrine{stone.At, Set{kind}, r.Stones.Sacrifice}, text.Message{}
	}
	switch {
	case !r.Vegvisir.Enabled:
		return Shrine{}, text.Say("$msg_stone_silent")
	case r.Vegvisir.SpawnOnly && terrain.Distance(stone.At, physics.Vec{}) > r.Vegvisir.SpawnDistance:
		return Shrine{}, text.Say("$msg_temple_only")
	}
	return Shrine{stone.At, r.List, r.Vegvisir.Sacrifice}, text.Message{}
}

// Candidates picks, for each of the shrine's kinds that a player lacks, the
// animal that would make the bond: the nearest to the stone that is grown and
// is theirs to sacrifice.
func (r Rules) Candidates(shrine Shrine, player entity.ID, held Set, near []entity.Actor) []entity.Actor {
	var chosen []entity.Actor
	for _, animal := range near {
		if !shrine.kinds.Has(animal.Prefab) || held.Has(animal.Prefab) || !r.eligible(animal, player, shrine.at) {
			continue
		}
		rival := slices.IndexFunc(chosen, func(other entity.Actor) bool { return other.Prefab == animal.Prefab })
		if rival < 0 {
			chosen = append(chosen, animal)
		} else if animal.At.DistSq(shrine.at) < chosen[rival].At.DistSq(shrine.at) {
			chosen[rival] = animal
		}
	}
	return chosen
}

func (s Shrine) prefers(a, b *entity.Actor) bool {
	return cmp.Or(cmp.Compare(a.Stars, b.Stars), cmp.Compare(a.At.DistSq(s.at), b.At.DistSq(s.at))) < 0
}

func (r Rules) eligible(animal entity.Actor, player entity.ID, stone physics.Vec) bool {
	_, young := r.Young[animal.Prefab]
	return creature.May(player, creature.Sacrifice, animal.Profile).Empty() && !young && animal.At.Dist(stone) <= r.Radius
}

// Consented cuts the animals near a shrine down to those that it may take.
// One that kills takes none but those that the player was shown.
func (s Shrine) Consented(near []entity.Actor, shown []entity.ID) []entity.Actor {
	return slices.DeleteFunc(near, func(a entity.Actor) bool { return s.Sacrifice && !slices.Contains(shown, a.ID) })
}

// Wants says why a shrine found nothing to take from the holder of bonds.
func (s Shrine) Wants(held Set) text.Message {
	lacking := slices.DeleteFunc(slices.Clone(s.kinds), held.Has)
	if len(lacking) == 0 {
		return text.Say("$msg_bonds_complete")
	}
	return text.Say("$msg_bring_tame", text.Names(lacking))
}

// StoneKind returns the kind that a bond stone's prefab bonds.
func StoneKind(prefab entity.Prefab) (entity.Prefab, bool) {
	kind, ok := strings.CutPrefix(string(prefab), entity.StonePrefix)
	return entity.Prefab(kind), ok
}

// Stone returns a kind's stone as a piece, if the kind is listed and has one.
func (r Rules) Stone(defs *content.Registry, kind entity.Prefab) (content.Piece, bool) {
	line, ok := r.Stones.Lines[kind]
	if _, drawable := defs.Thing(line.Model); !ok || !drawable || !r.listed(kind) {
		return content.Piece{}, false
	}
	return content.Piece{
		Prefab: entity.StonePrefix + kind, Tab: content.TabMisc, Station: r.Stones.CraftingStation,
		Cost: line.Cost, Model: line.Model, Tint: line.Tint, BedRange: r.Stones.BedDistance,
	}, true
}

// Pieces lists the stones that can be built in a world with these keys.
func (r Rules) Pieces(defs *content.Registry, keys worldkey.Set) []content.Piece {
	var stones []content.Piece
	for _, kind := range r.List {
		if stone, ok := r.Stone(defs, kind); ok && r.stonesOn(keys) {
			stones = append(stones, stone)
		}
	}
	return stones
}

func (r Rules) stonesOn(keys worldkey.Set) bool {
	return r.Stones.Enabled || keys.Has(worldkey.BondStones)
}
