// Package inventory is the screen of the pack, containers, crafting and trade.
package inventory

import (
	"cmp"
	"slices"
	"strconv"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/hud"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen is the pack, and beside it whatever is open: a container, a
// station's recipes or a shop. With nothing open it shows what is worn, or the recipes for bare hands.
type Screen struct {
	player      local.Player
	opened      entity.ID
	ticks       int // that it has been open for
	held        heldStack
	focused     entity.Stack // the stack under the focus, in this update
	focusedSlot intent.Slot
	onSlot      bool
	onRecipes   bool // they stand beside the pack, in this update
	page        int  // with nothing open
	crafting    crafting
	shop        shop
	scroll      ui.Scroll
}

// The pages beside the pack, with nothing open.
const (
	handPage = iota
	wornPage
)

const (
	tabHeight   = 34
	slotSide    = 54
	slotsAcross = entity.HotbarSlots
	slotsWidth  = slotsAcross*(slotSide+ui.RowGap) - ui.RowGap
)

// New returns the inventory beside what the host has open for the player, or zero for nothing.
func New(player local.Player, opened entity.ID) *Screen {
	s := &Screen{player: player, opened: opened}
	if player.Query().Kit().Worn != (entity.Worn{}) {
		s.page = wornPage
	}
	return s
}

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	// On a pad, the button that opened a station or a shop also crafts and buys.
	const doubleTapTicks = 20
	if s.ticks++; s.opened != 0 && s.ticks < doubleTapTicks && u.In.OnPad() && u.Triggered(input.Confirm) {
		u.In.Consume()
	}
	self := &s.player.View.Self
	if now := stackAt(self, s.held.from); !now.Matches(s.held.Stack) || now.Count < s.held.Count {
		s.held = heldStack{}
	}
	s.focused, s.onSlot, s.onRecipes = entity.Stack{}, false, false
	both := u.DimAndCentre(1220, 630)
	beside := both
	pack := u.TitledPanel(beside.CutLeft(slotsWidth+60, 8), u.Catalog.Say("$ui_pack"))
	panel := s.layoutPack(u, pack)
	closed := s.layoutSide(u, beside)
	s.layoutDetails(u, u.Parchment(panel))
	s.layoutFooter(u)
	s.layoutHeld(u, both)

	// Use shuts what it opened, unless the same key has just turned a tab.
	switch leaving := u.In.Pressed(config.Inventory) || u.In.Pressed(config.Use) && !u.In.OnPad() && !u.Pressed(); {
	case closed && s.held.Count > 0:
		s.held = heldStack{}
	case closed || leaving:
		if s.opened != 0 {
			s.player.Do(intent.Close{})
		}
		u.Screens.Pop()
	}
}

func stackAt(self *view.Self, slot intent.Slot) entity.Stack {
	switch {
	case !slot.InContainer:
		return self.Pack[slot.Index]
	case slot.Index < len(self.Contents):
		return self.Contents[slot.Index]
	}
	return entity.Stack{}
}

// layoutPack lays out the player's slots, and returns the room that is left.
func (s *Screen) layoutPack(u *ui.Context, r ui.Rect) ui.Rect {
	hotbar := r.CutTop(slotSide, 14)
	rest := r.CutTop(3*(slotSide+ui.RowGap), 2)
	for i := range entity.PackSlots {
		at := rest.Cell(i-entity.HotbarSlots, slotsAcross, slotSide, ui.RowGap)
		if i < entity.HotbarSlots {
			at = hotbar.Cell(i, slotsAcross, slotSide, ui.RowGap)
			itemview.SlotNumber(&u.Canvas, at, i)
		}
		s.layoutSlot(u, at, intent.Slot{Index: i})
	}
	tools := r.CutTop(34, 10)
	s.layoutPackButton(u, tools.CutRight(96, 6))
	if u.Button(tools.CutRight(96, 8), u.Catalog.Say("$ui_stow")) || u.In.Pressed(config.Stow) && !u.In.OnPad() {
		s.player.Do(intent.Stow{})
	}
	hud.HealthBar(&u.Canvas, s.player.View, tools.CutLeft(164, 12).Inset(0, 4))
	u.ItemIcon(tools.CutLeft(28, 6), s.player.View.Content.Game.Money, ui.White)
	u.Label(tools, strconv.Itoa(s.player.Query().Have(s.player.View.Content.Game.Money)), ui.Heading.Sized(18).Coloured(ui.Gold))
	return r
}

// byName lists the items in some slots in the order of their names.
func byName(tr *catalog.Catalog, slots []entity.Stack) []entity.Item {
	var items []entity.Item
	for _, stack := range slots {
		if stack.Count > 0 && !slices.Contains(items, stack.Item) {
			items = append(items, stack.Item)
		}
	}
	return itemview.ByName(tr, items)
}

// layoutPackButton sorts, or eats, drinks or wears what is brought to it.
func (s *Screen) layoutPackButton(u *ui.Context, r ui.Rect) {
	if verb := s.verb(s.held.from); s.held.Count == 0 || verb == "" {
		if u.Button(r, u.Catalog.Say("$ui_sort")) {
			s.player.Do(intent.Sort{Order: byName(u.Catalog, s.player.View.Self.Pack[:])})
		}
	} else if u.PrimaryButton(r, u.Catalog.Say(verb), true) {
		s.use(s.held.from)
		s.held = heldStack{}
	}
}

// describeOpened returns what the player has open, and its name and description.
func (s *Screen) describeOpened(tr *catalog.Catalog) (prefab entity.Prefab, name, about string) {
	view := s.player.View
	if thing := view.Things[s.opened]; thing != nil {
		name = cmp.Or(thing.Label, tr.Name(thing.Prefab))
		if level := s.player.Query().StationLevel(); level > 0 {
			name = tr.Say("$ui_station_level", text.Name(thing.Prefab), text.Number(level))
		}
		return thing.Prefab, name, tr.Words(text.About(thing.Prefab))
	}
	switch actor := view.Actor(s.opened); {
	case actor == nil:
		return "", s.ownName(), ""
	case actor.Panniers != "":
		return actor.Prefab, tr.ItemName(actor.Panniers), tr.Words(text.About(actor.Panniers))
	default:
		return actor.Prefab, tr.Name(actor.Prefab), tr.Words(text.About(actor.Prefab))
	}
}

func (s *Screen) ownName() string {
	if self := s.player.View.Actor(s.player.View.Self.ID); self != nil {
		return self.Name
	}
	return ""
}

func (s *Screen) layoutSide(u *ui.Context, r ui.Rect) (closed bool) {
	prefab, name, about := s.describeOpened(u.Catalog)
	slots := len(s.player.View.Self.Contents)
	if slots > 0 {
		r = r.TopLeft(slotsWidth+78, 180+containerHeight(slots)+ui.Height(about, slotsWidth, ui.Body))
	}
	inside, closed := u.Window(r, name)
	shortcuts := !s.onSlot && s.held.Count == 0
	switch {
	case s.opened == 0:
		if u.Tabs(inside.CutTop(tabHeight, 10), []string{u.Catalog.Say("$ui_by_hand"), u.Catalog.Say("$ui_worn")}, &s.page); s.page == wornPage {
			layoutWorn(u, s.player, inside)
		} else {
			s.onRecipes = true
			s.crafting.layout(u, s.player, inside, s.player.Query().Recipes(), shortcuts)
		}
	case slots > 0:
		u.DefaultFocus()
		s.layoutContainer(u, inside, about)
	case len(s.player.Query().Wares(prefab)) > 0:
		s.shop.layout(u, s.player, prefab, inside)
	default:
		s.onRecipes = true
		recipes := s.crafting.layoutGroups(u, &inside, s.player.Query().Recipes())
		u.DefaultFocus()
		s.crafting.layout(u, s.player, inside, recipes, shortcuts)
	}
	return closed
}

// containerHeight is the room for so many slots. More than five rows of them scroll.
func containerHeight(slots int) float64 {
	return float64(min((slots+slotsAcross-1)/slotsAcross, 5)) * (slotSide + ui.RowGap)
}

func (s *Screen) layoutContainer(u *ui.Context, r ui.Rect, about string) {
	count := len(s.player.View.Self.Contents)
	rows := (count + slotsAcross - 1) / slotsAcross
	r = r.Centred(slotsWidth, r.H)
	grid := r.CutTop(containerHeight(count), 8)
	grid.W += 18 // for the scroll bar
	u.List(grid, &s.scroll, rows, slotSide, func(row int, at ui.Rect) {
		for i := row * slotsAcross; i < min((row+1)*slotsAcross, count); i++ {
			s.layoutSlot(u, at.Cell(i%slotsAcross, slotsAcross, slotSide, ui.RowGap), intent.Slot{InContainer: true, Index: i})
		}
	})
	buttons := r.CutTop(ui.RowHeight, 16)
	if u.PrimaryButton(buttons.Column(0, 2, 8), u.Catalog.Say("$ui_take_all"), true) {
		s.player.Do(intent.TakeAll{})
	}
	if u.Button(buttons.Column(1, 2, 8), u.Catalog.Say("$ui_sort")) {
		s.player.Do(intent.Sort{Container: true, Order: byName(u.Catalog, s.player.View.Self.Contents)})
	}
	u.Paragraph(&r, about, ui.Body.Coloured(ui.Muted).Aligned(ui.Centre), 0)
}

// layoutDetails describes the stack under the focus, or else the pack.
func (s *Screen) layoutDetails(u *ui.Context, panel ui.Rect) {
	item := s.focused.Item
	if s.held.Count > 0 {
		item = s.held.Item
	}
	if item == "" {
		panel.CutTop(8, 0)
		u.Paragraph(&panel, u.Catalog.Say("$ui_pack_about", text.Number(content.MostToRun), text.Number(content.MostToWalk)), ui.InkBody.Coloured(ui.InkSoft), 0)
		return
	}
	u.ItemIcon(panel.CutLeft(64, 14).TopLeft(64, 76), item, ui.White)
	u.Label(panel.CutTop(28, 2), u.Catalog.ItemName(item), ui.InkHeading)
	itemview.Description(u, s.player.Query(), &panel, item)
}

func (s *Screen) layoutFooter(u *ui.Context) {
	choose, transfer, split := u.In.CommandGlyph(u.Catalog, input.Confirm), u.In.CommandGlyph(u.Catalog, input.Transfer), u.In.CommandGlyph(u.Catalog, input.Split)
	if u.ByPointer() {
		choose, transfer = input.KeyGlyph(u.Catalog, config.MouseLeft), input.KeyGlyph(u.Catalog, config.LeftShift, config.MouseLeft)
		split = input.KeyGlyph(u.Catalog, config.MouseRight)
	}
	hint := func(g input.Glyph, label text.Key) ui.Hint {
		return ui.Hint{Glyph: g, Label: u.Catalog.Say(label)}
	}
	drop, back := u.CommandHint(input.Discard, "$ui_drop"), u.CommandHint(input.Back, "$ui_back")
	switch {
	case s.held.Count > 0:
		u.Footer(hint(choose, "$ui_put"), hint(split, "$ui_put_one"), drop, back)
	case !s.onSlot && s.onRecipes:
		u.Footer(hint(choose, "$ui_choose"), u.CommandHint(input.Split, "$ui_fewer"), u.CommandHint(input.Transfer, "$ui_more"), back)
	case !s.onSlot || s.focused.Count == 0:
		u.Footer(hint(choose, "$ui_choose"), back)
	default:
		hints := []ui.Hint{hint(choose, "$ui_take"), hint(transfer, "$ui_quick_move")}
		if s.focused.Count > 1 {
			hints = append(hints, hint(split, "$ui_split"))
		}
		if verb := s.verb(s.focusedSlot); verb != "" {
			hints = append(hints, u.CommandHint(input.Eat, verb))
		}
		u.Footer(append(hints, drop, back)...)
	}
}
