package scenes

import (
	"hearthbond/scenes/internal/kit"
	"hearthbond/scenes/lab"
)

// OpenLab shows the placement lab.
func (s *Stage) OpenLab() { s.open(laboratory{lab.New(s.launcher.SaveScenario)}) }

// laboratory is the lab as a screen. It covers the whole display.
type laboratory struct{ *lab.Lab }

func (l laboratory) lay(s *Stage, ui *kit.UI) {
	if l.Lay(ui, s.seconds) {
		s.back()
	}
}
