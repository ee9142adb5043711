package menus

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// characters asks who is to play.
type characters struct {
	deps   Deps
	list   []scenes.Character
	shown  int
	scroll ui.Scroll
	then   func(u *ui.Context, character string)
}

// chooseCharacter asks for a character, and passes its name on.
func (d Deps) chooseCharacter(u *ui.Context, then func(u *ui.Context, character string)) {
	list, err := d.Launcher.Characters()
	if err != nil {
		dialog.ShowError(u.Screens, err)
	}
	if len(list) == 0 {
		u.Screens.Push(newCharacterCreator(d, list, then))
		return
	}
	u.Screens.Push(&characters{deps: d, list: list, then: then})
}

func (c *characters) Update(u *ui.Context) {
	inside := u.CentredWindow(content.Say("$ui_characters"), 760, 500)
	portrait := inside.CutRight(280, 24)
	create := inside.CutBottom(ui.RowHeight, 12)
	u.List(inside, &c.scroll, len(c.list), 48, func(i int, at ui.Rect) {
		touch := u.Row(at, i == c.shown)
		u.Label(at.Inset(16, 0), c.list[i].Name, ui.Heading)
		if touch.Focused {
			c.shown = i
		}
		if touch.Pressed {
			c.then(u, c.list[i].Name)
		}
	})
	layoutPortrait(u, portrait, c.list[c.shown])
	if u.Button(create, content.Say("$ui_new_character")) {
		u.Screens.Push(newCharacterCreator(c.deps, c.list, func(u *ui.Context, name string) {
			u.Screens.Pop()
			c.then(u, name)
		}))
	}
	u.DefaultFooter()
}

func layoutPortrait(u *ui.Context, r ui.Rect, who scenes.Character) {
	r = u.Parchment(r)
	u.Label(r.CutBottom(34, 0), who.Name, ui.InkHeading.Sized(24).At(ui.Centre))
	feet := r.CutBottom(70, 0).Centred(190, 44)
	u.Tinted(feet, ui.Haze, ui.InkSoft.Faded(0.55))
	at, scale := feet.Middle().Scale(u.Scale()), 3*u.Scale()
	u.Paint(func(dst *ebiten.Image) { render.Portrait(dst, at.X, at.Y, scale, who.Looks, u.Seconds) })
}
