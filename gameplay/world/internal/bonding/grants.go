package bonding

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

func signer(s *store.Store) bond.Signer { return bond.Signer{World: s.Spec.ID, Secret: s.Spec.Secret} }

// AcceptClaimed takes over the bonds in a character's file that this world signed.
func AcceptClaimed(s *store.Store, p *store.Player, claimed []entity.Bond) {
	for _, claim := range claimed {
		switch {
		case claim.World != s.Spec.ID:
		case signer(s).Verify(p.Identity, claim):
			addBond(p, claim.Kind, claim.Rank)
		default:
			s.Tell(p.ID, view.Refusal, text.Say("$msg_bond_forged"))
			s.Log.Warn("a character's file holds a bond that this world did not sign", "name", p.Name, "identity", p.Identity)
		}
	}
	sign(s, p)
}

func addBond(p *store.Player, kind entity.Prefab, rank entity.Rank) {
	p.Deep = p.Deep.Raised(kind, rank)
	if i, held := slices.BinarySearch(p.Bonds, kind); !held {
		p.Bonds = slices.Insert(p.Bonds, i, kind)
	}
}

// RevealSaved shows each player the bonds that they made up to a tick, now that it is on the disk.
func RevealSaved(s *store.Store, saved clock.Tick) {
	for _, ref := range s.AllPlayers() {
		if !ref.HasPendingBonds() {
			continue
		}
		p := s.EditPlayer(ref.ID())
		p.PendingBonds = slices.DeleteFunc(p.PendingBonds, func(b worldsave.PendingBond) bool {
			if b.Made <= saved {
				s.Cue(b.Cue)
				s.Tell(p.ID, view.Banner, announcement(s, b))
			}
			return b.Made <= saved
		})
		sign(s, p)
	}
}

func announcement(s *store.Store, made worldsave.PendingBond) text.Message {
	switch name, gift := text.Name(made.Kind), s.Content.Creature(made.Kind).Gift; {
	case made.Rank == entity.FirstRank:
		return text.Say("$msg_bonded", name)
	case made.Rank == entity.CallRank:
		return text.Say("$msg_deepened_call", name)
	case gift != nil:
		return text.Say("$msg_deepened_gift", name, gift.Describe())
	default:
		return text.Say("$msg_deepened", name)
	}
}

// sign signs the bonds that a player may be shown: those that are saved, with
// animals that the content has.
func sign(s *store.Store, p *store.Player) {
	p.Published.Bonds = nil
	for _, kind := range p.Bonds {
		rank := p.Deep.Rank(p.Bonds, kind)
		for _, pending := range p.PendingBonds {
			if pending.Kind == kind {
				rank = min(rank, pending.Rank-1)
			}
		}
		if rank >= entity.FirstRank && s.Content.Creature(kind) != nil {
			p.Published.Bonds = append(p.Published.Bonds, signer(s).Sign(p.Identity, kind, rank))
		}
	}
}
