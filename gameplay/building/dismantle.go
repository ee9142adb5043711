package building

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// MayDismantle says why the builder cannot take a thing down, or nothing.
func (c Context) MayDismantle(t *entity.Thing) text.Message {
	kind := c.Content.KindOf(t)
	_, isPiece := Find(c.Content.Pieces(), t.Prefab)
	guarded := kind.BondStone || kind.Bed && t.Owner != 0
	permanent := t.Fixed || !isPiece && !kind.BondStone || t.Builder == 0 && terrain.Within(c.NoBuild, t.At)
	switch {
	case !c.hasHammer():
		return text.Say("$msg_need_item", text.Name(c.Content.Game.Hammer))
	case permanent && !ClearsGrave(c.Content, c.Builder, t):
		return text.Say("$msg_cannot_dismantle")
	case t.At.Dist(c.At) > content.BuildReach:
		return text.Say("$msg_too_far")
	case guarded && t.Builder != c.Builder.ID && !c.Builder.Admin:
		return text.Say("$msg_not_yours")
	case !c.Builder.Admin:
		return MayOpen(t, c.Builder.ID, c.Builder.TrustedBy)
	}
	return text.Message{}
}

// ClearsGrave reports whether a thing is a grave that the builder may take down.
// An admin may take down another's, since it holds its ground and its owner may never come back.
func ClearsGrave(defs *content.Registry, builder *view.Self, t *entity.Thing) bool {
	return builder.Admin && defs.KindOf(t).Grave && t.Owner != builder.ID
}

// MayDismantleVehicle says why the builder cannot take a cart or boat apart, or nothing.
// Anyone may, while nobody is in it.
func (c Context) MayDismantleVehicle(craft entity.Presence, occupied bool) text.Message {
	why := c.MayDismantle(&entity.Thing{Prefab: craft.Prefab, At: craft.At, Builder: c.Builder.ID})
	if why.Empty() && occupied {
		return text.Say("$msg_occupied", text.Name(craft.Prefab))
	}
	return why
}

// Refund returns what taking a piece down gives back. A bond stone gives what
// was paid for it, and that only where the settings say so.
func Refund(defs *content.Registry, prefab entity.Prefab, paidForStone []entity.Stack, stonesRefund bool) []entity.Stack {
	if piece, ok := Find(defs.Pieces(), prefab); ok {
		return piece.Cost
	}
	if stonesRefund {
		return paidForStone
	}
	return nil
}

// MayRepair says why the builder cannot mend a thing, or nothing. Mending is free.
func (c Context) MayRepair(t *entity.Thing) text.Message {
	if why := c.MayDismantle(t); !why.Empty() {
		return why
	}
	if t.Damage == 0 {
		return text.Say("$msg_undamaged")
	}
	return text.Message{}
}

// MayMove says why the builder cannot pick a piece up to stand it elsewhere, or nothing. Only the
// host knows whether it is empty.
func (c Context) MayMove(t *entity.Thing) text.Message {
	switch why := c.MayDismantle(t); {
	case !why.Empty():
		return why
	case t.Builder != c.Builder.ID:
		return text.Say("$msg_not_yours")
	}
	return text.Message{}
}
