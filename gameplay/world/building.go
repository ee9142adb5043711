package world

import (
	"math"
	"slices"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

func (w *World) siteOf(p *player) building.Site {
	self := w.selfOf(p)
	return building.Site{
		Land:    w.land,
		Thing:   func(id core.ID) *core.Thing { return &w.things[id].Thing },
		Bodies:  w.actorsNear(p.Body.At, 2*content.BuildReach),
		NoBuild: w.head.Landmarks.NoBuild,
		Builder: &self,
		At:      p.Body.At,
	}
}

func (w *World) build(p *player, order core.Build) core.Text {
	piece, ok := building.Find(w.rules.Pieces(w.head.Keys), order.Piece)
	if !ok || !order.At.Finite() || !physics.V(order.Yaw, 0).Finite() {
		return core.Say("$msg_cannot_build")
	}
	ghost := building.Ghost(piece, order.At, math.Mod(order.Yaw, 2*math.Pi))
	if why := w.siteOf(p).MayPlace(piece, &ghost); !why.Empty() {
		return why
	}
	p.pack().Trade(piece.Cost, core.Stack{})
	w.sound(core.CueBuild, ghost.At)
	if content.Creature(piece.Prefab) != nil {
		w.spawn(piece.Prefab, ghost.At).Facing = ghost.Yaw
		return core.Text{}
	}
	ghost.Builder = p.ID
	if t := w.create(ghost); t.role == content.RoleBondStone {
		t.Paid = slices.Clone(piece.Cost)
	}
	if piece.Prefab == content.Workbench {
		p.achieve(core.BuiltWorkbench)
	}
	return core.Text{}
}

func (w *World) dismantle(p *player, target core.ID) core.Text {
	if b := w.creatures[target]; b != nil {
		return w.scrap(p, b)
	}
	t := w.things[target]
	if t == nil {
		return core.Say("$msg_too_far")
	}
	if why := w.siteOf(p).MayDismantle(&t.Thing); !why.Empty() {
		return why
	}
	w.demolish(t)
	w.give(p, building.Refund(t.Prefab, t.Paid, w.rules.Bond.Stones.RefundOnRemove)...)
	return core.Text{}
}

// demolish takes a piece down, and leaves what was in it on the ground.
func (w *World) demolish(t *thing) {
	w.destroy(t)
	w.spill(t.Slots, t.At)
	w.sound(core.CueDismantle, t.At)
}

// scrap takes a cart or boat apart.
func (w *World) scrap(p *player, b *beast) core.Text {
	if why := w.siteOf(p).MayScrap(b.presence(), b.driver != nil || len(w.seatsTaken(b)) > 0); !why.Empty() {
		return why
	}
	w.despawn(b)
	w.spill(b.Cargo, b.At)
	w.sound(core.CueDismantle, b.At)
	w.give(p, building.Refund(b.Prefab, nil, false)...)
	return core.Text{}
}

func (w *World) repair(p *player, target core.ID) core.Text {
	t := w.things[target]
	if t == nil {
		return core.Say("$msg_too_far")
	}
	if why := w.siteOf(p).MayRepair(&t.Thing); !why.Empty() {
		return why
	}
	t.Damage = 0
	w.changed(t)
	w.sound(core.CueBuild, t.At)
	return core.Text{}
}

// batter damages a piece, if it is one that can be hurt.
func (w *World) batter(t *thing, damage float64) {
	kind := content.KindOf(&t.Thing)
	if !combat.Batters(kind) {
		return
	}
	t.Damage += damage
	w.changed(t)
	w.cue(core.Cue{Kind: core.CueChop, At: t.At, Who: t.ID})
	if t.Damage >= kind.Health {
		w.demolish(t)
		w.spill(building.Refund(t.Prefab, nil, false), t.At)
	}
}
