package settings

import (
	"slices"

	"hearthbond/scenes/internal/ui"
)

// option is something that a picker offers, by name and picture.
type option struct {
	name    string
	picture func(u *ui.Context, r ui.Rect) // nil for none
	chosen  bool
	choose  func()
}

// picker is a grid of options. One that takes several stays open, and ticks those that are chosen.
type picker struct {
	title   string
	several bool
	options func(u *ui.Context) []option

	scroll      ui.Scroll
	focusPlaced bool
}

func (p *picker) Update(u *ui.Context) {
	const columns, height = 5, 96
	inside, options := u.CentredWindow(p.title, 1040, 560), p.options(u)
	first := max(slices.IndexFunc(options, func(o option) bool { return o.chosen }), 0)
	if !p.focusPlaced {
		p.scroll.First = first / columns
	}
	u.List(inside, &p.scroll, (len(options)+columns-1)/columns, height, func(row int, at ui.Rect) {
		for i := row * columns; i < min((row+1)*columns, len(options)); i++ {
			tile := at.Column(i%columns, columns, ui.RowGap)
			if !p.focusPlaced && i == first {
				p.focusPlaced = true
				u.FocusOn(tile)
			}
			p.layoutOption(u, tile, options[i])
		}
	})
	u.DefaultFooter()
}

func (p *picker) layoutOption(u *ui.Context, tile ui.Rect, o option) {
	if u.Row(tile, o.chosen).Pressed {
		if !p.several {
			u.Screens.Pop()
		}
		o.choose()
	}
	if o.chosen {
		u.Icon(tile.Moved(8, 8).TopLeft(22, 22), "ui/tick", ui.White)
	}
	u.Label(tile.CutBottom(26, 0).Inset(4, 0).Moved(0, -3), o.name, ui.Body.Sized(15).Aligned(ui.Centre))
	if o.picture != nil {
		o.picture(u, tile.Centred(76, 56).Moved(0, 3))
	}
}
