package build

import (
	"slices"
	"strings"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/physics"
	"hearthbond/scenes/internal/format"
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

// Menu returns the menu of pieces, open on the piece last chosen, or the next tab that has something on it.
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
	inside := u.ShrinkingWindow(u.Catalog.ItemName(u.Content.Game.Hammer), 1180, 640)
	var names []string
	for _, tab := range content.Tabs() {
		names = append(names, u.Catalog.Words(itemview.TabName(tab)))
	}
	if u.Tabs(inside.CutTop(ui.RowHeight, 14), names, &b.tab) {
		*m = menu{builder: b}
	}
	panel := u.Parchment(inside.CutRight(310, 18))
	pieces := m.builder.player.Query().Menu(content.Tabs()[b.tab])
	m.layoutPieces(u, inside, pieces)
	if m.selected < len(pieces) {
		layoutPiece(u, b.player.Query(), panel, pieces[m.selected])
	} else {
		u.Paragraph(&panel, u.Catalog.Say("$ui_no_pieces"), ui.InkBody.Sized(17), 0)
	}
	u.Footer(u.CommandHint(input.Confirm, "$ui_place"), u.CommandHint(input.Back, "$ui_back"))
	if u.In.Pressed(config.BuildMenu) && !u.In.OnPad() || u.In.Mouse().RightClicked {
		u.Screens.Pop()
	}
}

func (m *menu) layoutPieces(u *ui.Context, r ui.Rect, pieces []content.Piece) {
	const leastTile = 125
	columns := max(int(r.W/leastTile), 1)
	if !m.focusPlaced {
		m.selected = max(slices.IndexFunc(pieces, func(piece content.Piece) bool { return piece.Prefab == m.builder.last }), 0)
		m.scroll.First = m.selected / columns
	}
	u.List(r, &m.scroll, (len(pieces)+columns-1)/columns, 89, func(row int, at ui.Rect) {
		for i := row * columns; i < min((row+1)*columns, len(pieces)); i++ {
			piece, tile := pieces[i], at.Column(i%columns, columns, ui.RowGap)
			if !m.focusPlaced && i == m.selected {
				m.focusPlaced = true
				u.FocusOn(tile)
			}
			state := u.Row(tile, i == m.selected)
			tint := ui.White
			if !m.builder.player.Query().Affords(piece.Cost) {
				tint = tint.Faded(0.45)
			}
			u.Label(tile.CutBottom(24, 0).Inset(4, 0).Moved(0, -3), u.Catalog.Name(piece.Prefab), ui.Body.Sized(15).Aligned(ui.Centre))
			itemview.PieceIcon(&u.Canvas, tile.Centred(56, 56).Moved(0, 3), piece, tint)
			if state.Focused && m.focusPlaced {
				m.selected = i
			}
			if state.Pressed {
				m.builder.choose(piece)
				m.builder.offset, m.builder.last = physics.Vec{}, piece.Prefab
				u.Screens.Pop()
			}
		}
	})
}

func layoutPiece(u *ui.Context, query interact.Player, panel ui.Rect, piece content.Piece) {
	head := panel.CutTop(56, 6)
	itemview.PieceIcon(&u.Canvas, head.CutLeft(52, 10), piece, ui.White)
	u.Label(head, u.Catalog.Name(piece.Prefab), ui.InkHeading)
	u.Paragraph(&panel, u.Catalog.Words(text.About(piece.Prefab)), ui.InkBody, 4)
	u.Paragraph(&panel, traits(u.Content, u.Catalog, piece), ui.InkSmall.Coloured(ui.InkGood), 6)
	if piece.Station != "" {
		u.Label(panel.CutBottom(22, 0), u.Catalog.Say("$ui_needs_station", format.Station(piece.Station, piece.Level)), ui.InkSmall)
	}
	itemview.Cost(&u.Canvas, query.Supply, &panel, piece.Cost)
}

// traits says what a piece does for a home, a line to each.
func traits(defs *content.Registry, tr *catalog.Catalog, piece content.Piece) string {
	kind, _ := defs.Thing(piece.Prefab)
	var lines []string
	if kind.Comfort != nil {
		lines = append(lines, tr.Say("$ui_trait_comfort", text.Number(kind.Comfort.Adds)))
	}
	if kind.Warms > 0 {
		lines = append(lines, tr.Say("$ui_trait_warms", text.Number(kind.Warms)))
	}
	if kind.Improves != "" {
		lines = append(lines, tr.Say("$ui_trait_improves", text.Name(kind.Improves)))
	}
	return strings.Join(lines, "\n")
}
