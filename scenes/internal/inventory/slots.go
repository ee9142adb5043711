package inventory

import (
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// heldStack is a stack, or part of one, on its way to another slot. It stays in
// its own until the host is asked to shift it.
type heldStack struct {
	entity.Stack
	from    intent.Slot
	dragged bool // the button that picked it up is still down
}

func (s *Screen) layoutSlot(u *ui.Context, at ui.Rect, slot intent.Slot) {
	self := &s.player.View.Self
	stack := stackAt(self, slot)
	state := u.Row(at, !slot.InContainer && slot.Index == self.Hand)
	if state.Focused || state.Hovered && s.held.dragged {
		s.focused, s.focusedSlot, s.onSlot = stack, slot, true
	}
	if s.held.Count > 0 {
		s.put(u, state, slot)
	} else if stack.Count > 0 {
		s.handleSlot(u, state, slot, stack)
	}
	if s.held.from == slot {
		stack.Count -= s.held.Count
	}
	itemview.Stack(&u.Canvas, s.player.Query(), at, stack)
	if !slot.InContainer && stack.Count > 0 {
		itemview.InUse(&u.Canvas, s.player.Query(), at, slot.Index)
	}
}

// handleSlot does what the player asks with a stack, while none is held.
func (s *Screen) handleSlot(u *ui.Context, state ui.Interaction, slot intent.Slot, stack entity.Stack) {
	triggered := func(command input.Command) bool { return state.Focused && u.Triggered(command) }
	rightClicked := state.Hovered && u.In.Mouse().RightClicked
	usable := s.verb(slot) != ""
	switch {
	case triggered(input.Transfer), state.Pressed && u.In.ShiftDown():
		s.player.Do(intent.QuickMove{From: slot})
	case state.Pressed:
		s.held = heldStack{stack, slot, state.Clicked}
	case usable && (triggered(input.Eat) || rightClicked && u.Content.Item(stack.Item).Gear != nil):
		s.use(slot)
	case triggered(input.Split), rightClicked:
		stack.Count = (stack.Count + 1) / 2
		s.held = heldStack{Stack: stack, from: slot}
	case triggered(input.Discard):
		s.player.Do(intent.Drop{From: slot})
	}
}

// verb says what using the stack in a slot is called. It is empty if that cannot be done.
func (s *Screen) verb(slot intent.Slot) text.Key {
	if slot.InContainer {
		return ""
	}
	return itemview.Verb(s.player.View.Content, s.player.View.Self.Pack[slot.Index].Item)
}

func (s *Screen) use(slot intent.Slot) {
	asked := s.player.Query().UseSlot(slot.Index)
	s.player.Do(asked)
	if _, wears := asked.(intent.Wear); wears {
		s.page = wornPage
	}
}

// put sets the held stack down on a slot: all of it, or with Split just one.
func (s *Screen) put(u *ui.Context, state ui.Interaction, slot intent.Slot) {
	held := &s.held
	dropped := held.dragged && state.Hovered && !u.In.Mouse().Down && slot != held.from
	var count int
	switch {
	case state.Pressed || dropped:
		count = held.Count
	case state.Focused && u.Triggered(input.Split), state.Hovered && u.In.Mouse().RightClicked:
		count = 1
	default:
		return
	}
	if slot != held.from {
		s.player.Do(intent.MoveStack{From: held.from, To: slot, Count: count})
	}
	if held.Count -= count; held.Count == 0 {
		*held = heldStack{}
	}
}

// layoutHeld draws the held stack, and drops it if it is let go outside the windows.
func (s *Screen) layoutHeld(u *ui.Context, windows ui.Rect) {
	mouse := u.In.Mouse()
	if s.held.Count == 0 {
		return
	}
	released := mouse.Clicked || s.held.dragged && !mouse.Down
	if released && !windows.Contains(u.Pointer()) || u.Triggered(input.Discard) {
		s.player.Do(intent.Drop{From: s.held.from, Count: s.held.Count})
		s.held = heldStack{}
		return
	}
	s.held.dragged = s.held.dragged && mouse.Down
	at := u.Focused().Centre().Add(physics.V(14, -16))
	if u.ByPointer() {
		at = u.Pointer()
	}
	u.Layer()
	itemview.Stack(&u.Canvas, s.player.Query(), ui.Around(at, slotSide+6, slotSide+6).ClampedTo(u.Bounds()), s.held.Stack)
}
