package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/render"
	"hearthbond/scenes/internal/kit"
)

// characters asks who is to play.
type characters struct {
	list   []Character
	shown  int
	scroll kit.Scroll
	then   func(s *Stage, character string)
}

// chooseCharacter asks for a character, and passes its name on.
func chooseCharacter(s *Stage, then func(s *Stage, character string)) {
	list, err := s.launcher.Characters()
	if err != nil {
		s.Report(err)
	}
	if len(list) == 0 {
		s.open(newCreator(list, then))
		return
	}
	s.open(&characters{list: list, then: then})
}

func (c *characters) lay(s *Stage, ui *kit.UI) {
	inside := s.window(say("$ui_characters"), 760, 500)
	portrait := inside.CutRight(280, 24)
	create := inside.CutBottom(kit.RowHeight, 12)
	ui.List(inside, &c.scroll, len(c.list), 48, func(i int, at kit.Rect) {
		touch := ui.Row(at, i == c.shown)
		ui.Label(at.Inset(16, 0), c.list[i].Name, kit.Heading)
		if touch.Focused {
			c.shown = i
		}
		if touch.Pressed {
			c.then(s, c.list[i].Name)
		}
	})
	layPortrait(s, portrait, c.list[c.shown])
	if ui.Button(create, say("$ui_new_character")) {
		s.open(newCreator(c.list, func(s *Stage, name string) {
			s.back()
			c.then(s, name)
		}))
	}
	usualFooter(ui)
}

func layPortrait(s *Stage, r kit.Rect, who Character) {
	ui := &s.ui
	r = sheet(ui, r)
	ui.Label(r.CutBottom(34, 0), who.Name, inkHeading.Sized(24).At(kit.Centre))
	feet := r.CutBottom(70, 0).Centred(190, 44)
	ui.Tinted(feet, kit.Haze, kit.InkSoft.Faded(0.55))
	at, scale := feet.Middle().Scale(ui.Scale()), 3*ui.Scale()
	ui.Paint(func(dst *ebiten.Image) { render.Portrait(dst, at.X, at.Y, scale, who.Looks, s.seconds) })
}
