package menus

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// characterList asks who is to play.
type characterList struct {
	deps      Deps
	all, list []scenes.Character // the list has those that nobody plays
	shown     int
	scroll    ui.Scroll
	next      func(u *ui.Context, character string)
}

// chooseCharacter asks for a character, and passes its name on.
func (d Deps) chooseCharacter(u *ui.Context, next func(u *ui.Context, character string)) {
	list, err := d.Launcher.Characters()
	if err != nil {
		dialog.ShowError(u.Screens, err)
	}
	free := slices.DeleteFunc(slices.Clone(list), func(c scenes.Character) bool { return d.IsPlayed(c.Name) })
	if len(free) == 0 {
		u.Screens.Push(newCharacterCreator(u, d, list, next))
		return
	}
	u.Screens.Push(&characterList{deps: d, all: list, list: free, next: next})
}

func (c *characterList) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_characters"), 760, 500)
	portrait := inside.CutRight(280, 24)
	create := inside.CutBottom(ui.RowHeight, 12)
	u.List(inside, &c.scroll, len(c.list), 48, func(i int, at ui.Rect) {
		state := u.Row(at, i == c.shown)
		u.Label(at.Inset(16, 0), c.list[i].Name, ui.Heading)
		if state.Focused {
			c.shown = i
		}
		if state.Pressed {
			c.next(u, c.list[i].Name)
		}
	})
	layoutPortrait(u, portrait, c.list[c.shown])
	if u.Button(create, u.Catalog.Say("$ui_new_character")) {
		u.Screens.Push(newCharacterCreator(u, c.deps, c.all, func(u *ui.Context, name string) {
			u.Screens.Pop()
			c.next(u, name)
		}))
	}
	u.DefaultFooter()
}

func layoutPortrait(u *ui.Context, r ui.Rect, character scenes.Character) {
	r = u.Parchment(r)
	u.Label(r.CutBottom(34, 0), character.Name, ui.InkHeading.Sized(24).Aligned(ui.Centre))
	feet := r.CutBottom(70, 0).Centred(190, 44)
	u.ColouredBox(feet, ui.SoftShadow, ui.InkSoft.Faded(0.55))
	at, scale := feet.Centre().Scale(u.Scale()), 3*u.Scale()
	u.Custom(func(dst *ebiten.Image) {
		render.Portrait(dst, u.Content, at.X, at.Y, scale, character.Looks, u.Seconds)
	})
}
