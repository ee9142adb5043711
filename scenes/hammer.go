package scenes

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/scenes/internal/kit"
)

// hammer is the menu of pieces.
type hammer struct {
	shown  int
	scroll kit.Scroll
	placed bool // the focus has been put on a piece of this tab
}

var tabNames = map[content.Tab]core.Key{
	content.TabMisc: "$ui_tab_misc", content.TabCrafting: "$ui_tab_crafting",
	content.TabBuilding: "$ui_tab_building", content.TabFurniture: "$ui_tab_furniture",
}

// newHammer opens on the tab last used, or the next that has something on it.
func newHammer(p *play) *hammer {
	tabs := content.Tabs()
	for range tabs {
		if len(p.sight().Menu(tabs[p.builder.tab])) > 0 {
			break
		}
		p.builder.tab = (p.builder.tab + 1) % len(tabs)
	}
	return &hammer{}
}

func (h *hammer) lay(s *Stage, ui *kit.UI) {
	b := &s.play.builder
	inside := s.window(content.Name(content.Hammer), 940, 530)
	var names []string
	for _, tab := range content.Tabs() {
		names = append(names, say(tabNames[tab]))
	}
	if ui.Tabs(inside.CutTop(kit.RowHeight, 14), names, &b.tab) {
		*h = hammer{}
	}
	note := sheet(ui, inside.CutRight(300, 18))
	pieces := s.play.sight().Menu(content.Tabs()[b.tab])
	h.layPieces(s, inside, pieces)
	if h.shown < len(pieces) {
		layPiece(s, note, pieces[h.shown])
	} else {
		ui.Paragraph(&note, say("$ui_no_pieces"), inkBody.Sized(17), 0)
	}
	ui.Footer(ui.Says(input.Confirm, say("$ui_place")), ui.Says(input.Back, say("$ui_back")))
	if s.controls.Pressed(config.BuildMenu) && !ui.In.OnPad() || ui.In.Mouse().RightClicked {
		s.back()
	}
}

func (h *hammer) layPieces(s *Stage, r kit.Rect, pieces []content.Piece) {
	const across = 4
	ui := &s.ui
	ui.List(r, &h.scroll, (len(pieces)+across-1)/across, 118, func(row int, at kit.Rect) {
		for i := row * across; i < min((row+1)*across, len(pieces)); i++ {
			piece, tile := pieces[i], at.Column(i%across, across, kit.RowGap)
			if !h.placed {
				h.placed = true
				ui.FocusOn(tile)
			}
			touch := ui.Row(tile, i == h.shown)
			tint := kit.White
			if !s.play.sight().Affords(piece.Cost) {
				tint = tint.Faded(0.45)
			}
			ui.Label(tile.CutBottom(30, 0).Inset(6, 0).Moved(0, -3), content.Name(piece.Prefab), kit.Body.Sized(16).At(kit.Centre))
			layPieceIcon(ui, tile.Centred(72, 72).Moved(0, 3), piece, tint)
			if touch.Focused {
				h.shown = i
			}
			if touch.Pressed {
				s.play.builder.piece, s.play.builder.offset = piece, physics.Vec{}
				s.back()
			}
		}
	})
}

func layPieceIcon(ui *kit.UI, r kit.Rect, piece content.Piece, tint kit.Colour) {
	if piece.Model == "" {
		ui.Icon(r, iconOf(piece.Prefab), tint)
		return
	}
	tint.RGB = uint32(piece.Tint)
	ui.Tinted(r.Inset(-10, -10), kit.Haze, tint.Faded(0.3))
	ui.Stained(r, iconOf(piece.Model), tint)
}

func layPiece(s *Stage, note kit.Rect, piece content.Piece) {
	ui := &s.ui
	head := note.CutTop(56, 6)
	layPieceIcon(ui, head.CutLeft(52, 10), piece, kit.White)
	ui.Label(head, content.Name(piece.Prefab), inkHeading)
	ui.Paragraph(&note, content.About(piece.Prefab), inkBody, 10)
	if piece.Station != "" {
		ui.Label(note.CutBottom(22, 0), say("$ui_needs_station", content.Name(piece.Station)), inkSmall)
	}
	layCost(s, &note, piece.Cost)
}
