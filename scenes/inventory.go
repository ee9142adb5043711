package scenes

import (
	"strconv"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/kit"
)

// inventory is the pack, and beside it whatever is open: a container, a
// station's recipes or a shop. With nothing open it shows the recipes for bare hands.
type inventory struct {
	opened   core.ID
	carried  carried
	focused  core.Stack // the stack under the focus, in this update
	onSlot   bool
	crafting crafting
	shop     shop
	scroll   kit.Scroll
}

const (
	slotSide    = 54
	slotsAcross = core.HotbarSlots
	slotsWidth  = slotsAcross*(slotSide+kit.RowGap) - kit.RowGap
)

func newInventory(opened core.ID) *inventory { return &inventory{opened: opened} }

func (v *inventory) lay(s *Stage, ui *kit.UI) {
	self := &s.play.view.Self
	if now := stackAt(self, v.carried.from); now.Item != v.carried.Item || now.Count < v.carried.Count {
		v.carried = carried{}
	}
	v.focused, v.onSlot = core.Stack{}, false
	both := s.centre(1160, 590)
	side := both
	pack := ui.Pane(side.CutLeft(slotsWidth+60, 8), say("$ui_pack"))
	note := v.layPack(s, pack)
	closed := v.laySide(s, side)
	v.layNote(s, sheet(ui, note))
	v.layFooter(s)
	v.layCarried(s, both)

	switch leaving := s.controls.Pressed(config.Inventory) || s.controls.Pressed(config.Use) && !ui.In.OnPad(); {
	case closed && v.carried.Count > 0:
		v.carried = carried{}
	case closed || leaving:
		if v.opened != 0 {
			s.play.conn.Do(core.Close{})
		}
		s.back()
	}
}

func stackAt(self *core.Self, slot core.Slot) core.Stack {
	switch {
	case !slot.InContainer:
		return self.Pack[slot.Index]
	case slot.Index < len(self.Contents):
		return self.Contents[slot.Index]
	}
	return core.Stack{}
}

// layPack lays out the player's slots, and returns the room that is left.
func (v *inventory) layPack(s *Stage, r kit.Rect) kit.Rect {
	ui := &s.ui
	hotbar := r.CutTop(slotSide, 14)
	rest := r.CutTop(3*(slotSide+kit.RowGap), 2)
	for i := range core.PackSlots {
		at := rest.Cell(i-core.HotbarSlots, slotsAcross, slotSide, kit.RowGap)
		if i < core.HotbarSlots {
			at = hotbar.Cell(i, slotsAcross, slotSide, kit.RowGap)
			laySlotNumber(&ui.Canvas, at, i)
		}
		v.laySlot(s, at, core.Slot{Index: i})
	}
	tools := r.CutTop(34, 10)
	v.layPackButton(s, tools.CutRight(114, 12))
	s.play.layHealth(&ui.Canvas, tools.CutLeft(220, 20).Inset(0, 4))
	ui.Icon(tools.CutLeft(28, 6), iconOf(content.Coins), kit.White)
	ui.Label(tools, strconv.Itoa(s.play.sight().Have(content.Coins)), kit.Heading.Sized(18).In(kit.Gold))
	return r
}

// layPackButton sorts, or eats the food that is carried to it.
func (v *inventory) layPackButton(s *Stage, r kit.Rect) {
	if !sight.Edible(v.carried.Item) || v.carried.from.InContainer {
		if s.ui.Button(r, say("$ui_sort")) {
			s.play.conn.Do(core.Sort{})
		}
	} else if s.ui.Chief(r, say("$ui_eat"), true) {
		s.play.conn.Do(core.Eat{Index: v.carried.from.Index})
		v.carried = carried{}
	}
}

func (v *inventory) laySide(s *Stage, r kit.Rect) (closed bool) {
	view, name := s.play.view, say("$ui_by_hand")
	var prefab core.Prefab
	if thing := view.Things[v.opened]; thing != nil {
		prefab = thing.Prefab
	} else if actor := view.Actor(v.opened); actor != nil {
		prefab = actor.Prefab
	}
	if prefab != "" {
		name = content.Name(prefab)
	}
	if len(view.Self.Contents) > 0 {
		r = r.TopLeft(slotsWidth+78, 180+containerHeight(len(view.Self.Contents))+kit.Height(content.About(prefab), slotsWidth, kit.Body))
	}
	inside, closed := s.ui.Window(r, name)
	if v.opened != 0 {
		s.ui.Prefer()
	}
	switch {
	case len(view.Self.Contents) > 0:
		v.layContainer(s, inside, prefab)
	case roleOf(prefab) == content.RoleTrader:
		v.shop.lay(s, inside)
	default:
		v.crafting.lay(s, inside)
	}
	return closed
}

// containerHeight is the room for so many slots. More than five rows of them scroll.
func containerHeight(slots int) float64 {
	return float64(min((slots+slotsAcross-1)/slotsAcross, 5)) * (slotSide + kit.RowGap)
}

func (v *inventory) layContainer(s *Stage, r kit.Rect, prefab core.Prefab) {
	ui, count := &s.ui, len(s.play.view.Self.Contents)
	rows := (count + slotsAcross - 1) / slotsAcross
	r = r.Centred(slotsWidth, r.H)
	grid := r.CutTop(containerHeight(count), 8)
	grid.W += 18 // for the scroll bar
	ui.List(grid, &v.scroll, rows, slotSide, func(row int, at kit.Rect) {
		for i := row * slotsAcross; i < min((row+1)*slotsAcross, count); i++ {
			v.laySlot(s, at.Cell(i%slotsAcross, slotsAcross, slotSide, kit.RowGap), core.Slot{InContainer: true, Index: i})
		}
	})
	buttons := r.CutTop(kit.RowHeight, 16)
	if ui.Chief(buttons.Column(0, 2, 8), say("$ui_take_all"), true) {
		s.play.conn.Do(core.TakeAll{})
	}
	if ui.Button(buttons.Column(1, 2, 8), say("$ui_sort")) {
		s.play.conn.Do(core.Sort{Container: true})
	}
	ui.Paragraph(&r, content.About(prefab), kit.Body.In(kit.Muted).At(kit.Centre), 0)
}

// layNote describes the stack under the focus, or else the pack.
func (v *inventory) layNote(s *Stage, note kit.Rect) {
	ui, item := &s.ui, v.focused.Item
	if v.carried.Count > 0 {
		item = v.carried.Item
	}
	if item == "" {
		note.CutTop(8, 0)
		ui.Paragraph(&note, say("$ui_pack_about", strconv.Itoa(content.MostToRun), strconv.Itoa(content.MostToWalk)), inkBody.In(kit.InkSoft), 0)
		return
	}
	ui.Icon(note.CutLeft(64, 14).TopLeft(64, 76), iconOf(item), kit.White)
	ui.Label(note.CutTop(28, 2), content.Name(item), inkHeading)
	layAbout(s, &note, item)
}

func (v *inventory) layFooter(s *Stage) {
	ui := &s.ui
	choose, transfer, split := ui.In.CommandGlyph(input.Confirm), ui.In.CommandGlyph(input.Transfer), ui.In.CommandGlyph(input.Split)
	if ui.ByPointer() {
		choose, transfer = input.KeyGlyph(config.MouseLeft), input.KeyGlyph(config.LeftShift, config.MouseLeft)
		split = input.KeyGlyph(config.MouseRight)
	}
	hint := func(g input.Glyph, label core.Key) kit.Hint { return kit.Hint{Glyph: g, Label: say(label)} }
	drop, back := ui.Says(input.Discard, say("$ui_drop")), ui.Says(input.Back, say("$ui_back"))
	switch {
	case v.carried.Count > 0:
		ui.Footer(hint(choose, "$ui_put"), hint(split, "$ui_put_one"), drop, back)
	case !v.onSlot || v.focused.Count == 0:
		ui.Footer(hint(choose, "$ui_choose"), back)
	case sight.Edible(v.focused.Item):
		ui.Footer(hint(choose, "$ui_take"), hint(transfer, "$ui_quick_move"), hint(split, "$ui_split"), ui.Says(input.Devour, say("$ui_eat")), drop, back)
	default:
		ui.Footer(hint(choose, "$ui_take"), hint(transfer, "$ui_quick_move"), hint(split, "$ui_split"), drop, back)
	}
}
