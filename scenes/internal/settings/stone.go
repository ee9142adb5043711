package settings

import (
	"slices"
	"strconv"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// tints go round the colour wheel, and end in white. A file may give any other.
var tints = []entity.Tint{0xd94a3a, 0xd9763a, 0xe0c04a, 0x7fbf5a, 0x4fc2a8, 0x8fc7f2, 0x5a78e0, 0xa070e0, 0xe07ab8, 0xe8e4da}

// stoneEditor sets what a bond stone looks like and what it costs. Nothing is saved until the player is done.
type stoneEditor struct {
	title  string
	stone  bond.Stone
	tints  []entity.Tint
	save   func(bond.Stone)
	scroll ui.Scroll
}

func newStoneEditor(title string, stone bond.Stone, save func(bond.Stone)) *stoneEditor {
	e := &stoneEditor{title: title, stone: stone, tints: tints, save: save}
	e.stone.Cost = slices.Clone(stone.Cost)
	if stone.Model == "" {
		e.stone.Tint = tints[0]
	} else if !slices.Contains(tints, stone.Tint) {
		e.tints = slices.Concat([]entity.Tint{stone.Tint}, tints)
	}
	return e
}

func (e *stoneEditor) Update(u *ui.Context) {
	form := u.CentredWindow(e.title, 900, 560)
	if preview := u.Parchment(form.CutRight(200, 18)); e.stone.Model != "" {
		itemview.PieceIcon(&u.Canvas, preview.Centred(140, 140), pieceOf(e.stone), ui.White)
	}
	e.layoutModel(u, u.FormRow(&form, u.Catalog.Say("$ui_stone_model")))
	swatches := u.FormRow(&form, u.Catalog.Say("$ui_stone_tint"))
	for i, tint := range e.tints {
		tile := swatches.Column(i, len(e.tints), 4)
		if u.Row(tile, tint == e.stone.Tint).Pressed {
			e.stone.Tint = tint
		}
		if u.ColouredBox(tile.Inset(6, 6), ui.Solid, ui.Colour{RGB: uint32(tint), Opacity: 1}); tint == e.stone.Tint {
			u.Icon(tile.Centred(20, 20), "ui/tick", ui.Black)
		}
	}
	buttons := form.CutBottom(44, 12)
	if u.Button(u.FormRow(&form, u.Catalog.Say("$ui_stone_cost")), u.Catalog.Say("$ui_add_material")) {
		u.Screens.Push(&picker{title: u.Catalog.Say("$ui_add_material"), options: e.materialOptions})
	}
	e.layoutCost(u, form)
	if u.PrimaryButton(buttons.Inset(180, 0), u.Catalog.Say("$ui_done"), true) {
		u.Screens.Pop()
		e.save(e.stone)
	}
	u.DefaultFooter()
}

func (e *stoneEditor) layoutModel(u *ui.Context, r ui.Rect) {
	if u.Row(r, false).Pressed {
		u.Screens.Push(&picker{title: u.Catalog.Say("$ui_stone_model"), options: func(u *ui.Context) []option {
			choose := func(model entity.Prefab) { e.stone.Model = model }
			none := option{name: u.Catalog.Say("$ui_no_stone"), chosen: e.stone.Model == "", choose: func() { choose("") }}
			return append([]option{none}, pieceOptions(u, func(kind *content.ThingKind) bool { return !kind.Flat() }, e.stone.Model, choose)...)
		}})
	}
	layoutPiece(u, r.Inset(10, 3), e.stone.Model)
}

// layoutCost keeps a material whose count has come down to nothing, which saving leaves out.
func (e *stoneEditor) layoutCost(u *ui.Context, r ui.Rect) {
	u.List(r, &e.scroll, len(e.stone.Cost), 38, func(i int, row ui.Rect) {
		part := &e.stone.Cost[i]
		part.Count = max(part.Count+u.Stepper(row.CutRight(170, 8), u.Catalog.Say("$ui_times", text.Number(part.Count))), 0)
		u.ItemIcon(row.CutLeft(32, 8), part.Item, ui.White)
		u.Label(row, u.Catalog.ItemName(part.Item), ui.Body)
	})
}

func (e *stoneEditor) materialOptions(u *ui.Context) (options []option) {
	for _, item := range itemview.ByName(u.Catalog, u.Content.Items()) {
		if slices.ContainsFunc(e.stone.Cost, func(part entity.Stack) bool { return part.Item == item }) {
			continue
		}
		options = append(options, option{
			name:    u.Catalog.ItemName(item),
			picture: func(u *ui.Context, r ui.Rect) { u.ItemIcon(r, item, ui.White) },
			choose:  func() { e.stone.Cost = append(e.stone.Cost, entity.Stack{Item: item, Count: 1}) },
		})
	}
	return options
}

func pieceOf(stone bond.Stone) content.Piece {
	return content.Piece{Model: stone.Model, Tint: stone.Tint}
}

// layoutStone shows a stone and its cost in one row.
func layoutStone(u *ui.Context, r ui.Rect, stone bond.Stone) {
	const partWidth = 68
	if stone.Model == "" {
		u.Label(r, u.Catalog.Say("$ui_no_stone"), ui.Body.Aligned(ui.Centre))
		return
	}
	itemview.PieceIcon(&u.Canvas, r.CutLeft(r.H, 14), pieceOf(stone), ui.White)
	for _, part := range stone.Cost[:min(len(stone.Cost), int(r.W/partWidth))] {
		at := r.CutLeft(partWidth, 0)
		u.ItemIcon(at.CutLeft(26, 2), part.Item, ui.White)
		u.Label(at, strconv.Itoa(part.Count), ui.Body.Sized(16))
	}
}
