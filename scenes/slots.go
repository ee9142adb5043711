package scenes

import (
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

// carried is a stack, or part of one, on its way to another slot. It stays in
// its own until the host is asked to shift it.
type carried struct {
	core.Stack
	from    core.Slot
	dragged bool // the button that picked it up is still down
}

func (v *inventory) laySlot(s *Stage, at kit.Rect, slot core.Slot) {
	ui, self := &s.ui, &s.play.view.Self
	stack := stackAt(self, slot)
	touch := ui.Row(at, !slot.InContainer && slot.Index == self.Hand)
	if touch.Focused || touch.Hovered && v.carried.dragged {
		v.focused, v.onSlot = stack, true
	}
	if v.carried.Count > 0 {
		v.put(s, touch, slot)
	} else if stack.Count > 0 {
		v.handle(s, touch, slot, stack)
	}
	if v.carried.from == slot {
		stack.Count -= v.carried.Count
	}
	s.play.layStack(&ui.Canvas, at, stack)
}

// handle does what the player asks with a stack, while none is carried.
func (v *inventory) handle(s *Stage, touch kit.Touch, slot core.Slot, stack core.Stack) {
	ui, conn := &s.ui, s.play.conn
	asked := func(command input.Command) bool { return touch.Focused && ui.Asked(command) }
	rightClicked := touch.Hovered && ui.In.Mouse().RightClicked
	mealtime := sight.Edible(stack.Item) && !slot.InContainer
	switch {
	case asked(input.Transfer), touch.Pressed && ui.In.Shifted():
		conn.Do(core.QuickMove{From: slot})
	case touch.Pressed:
		v.carried = carried{stack, slot, touch.Clicked}
	case mealtime && asked(input.Devour):
		conn.Do(core.Eat{Index: slot.Index})
	case asked(input.Split), rightClicked:
		stack.Count = (stack.Count + 1) / 2
		v.carried = carried{Stack: stack, from: slot}
	case asked(input.Discard):
		conn.Do(core.Drop{From: slot})
	}
}

// put sets the carried stack down on a slot: all of it, or with Split just one.
func (v *inventory) put(s *Stage, touch kit.Touch, slot core.Slot) {
	ui, load := &s.ui, &v.carried
	dropped := load.dragged && touch.Hovered && !ui.In.Mouse().Down && slot != load.from
	var count int
	switch {
	case touch.Pressed || dropped:
		count = load.Count
	case touch.Focused && ui.Asked(input.Split), touch.Hovered && ui.In.Mouse().RightClicked:
		count = 1
	default:
		return
	}
	if slot != load.from {
		s.play.conn.Do(core.Shift{From: load.from, To: slot, Count: count})
	}
	if load.Count -= count; load.Count == 0 {
		*load = carried{}
	}
}

// layCarried draws the carried stack, and drops it if it is let go outside the windows.
func (v *inventory) layCarried(s *Stage, windows kit.Rect) {
	ui, mouse := &s.ui, s.controls.Mouse()
	if v.carried.Count == 0 {
		return
	}
	letGo := mouse.Clicked || v.carried.dragged && !mouse.Down
	if letGo && !windows.Has(ui.Pointer()) || ui.Asked(input.Discard) {
		s.play.conn.Do(core.Drop{From: v.carried.from, Count: v.carried.Count})
		v.carried = carried{}
		return
	}
	v.carried.dragged = v.carried.dragged && mouse.Down
	at := ui.Focused().Middle().Add(physics.V(14, -16))
	if ui.ByPointer() {
		at = ui.Pointer()
	}
	ui.Layer()
	s.play.layStack(&ui.Canvas, kit.Around(at, slotSide+6, slotSide+6).Within(ui.Bounds()), v.carried.Stack)
}
