package scenes

import "hearthbond/scenes/internal/kit"

// worlds asks which saved world to play.
type worlds struct {
	character string
	list      []World
	scroll    kit.Scroll
}

func chooseWorld(s *Stage, character string) {
	list, err := s.launcher.Worlds()
	if err != nil {
		s.Report(err)
	}
	if len(list) == 0 {
		s.open(newFounding(character, list))
		return
	}
	s.open(&worlds{character: character, list: list})
}

func (w *worlds) lay(s *Stage, ui *kit.UI) {
	inside := s.window(say("$ui_worlds"), 640, 500)
	create := inside.CutBottom(kit.RowHeight, 12)
	ui.List(inside, &w.scroll, len(w.list), 48, func(i int, at kit.Rect) {
		world := w.list[i]
		if ui.Row(at, false).Pressed {
			s.launch(Voyage{Character: w.character, World: world.Name})
		}
		at = at.Inset(16, 0)
		if !world.Played.IsZero() {
			ui.Label(at.CutRight(150, 8), world.Played.Format("2 Jan 2006, 15:04"), kit.Small.At(kit.Right))
		}
		ui.Label(at, world.Name, kit.Heading)
	})
	if ui.Button(create, say("$ui_new_world")) {
		s.open(newFounding(w.character, w.list))
	}
	usualFooter(ui)
}
