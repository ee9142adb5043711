package manager

import (
	"image"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/render"
	"hearthbond/scenes/internal/play"
	"hearthbond/scenes/internal/ui"
)

// seat is one player at the window: their controls, their screens, and their scene.
type seat struct {
	devices  *input.Player
	controls input.Controls
	ui       ui.Context
	screens  *ui.ScreenStack
	scene    *play.Scene // nil outside a world

	// pane is their part of the window, in pixels, and picture what is drawn there while it is not the whole.
	pane    image.Rectangle
	picture render.Pane
}

func (m *Manager) addSeat(devices *input.Player) *seat {
	s := &seat{devices: devices}
	s.controls.Bind(&m.settings.Player)
	s.screens = ui.NewScreenStack(&s.controls)
	s.ui.Screens, s.ui.Seconds = s.screens, m.seconds
	s.ui.Use(m.content, m.language.Catalog(m.content))
	if m.launcher != nil {
		s.ui.Clipboard = m.launcher
	}
	m.seats = append(m.seats, s)
	m.layoutPanes()
	return s
}

func (s *seat) playing() bool { return s.scene != nil && s.scene.Joined() }

func (s *seat) updateControls() {
	s.controls.Update(s.devices.Snapshot, !s.screens.Empty() && s.ui.Typing())
}

func (s *seat) updateTopScreen(video config.Video, split bool) {
	// Menus are laid out to fill the display, so they shrink but hardly grow.
	const largestMenu = 1.08
	// In a small pane they stay legible, at so many pixels to the point, and pan.
	const leastScale = 0.7
	top, focus := s.screens.Top()
	if s.ui.LeastScale = 0; split {
		s.ui.LeastScale = leastScale * video.InterfaceScale
	}
	s.ui.Begin(s.pane.Size(), min(video.InterfaceScale, largestMenu), &s.controls, focus)
	if top != nil {
		top.Update(&s.ui)
	}
	s.ui.End()
}

// cancel gives up whatever the seat's screens have begun in the background.
func (s *seat) cancel() {
	for screen := range s.screens.All {
		if busy, ok := screen.(interface{ Cancel() }); ok {
			busy.Cancel()
		}
	}
}

// leaveSession leaves the seat's session, if it has one.
func (s *seat) leaveSession() error {
	if s.scene == nil {
		return nil
	}
	session := s.scene.Session()
	s.scene = nil
	return session.Leave()
}
