package menus

import (
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/format"
	"hearthbond/scenes/internal/ui"
)

// worldList asks which saved world to play.
type worldList struct {
	deps      Deps
	character string
	list      []scenes.World
	scroll    ui.Scroll
}

func (d Deps) chooseWorld(u *ui.Context, character string) {
	list, err := d.Launcher.Worlds()
	if err != nil {
		dialog.ShowError(u.Screens, err)
	}
	if len(list) == 0 {
		u.Screens.Push(newWorldCreator(u.Catalog, d, character, list))
		return
	}
	u.Screens.Push(&worldList{deps: d, character: character, list: list})
}

func (w *worldList) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_worlds"), 640, 500)
	create := inside.CutBottom(ui.RowHeight, 12)
	u.List(inside, &w.scroll, len(w.list), 48, func(i int, at ui.Rect) {
		saved := w.list[i]
		if u.Row(at, false).Pressed {
			w.deps.launch(u, scenes.SessionOptions{Character: w.character, World: saved.Name})
		}
		at = at.Inset(16, 0)
		if !saved.Played.IsZero() {
			u.Label(at.CutRight(150, 8), format.Date(u.Catalog, saved.Played), ui.Small.Aligned(ui.Right))
		}
		u.Label(at, saved.Name, ui.Heading)
	})
	if u.Button(create, u.Catalog.Say("$ui_new_world")) {
		u.Screens.Push(newWorldCreator(u.Catalog, w.deps, w.character, w.list))
	}
	u.DefaultFooter()
}
