// Package bonding makes bonds at stones, grants them once they are saved, and checks
// those that a character's file claims.
package bonding

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Bond gives a player the next rank of the bond with the kind of each animal at a stone,
// and in a sacrifice takes the animal.
func Bond(s *store.Store, p *store.Player, stone *store.Thing, animals []entity.Actor, sacrifice bool) {
	for _, animal := range animals {
		rank := p.Deep.Rank(p.Bonds, animal.Prefab) + 1
		addBond(p, animal.Prefab, rank)
		effect := cue.Cue{Kind: cue.Bond, At: stone.At(), To: animal.At, Who: p.ID, Prefab: animal.Prefab, Coat: animal.Coat}
		p.PendingBonds = append(p.PendingBonds, worldsave.PendingBond{Kind: animal.Prefab, Made: s.Tick, Cue: effect, Rank: rank})
		if sacrifice {
			progress.Remember(p, view.GivenNote{Prefab: animal.Prefab, Name: animal.Name, Coat: animal.Coat, Stars: animal.Stars, Rank: rank})
			spawning.DespawnLeavingSaddle(s, s.EditCreature(animal.ID))
		}
	}
	s.Changes.SaveNow = true
}

// RestyleStones gives every bond stone the model and tint that the settings
// name. One whose line is gone keeps the look that it had.
func RestyleStones(s *store.Store) {
	for _, t := range s.BondStones() {
		stone := t.Visible()
		kind, _ := bond.StoneKind(stone.Prefab)
		if piece, ok := s.Rules.Bond.Stone(s.Content, kind); ok && (piece.Model != stone.Model || piece.Tint != stone.Tint) {
			s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Model, r.Tint = piece.Model, piece.Tint })
			bodies.ClearOf(s, t)
		}
	}
}
