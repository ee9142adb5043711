package build

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/scenes/internal/itemview"
	"hearthbond/scenes/internal/ui"
)

// menu is the menu of pieces.
type menu struct {
	builder     *Builder
	selected    int
	scroll      ui.Scroll
	focusPlaced bool // the focus has been put on a piece of this tab
}

var tabNames = map[content.Tab]text.Key{
	content.TabMisc: "$ui_tab_misc", content.TabCrafting: "$ui_tab_crafting",
	content.TabBuilding: "$ui_tab_building", content.TabFurniture: "$ui_tab_furniture",
}

// Menu returns the menu of pieces, open on the tab last used, or the next that has something on it.
func (b *Builder) Menu() ui.Screen {
	tabs := content.Tabs()
	for range tabs {
		if len(b.player.Query().Menu(tabs[b.tab])) > 0 {
			break
		}
		b.tab = (b.tab + 1) % len(tabs)
	}
	return &menu{builder: b}
}

func (m *menu) Update(u *ui.Context) {
	b := m.builder
	inside := u.CentredWindow(u.Catalog.ItemName(u.Content.Game.Hammer), 940, 530)
	var names []string
	for _, tab := range content.Tabs() {
		names = append(names, u.Catalog.Say(tabNames[tab]))
	}
	if u.Tabs(inside.CutTop(ui.RowHeight, 14), names, &b.tab) {
		*m = menu{builder: b}
	}
	panel := u.Parchment(inside.CutRight(300, 18))
	pieces := m.builder.player.Query().Menu(content.Tabs()[b.tab])
	m.layoutPieces(u, inside, pieces)
	if m.selected < len(pieces) {
		layoutPiece(u, b.player.Query(), panel, pieces[m.selected])
	} else {
		u.Paragraph(&panel, u.Catalog.Say("$ui_no_pieces"), ui.InkBody.Sized(17), 0)
	}
	u.Footer(u.CommandHint(input.Confirm, u.Catalog.Say("$ui_place")), u.CommandHint(input.Back, u.Catalog.Say("$ui_back")))
	if u.In.Pressed(config.BuildMenu) && !u.In.OnPad() || u.In.Mouse().RightClicked {
		u.Screens.Pop()
	}
}

func (m *menu) layoutPieces(u *ui.Context, r ui.Rect, pieces []content.Piece) {
	const columns = 4
	u.List(r, &m.scroll, (len(pieces)+columns-1)/columns, 118, func(row int, at ui.Rect) {
		for i := row * columns; i < min((row+1)*columns, len(pieces)); i++ {
			piece, tile := pieces[i], at.Column(i%columns, columns, ui.RowGap)
			if !m.focusPlaced {
				m.focusPlaced = true
				u.FocusOn(tile)
			}
			state := u.Row(tile, i == m.selected)
			tint := ui.White
			if !m.builder.player.Query().Affords(piece.Cost) {
				tint = tint.Faded(0.45)
			}
			u.Label(tile.CutBottom(30, 0).Inset(6, 0).Moved(0, -3), u.Catalog.Name(piece.Prefab), ui.Body.Sized(16).Aligned(ui.Centre))
			layoutPieceIcon(u, tile.Centred(72, 72).Moved(0, 3), piece, tint)
			if state.Focused {
				m.selected = i
			}
			if state.Pressed {
				m.builder.piece, m.builder.offset = piece, physics.Vec{}
				u.Screens.Pop()
			}
		}
	})
}

func layoutPieceIcon(u *ui.Context, r ui.Rect, piece content.Piece, tint ui.Colour) {
	if piece.Model == "" {
		u.PieceIcon(r, piece.Prefab, tint)
		return
	}
	tint.RGB = uint32(piece.Tint)
	u.ColouredBox(r.Inset(-10, -10), ui.SoftShadow, tint.Faded(0.3))
	u.BondStoneIcon(r, piece.Model, tint)
}

func layoutPiece(u *ui.Context, query interact.Player, panel ui.Rect, piece content.Piece) {
	head := panel.CutTop(56, 6)
	layoutPieceIcon(u, head.CutLeft(52, 10), piece, ui.White)
	u.Label(head, u.Catalog.Name(piece.Prefab), ui.InkHeading)
	u.Paragraph(&panel, u.Catalog.Words(text.About(piece.Prefab)), ui.InkBody, 10)
	if piece.Station != "" {
		u.Label(panel.CutBottom(22, 0), u.Catalog.Say("$ui_needs_station", text.Name(piece.Station)), ui.InkSmall)
	}
	itemview.Cost(&u.Canvas, query, &panel, piece.Cost)
}
