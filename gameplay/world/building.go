package world

import (
	"math"
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

func (w *World) siteOf(p *player) building.Context {
	self := w.selfOf(p)
	return building.Context{
		Content: w.content,
		Land:    w.land,
		Thing:   func(id entity.ID) *entity.Thing { return &w.things[id].Thing },
		Bodies:  w.actorsNear(p.Body.At, 2*content.BuildReach),
		NoBuild: w.head.NoBuild,
		Builder: &self,
		At:      p.Body.At,
	}
}

func (w *World) build(p *player, order intent.Build) text.Message {
	piece, ok := building.Find(w.rules.Pieces(w.content, w.head.Keys), order.Piece)
	if !ok || !order.At.Finite() || !physics.V(order.Yaw, 0).Finite() {
		return text.Say("$msg_cannot_build")
	}
	ghost := building.Ghost(piece, order.At, math.Mod(order.Yaw, 2*math.Pi))
	if why := w.siteOf(p).MayPlace(piece, &ghost); !why.Empty() {
		return why
	}
	p.pack().Trade(w.content, piece.Cost, entity.Stack{})
	w.sound(cue.Build, ghost.At)
	if w.content.Creature(piece.Prefab) != nil {
		w.spawn(piece.Prefab, ghost.At).Facing = ghost.Yaw
		return text.Message{}
	}
	ghost.Builder = p.ID
	if t := w.create(ghost); t.kind.BondStone {
		t.Paid = slices.Clone(piece.Cost)
	}
	if piece.Prefab == "piece_workbench" {
		p.achieve(view.BuiltWorkbench)
	}
	return text.Message{}
}

func (w *World) dismantle(p *player, target entity.ID) text.Message {
	if b := w.creatures[target]; b != nil {
		return w.scrap(p, b)
	}
	t := w.things[target]
	if t == nil {
		return text.Say("$msg_too_far")
	}
	if why := w.siteOf(p).MayDismantle(&t.Thing); !why.Empty() {
		return why
	}
	w.demolish(t)
	w.give(p, building.Refund(w.content, t.Prefab, t.Paid, w.rules.Bond.Stones.RefundOnRemove)...)
	return text.Message{}
}

// demolish takes a piece down, and leaves what was in it on the ground.
func (w *World) demolish(t *thing) {
	w.destroy(t)
	w.spill(t.Slots, t.At)
	w.sound(cue.Dismantle, t.At)
}

// scrap takes a cart or boat apart.
func (w *World) scrap(p *player, b *beast) text.Message {
	if why := w.siteOf(p).MayDismantleVehicle(b.presence(), b.driver != nil || len(w.seatsTaken(b)) > 0); !why.Empty() {
		return why
	}
	w.despawn(b)
	w.spill(b.Cargo, b.At)
	w.sound(cue.Dismantle, b.At)
	w.give(p, building.Refund(w.content, b.Prefab, nil, false)...)
	return text.Message{}
}

func (w *World) repair(p *player, target entity.ID) text.Message {
	t := w.things[target]
	if t == nil {
		return text.Say("$msg_too_far")
	}
	if why := w.siteOf(p).MayRepair(&t.Thing); !why.Empty() {
		return why
	}
	t.Damage = 0
	w.changed(t)
	w.sound(cue.Build, t.At)
	return text.Message{}
}

// batter damages a piece, if it is one that can be hurt.
func (w *World) batter(t *thing, damage float64) {
	kind := w.content.KindOf(&t.Thing)
	if !combat.Batters(kind) {
		return
	}
	t.Damage += damage
	w.changed(t)
	w.cue(cue.Cue{Kind: cue.Chop, At: t.At, Who: t.ID})
	if t.Damage >= kind.Health {
		w.demolish(t)
		w.spill(building.Refund(w.content, t.Prefab, nil, false), t.At)
	}
}
