package world

import (
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// unshownBond is a bond that waits for the save of its tick to reach the disk.
// The sacrifice and the receipt are in that one save, so no failure can keep
// one without the other.
type unshownBond struct {
	kind entity.Prefab
	made clock.Tick
	cue  cue.Cue
}

func (w *World) signet() bond.Signer { return bond.Signer{World: w.ID(), Secret: w.head.Spec.Secret} }

// honourBonds takes over the bonds in a character's file that this world signed.
func (w *World) honourBonds(p *player, claimed []entity.Bond) {
	for _, claim := range claimed {
		switch {
		case claim.World != w.ID():
		case w.signet().Verify(p.Identity, claim):
			p.addBond(claim.Kind)
		default:
			w.tell(p, view.Refusal, text.Say("$msg_bond_forged"))
			w.log.Warn("a character's file holds a bond that this world did not sign", "name", p.Name, "identity", p.Identity)
		}
	}
	w.sealBonds(p)
}

func (p *player) addBond(kind entity.Prefab) {
	if i, held := slices.BinarySearch(p.Bonds, kind); !held {
		p.Bonds = slices.Insert(p.Bonds, i, kind)
	}
}

// sealBonds signs the bonds that a player may be shown.
func (w *World) sealBonds(p *player) {
	p.shown.bonds = nil
	for _, kind := range p.Bonds {
		if !slices.ContainsFunc(p.unshown, func(b unshownBond) bool { return b.kind == kind }) {
			p.shown.bonds = append(p.shown.bonds, w.signet().Sign(p.Identity, kind))
		}
	}
}

func (w *World) useStone(p *player, stone *thing, use intent.Use) text.Message {
	switch {
	case use.Alt:
		return w.bondAt(p, stone, use.Sacrifices)
	case stone.kind.StartingStone:
		w.revealLandmarks(p)
	}
	return text.Message{}
}

// bondAt makes every bond that a stone offers a player. It takes no animal
// but those that the player was shown.
func (w *World) bondAt(p *player, stone *thing, doomed []entity.ID) text.Message {
	shrine, why := w.rules.Bond.Shrine(w.content, &stone.Thing, w.head.Keys)
	if !why.Empty() {
		return why
	}
	near := shrine.Consented(w.actorsNear(stone.At, w.rules.Bond.Radius), doomed)
	offering := w.rules.Bond.Candidates(shrine, p.ID, p.Bonds, near)
	if len(offering) == 0 {
		return shrine.Wants(p.Bonds)
	}
	for _, animal := range offering {
		p.addBond(animal.Prefab)
		cue := cue.Cue{Kind: cue.Bond, At: stone.At, To: animal.At, Who: p.ID, Prefab: animal.Prefab}
		p.unshown = append(p.unshown, unshownBond{animal.Prefab, w.head.Tick, cue})
		if shrine.Sacrifice {
			w.takeAway(w.creatures[animal.ID])
		}
	}
	w.outbox.Commit = true
	return text.Message{}
}

// showBonds grants the bonds that a save has made safe.
func (w *World) showBonds(p *player, saved clock.Tick) {
	if len(p.unshown) == 0 {
		return
	}
	p.unshown = slices.DeleteFunc(p.unshown, func(b unshownBond) bool {
		if b.made <= saved {
			w.cue(b.cue)
			w.tell(p, view.Banner, text.Say("$msg_bonded", text.Name(b.kind)))
		}
		return b.made <= saved
	})
	w.sealBonds(p)
}

// restyleStones gives every bond stone the model and tint that the settings
// name. One whose line is gone keeps the look that it had.
func (w *World) restyleStones() {
	for _, t := range w.stones {
		kind, _ := bond.StoneKind(t.Prefab)
		if piece, ok := w.rules.Bond.Stone(w.content, kind); ok && (piece.Model != t.Model || piece.Tint != t.Tint) {
			t.Model, t.Tint = piece.Model, piece.Tint
			w.reshape(t)
			w.changed(t)
		}
	}
}
