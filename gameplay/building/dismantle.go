package building

import (
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/inventory"
)

// MayDismantle says why the builder cannot take a thing down, or nothing.
func (s Site) MayDismantle(t *core.Thing) core.Text {
	_, isPiece := Find(content.Pieces(), t.Prefab)
	role := content.KindOf(t).Role
	guarded := role == content.RoleBondStone || role == content.RoleBed && t.Owner != 0
	permanent := t.Fixed || !isPiece && role != content.RoleBondStone || t.Builder == 0 && core.Within(s.NoBuild, t.At)
	switch {
	case inventory.Slots(s.Builder.Pack[:]).Count(content.Hammer) == 0:
		return core.Say("$msg_need_item", content.Name(content.Hammer))
	case permanent && !ClearsGrave(s.Builder, t):
		return core.Say("$msg_cannot_dismantle")
	case t.At.Dist(s.At) > content.BuildReach:
		return core.Say("$msg_too_far")
	case guarded && t.Builder != s.Builder.ID && !s.Builder.Admin:
		return core.Say("$msg_not_yours")
	}
	return core.Text{}
}

// ClearsGrave reports whether a thing is a grave that the builder may take down.
// An admin may, since a grave holds its ground and its owner may never come back.
func ClearsGrave(builder *core.Self, t *core.Thing) bool {
	return builder.Admin && content.KindOf(t).Role == content.RoleGrave
}

// MayScrap says why the builder cannot take a cart or boat apart, or nothing.
// Anyone may, while nobody is in it.
func (s Site) MayScrap(craft core.Presence, occupied bool) core.Text {
	why := s.MayDismantle(&core.Thing{Prefab: craft.Prefab, At: craft.At, Builder: s.Builder.ID})
	if why.Empty() && occupied {
		return core.Say("$msg_occupied", content.Name(craft.Prefab))
	}
	return why
}

// Refund returns what taking a piece down gives back. A bond stone gives what
// was paid for it, and that only where the settings say so.
func Refund(prefab core.Prefab, paidForStone []core.Stack, stonesRefund bool) []core.Stack {
	if piece, ok := Find(content.Pieces(), prefab); ok {
		return piece.Cost
	}
	if stonesRefund {
		return paidForStone
	}
	return nil
}

// MayRepair says why the builder cannot mend a thing, or nothing. Mending is free.
func (s Site) MayRepair(t *core.Thing) core.Text {
	if why := s.MayDismantle(t); !why.Empty() {
		return why
	}
	if t.Damage == 0 {
		return core.Say("$msg_undamaged")
	}
	return core.Text{}
}
