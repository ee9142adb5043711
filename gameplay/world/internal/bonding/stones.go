// Package bonding makes bonds at stones, grants them once they are saved, and checks
// those that a character's file claims.
package bonding

import (
	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// UseStone bonds with the other use. The usual one reads a starting stone.
func UseStone(s *store.Store, p *store.Player, stone *store.Thing, use intent.Use) text.Message {
	switch {
	case use.Alt:
		return bondAt(s, p, stone, use.Sacrifices)
	case stone.Kind().StartingStone:
		progress.RevealLandmarks(s, p)
	}
	return text.Message{}
}

// bondAt makes every bond that a stone offers a player. It takes no animal
// but those that the player was shown.
func bondAt(s *store.Store, p *store.Player, stone *store.Thing, sacrifices []entity.ID) text.Message {
	shrine, why := s.Rules.Bond.Shrine(s.Content, stone.Visible(), s.Keys)
	if !why.Empty() {
		return why
	}
	near := shrine.Consented(s.ActorsNear(stone.At(), s.Rules.Bond.Radius), sacrifices)
	offering := s.Rules.Bond.Candidates(shrine, p.ID, p.Bonds, near)
	if len(offering) == 0 {
		return shrine.Wants(p.Bonds)
	}
	for _, animal := range offering {
		addBond(p, animal.Prefab)
		effect := cue.Cue{Kind: cue.Bond, At: stone.At(), To: animal.At, Who: p.ID, Prefab: animal.Prefab}
		p.PendingBonds = append(p.PendingBonds, store.PendingBond{Kind: animal.Prefab, Made: s.Tick, Cue: effect})
		if shrine.Sacrifice {
			spawning.DespawnLeavingSaddle(s, s.EditCreature(animal.ID))
		}
	}
	s.Changes.Commit = true
	return text.Message{}
}

// RestyleStones gives every bond stone the model and tint that the settings
// name. One whose line is gone keeps the look that it had.
func RestyleStones(s *store.Store) {
	for _, t := range s.BondStones() {
		stone := t.Visible()
		kind, _ := bond.StoneKind(stone.Prefab)
		if piece, ok := s.Rules.Bond.Stone(s.Content, kind); ok && (piece.Model != stone.Model || piece.Tint != stone.Tint) {
			s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Model, r.Tint = piece.Model, piece.Tint })
		}
	}
}
