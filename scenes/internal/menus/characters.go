package menus

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/render"
	"hearthbond/scenes"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/ui"
)

// characterList asks who is to play.
type characterList struct {
	saves
	all, list []scenes.Character // the list has those that nobody plays
	shown     int
	scroll    ui.Scroll
	next      func(u *ui.Context, character string)
}

// chooseCharacter asks for a character, and passes its name on.
func (d Deps) chooseCharacter(u *ui.Context, next func(u *ui.Context, character string)) {
	c := &characterList{next: next}
	c.saves = saves{deps: d, kind: scenes.CharacterSave, reload: c.load}
	if c.refresh(u); len(c.list)+len(c.deleted) == 0 {
		u.Screens.Push(newCharacterCreator(u, d, c.all, next))
		return
	}
	u.Screens.Push(c)
}

func (c *characterList) load(u *ui.Context) {
	var err error
	if c.all, err = c.deps.Launcher.Characters(); err != nil {
		dialog.ShowError(u.Screens, err)
	}
	c.list = slices.DeleteFunc(slices.Clone(c.all), func(each scenes.Character) bool { return c.deps.IsPlayed(each.Name) })
}

func (c *characterList) Update(u *ui.Context) {
	inside := u.CentredWindow(u.Catalog.Say("$ui_characters"), 820, 500)
	portrait := inside.CutRight(280, 24)
	if c.layoutFoot(u, &inside, "$ui_new_character") {
		u.Screens.Push(newCharacterCreator(u, c.deps, c.all, func(u *ui.Context, name string) {
			u.Screens.Pop()
			c.next(u, name)
		}))
	}
	u.List(inside, &c.scroll, len(c.list), 48, func(i int, at ui.Rect) {
		if moreButton(u, &at) {
			u.Screens.Push(characterPage{&c.saves, c.list[i]})
		}
		u.DefaultFocus()
		state := u.Row(at, i == c.shown)
		u.Label(at.Inset(16, 0), c.list[i].Name, ui.Heading)
		if u.Focused().Y == at.Y {
			c.shown = i
		}
		if state.Pressed {
			c.next(u, c.list[i].Name)
		}
	})
	if c.shown < len(c.list) {
		layoutPortrait(u, portrait, c.list[c.shown])
	}
	u.DefaultFooter()
}

// characterPage is where one character is renamed or deleted.
type characterPage struct {
	*saves
	character scenes.Character
}

func (p characterPage) Update(u *ui.Context) {
	inside := u.CentredWindow(p.character.Name, 460, 540)
	p.layoutActions(u, inside.CutBottom(ui.RowHeight, 12), p.character.Name)
	layoutPortrait(u, inside, p.character)
	u.DefaultFooter()
}

func layoutPortrait(u *ui.Context, r ui.Rect, character scenes.Character) {
	r = u.Parchment(r)
	u.Label(r.CutBottom(34, 0), character.Name, ui.InkHeading.Sized(24).Aligned(ui.Centre))
	feet := r.CutBottom(70, 0).Centred(190, 44)
	u.ColouredBox(feet, ui.SoftShadow, ui.InkSoft.Faded(0.55))
	at, scale := feet.Centre().Scale(u.Scale()), 3*u.Scale()
	u.Custom(func(dst *ebiten.Image) {
		render.Portrait(dst, u.Content, at.X, at.Y, scale, character.Looks, entity.Kit{}, u.Seconds)
	})
}
