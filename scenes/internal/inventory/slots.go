package inventory

import (
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// carried is a stack, or part of one, on its way to another slot. It stays in
// its own until the host is asked to shift it.
type carried struct {
	core.Stack
	from    core.Slot
	dragged bool // the button that picked it up is still down
}

func (v *Screen) layoutSlot(u *ui.Context, at ui.Rect, slot core.Slot) {
	self := &v.player.View.Self
	stack := stackAt(self, slot)
	touch := u.Row(at, !slot.InContainer && slot.Index == self.Hand)
	if touch.Focused || touch.Hovered && v.carried.dragged {
		v.focused, v.onSlot = stack, true
	}
	if v.carried.Count > 0 {
		v.put(u, touch, slot)
	} else if stack.Count > 0 {
		v.handle(u, touch, slot, stack)
	}
	if v.carried.from == slot {
		stack.Count -= v.carried.Count
	}
	itemview.Stack(&u.Canvas, v.player.Sight(), at, stack)
}

// handle does what the player asks with a stack, while none is carried.
func (v *Screen) handle(u *ui.Context, touch ui.Touch, slot core.Slot, stack core.Stack) {
	asked := func(command input.Command) bool { return touch.Focused && u.Asked(command) }
	rightClicked := touch.Hovered && u.In.Mouse().RightClicked
	mealtime := sight.Edible(stack.Item) && !slot.InContainer
	switch {
	case asked(input.Transfer), touch.Pressed && u.In.Shifted():
		v.player.Do(core.QuickMove{From: slot})
	case touch.Pressed:
		v.carried = carried{stack, slot, touch.Clicked}
	case mealtime && asked(input.Devour):
		v.player.Do(core.Eat{Index: slot.Index})
	case asked(input.Split), rightClicked:
		stack.Count = (stack.Count + 1) / 2
		v.carried = carried{Stack: stack, from: slot}
	case asked(input.Discard):
		v.player.Do(core.Drop{From: slot})
	}
}

// put sets the carried stack down on a slot: all of it, or with Split just one.
func (v *Screen) put(u *ui.Context, touch ui.Touch, slot core.Slot) {
	load := &v.carried
	dropped := load.dragged && touch.Hovered && !u.In.Mouse().Down && slot != load.from
	var count int
	switch {
	case touch.Pressed || dropped:
		count = load.Count
	case touch.Focused && u.Asked(input.Split), touch.Hovered && u.In.Mouse().RightClicked:
		count = 1
	default:
		return
	}
	if slot != load.from {
		v.player.Do(core.Shift{From: load.from, To: slot, Count: count})
	}
	if load.Count -= count; load.Count == 0 {
		*load = carried{}
	}
}

// layoutCarried draws the carried stack, and drops it if it is let go outside the windows.
func (v *Screen) layoutCarried(u *ui.Context, windows ui.Rect) {
	mouse := u.In.Mouse()
	if v.carried.Count == 0 {
		return
	}
	letGo := mouse.Clicked || v.carried.dragged && !mouse.Down
	if letGo && !windows.Has(u.Pointer()) || u.Asked(input.Discard) {
		v.player.Do(core.Drop{From: v.carried.from, Count: v.carried.Count})
		v.carried = carried{}
		return
	}
	v.carried.dragged = v.carried.dragged && mouse.Down
	at := u.Focused().Middle().Add(physics.V(14, -16))
	if u.ByPointer() {
		at = u.Pointer()
	}
	u.Layer()
	itemview.Stack(&u.Canvas, v.player.Sight(), ui.Around(at, slotSide+6, slotSide+6).Within(u.Bounds()), v.carried.Stack)
}
