// Package inventory is the screen of the pack, containers, crafting and trade.
package inventory

import (
	"strconv"

	"hearthbond/config"
	"hearthbond/game/client/sight"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/scenes/internal/hud"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen is the pack, and beside it whatever is open: a container, a
// station's recipes or a shop. With nothing open it shows the recipes for bare hands.
type Screen struct {
	player   local.Player
	opened   core.ID
	carried  carried
	focused  core.Stack // the stack under the focus, in this update
	onSlot   bool
	crafting crafting
	shop     shop
	scroll   ui.Scroll
}

const (
	slotSide    = 54
	slotsAcross = core.HotbarSlots
	slotsWidth  = slotsAcross*(slotSide+ui.RowGap) - ui.RowGap
)

// New returns the inventory beside what the host has open for the player, or zero for nothing.
func New(player local.Player, opened core.ID) *Screen { return &Screen{player: player, opened: opened} }

// Update implements [ui.Screen].
func (v *Screen) Update(u *ui.Context) {
	self := &v.player.View.Self
	if now := stackAt(self, v.carried.from); now.Item != v.carried.Item || now.Count < v.carried.Count {
		v.carried = carried{}
	}
	v.focused, v.onSlot = core.Stack{}, false
	both := u.DimAndCentre(1160, 590)
	side := both
	pack := u.Pane(side.CutLeft(slotsWidth+60, 8), content.Say("$ui_pack"))
	note := v.layoutPack(u, pack)
	closed := v.layoutSide(u, side)
	v.layoutNote(u, u.Parchment(note))
	v.layoutFooter(u)
	v.layoutCarried(u, both)

	switch leaving := u.In.Pressed(config.Inventory) || u.In.Pressed(config.Use) && !u.In.OnPad(); {
	case closed && v.carried.Count > 0:
		v.carried = carried{}
	case closed || leaving:
		if v.opened != 0 {
			v.player.Do(core.Close{})
		}
		u.Screens.Pop()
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

// layoutPack lays out the player's slots, and returns the room that is left.
func (v *Screen) layoutPack(u *ui.Context, r ui.Rect) ui.Rect {
	hotbar := r.CutTop(slotSide, 14)
	rest := r.CutTop(3*(slotSide+ui.RowGap), 2)
	for i := range core.PackSlots {
		at := rest.Cell(i-core.HotbarSlots, slotsAcross, slotSide, ui.RowGap)
		if i < core.HotbarSlots {
			at = hotbar.Cell(i, slotsAcross, slotSide, ui.RowGap)
			itemview.SlotNumber(&u.Canvas, at, i)
		}
		v.layoutSlot(u, at, core.Slot{Index: i})
	}
	tools := r.CutTop(34, 10)
	v.layoutPackButton(u, tools.CutRight(114, 12))
	hud.HealthBar(&u.Canvas, v.player.View, tools.CutLeft(220, 20).Inset(0, 4))
	u.Icon(tools.CutLeft(28, 6), ui.IconOf(content.Coins), ui.White)
	u.Label(tools, strconv.Itoa(v.player.Sight().Have(content.Coins)), ui.Heading.Sized(18).In(ui.Gold))
	return r
}

// layoutPackButton sorts, or eats the food that is carried to it.
func (v *Screen) layoutPackButton(u *ui.Context, r ui.Rect) {
	if !sight.Edible(v.carried.Item) || v.carried.from.InContainer {
		if u.Button(r, content.Say("$ui_sort")) {
			v.player.Do(core.Sort{})
		}
	} else if u.PrimaryButton(r, content.Say("$ui_eat"), true) {
		v.player.Do(core.Eat{Index: v.carried.from.Index})
		v.carried = carried{}
	}
}

func (v *Screen) layoutSide(u *ui.Context, r ui.Rect) (closed bool) {
	view, name := v.player.View, content.Say("$ui_by_hand")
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
		r = r.TopLeft(slotsWidth+78, 180+containerHeight(len(view.Self.Contents))+ui.Height(content.About(prefab), slotsWidth, ui.Body))
	}
	inside, closed := u.Window(r, name)
	if v.opened != 0 {
		u.Prefer()
	}
	switch {
	case len(view.Self.Contents) > 0:
		v.layoutContainer(u, inside, prefab)
	case local.RoleOf(prefab) == content.RoleTrader:
		v.shop.layout(u, v.player, inside)
	default:
		v.crafting.layout(u, v.player, inside)
	}
	return closed
}

// containerHeight is the room for so many slots. More than five rows of them scroll.
func containerHeight(slots int) float64 {
	return float64(min((slots+slotsAcross-1)/slotsAcross, 5)) * (slotSide + ui.RowGap)
}

func (v *Screen) layoutContainer(u *ui.Context, r ui.Rect, prefab core.Prefab) {
	count := len(v.player.View.Self.Contents)
	rows := (count + slotsAcross - 1) / slotsAcross
	r = r.Centred(slotsWidth, r.H)
	grid := r.CutTop(containerHeight(count), 8)
	grid.W += 18 // for the scroll bar
	u.List(grid, &v.scroll, rows, slotSide, func(row int, at ui.Rect) {
		for i := row * slotsAcross; i < min((row+1)*slotsAcross, count); i++ {
			v.layoutSlot(u, at.Cell(i%slotsAcross, slotsAcross, slotSide, ui.RowGap), core.Slot{InContainer: true, Index: i})
		}
	})
	buttons := r.CutTop(ui.RowHeight, 16)
	if u.PrimaryButton(buttons.Column(0, 2, 8), content.Say("$ui_take_all"), true) {
		v.player.Do(core.TakeAll{})
	}
	if u.Button(buttons.Column(1, 2, 8), content.Say("$ui_sort")) {
		v.player.Do(core.Sort{Container: true})
	}
	u.Paragraph(&r, content.About(prefab), ui.Body.In(ui.Muted).At(ui.Centre), 0)
}

// layoutNote describes the stack under the focus, or else the pack.
func (v *Screen) layoutNote(u *ui.Context, note ui.Rect) {
	item := v.focused.Item
	if v.carried.Count > 0 {
		item = v.carried.Item
	}
	if item == "" {
		note.CutTop(8, 0)
		u.Paragraph(&note, content.Say("$ui_pack_about", strconv.Itoa(content.MostToRun), strconv.Itoa(content.MostToWalk)), ui.InkBody.In(ui.InkSoft), 0)
		return
	}
	u.Icon(note.CutLeft(64, 14).TopLeft(64, 76), ui.IconOf(item), ui.White)
	u.Label(note.CutTop(28, 2), content.Name(item), ui.InkHeading)
	itemview.Description(&u.Canvas, v.player.Sight(), &note, item)
}

func (v *Screen) layoutFooter(u *ui.Context) {
	choose, transfer, split := u.In.CommandGlyph(input.Confirm), u.In.CommandGlyph(input.Transfer), u.In.CommandGlyph(input.Split)
	if u.ByPointer() {
		choose, transfer = input.KeyGlyph(config.MouseLeft), input.KeyGlyph(config.LeftShift, config.MouseLeft)
		split = input.KeyGlyph(config.MouseRight)
	}
	hint := func(g input.Glyph, label core.Key) ui.Hint { return ui.Hint{Glyph: g, Label: content.Say(label)} }
	drop, back := u.Says(input.Discard, content.Say("$ui_drop")), u.Says(input.Back, content.Say("$ui_back"))
	switch {
	case v.carried.Count > 0:
		u.Footer(hint(choose, "$ui_put"), hint(split, "$ui_put_one"), drop, back)
	case !v.onSlot || v.focused.Count == 0:
		u.Footer(hint(choose, "$ui_choose"), back)
	case sight.Edible(v.focused.Item):
		u.Footer(hint(choose, "$ui_take"), hint(transfer, "$ui_quick_move"), hint(split, "$ui_split"), u.Says(input.Devour, content.Say("$ui_eat")), drop, back)
	default:
		u.Footer(hint(choose, "$ui_take"), hint(transfer, "$ui_quick_move"), hint(split, "$ui_split"), drop, back)
	}
}
