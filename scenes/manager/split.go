package manager

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/text"
	"hearthbond/scenes/internal/play"
)

// maxSeats is how many can play at one window.
const maxSeats = 4

// first is the seat of whoever opened the game. The others are its guests, and leave with it.
func (m *Manager) first() *seat { return m.seats[0] }

func (m *Manager) guests() []*seat { return m.seats[1:] }

// assignDevices gives each seat its input, and a new seat to a spare pad that presses Start.
func (m *Manager) assignDevices(devices input.Reading) {
	first := m.first()
	for _, pad := range m.assignment.Update(devices, first.playing()) {
		switch {
		case len(m.seats) == maxSeats:
			first.scene.Tell(text.Say("$ui_split_full", text.Number(maxSeats)))
		case pad.IsDown(config.PadStart):
			guest := m.addSeat(m.assignment.Add(pad))
			m.menuDeps(guest).JoinBeside(&guest.ui, first.scene.Session())
		default:
			first.scene.Tell(text.Say("$ui_split_invite"))
		}
	}
}

// isPlayed reports whether a character is in the world from this window.
func (m *Manager) isPlayed(character string) bool {
	return slices.ContainsFunc(m.seats, func(s *seat) bool {
		return s.scene != nil && strings.EqualFold(s.scene.Session().Character(), character)
	})
}

// removeGuests closes the panes of some guests, and leaves their sessions.
func (m *Manager) removeGuests(which func(*seat) bool) {
	for _, s := range slices.Clone(m.guests()) {
		if !which(s) {
			continue
		}
		s.cancel()
		if err := s.leaveSession(); err != nil {
			m.ShowError(err)
		}
		m.assignment.Remove(s.devices)
		m.seats = slices.DeleteFunc(slices.Clone(m.seats), func(other *seat) bool { return other == s }) // Step may be walking them
	}
	m.layoutPanes()
}

// isVacant reports whether a guest is out of the world, and has gone back from their last screen or lost their pad.
func (s *seat) isVacant() bool { return !s.playing() && (s.screens.Empty() || s.padLost()) }

func (s *seat) padLost() bool { return s.devices.PadLost() }

// paneOf returns how a seat's scene stands with the others.
func (m *Manager) paneOf(s *seat) play.Pane {
	pane := play.Pane{Size: s.pane.Size(), Window: m.size, Guest: s != m.first(), PadLost: s.padLost()}
	pane.Private = m.first().scene.Private()
	pane.Paused = pane.Private && !slices.ContainsFunc(m.seats, func(s *seat) bool { return s.scene != nil && !s.scene.InMenu() })
	if slices.ContainsFunc(m.guests(), (*seat).padLost) {
		pane.RemoveUnplugged = func() { m.removeGuests((*seat).padLost) }
	}
	return pane
}

func (m *Manager) layoutPanes() {
	for i, pane := range panes(image.Rectangle{Max: m.size}, len(m.seats)) {
		m.seats[i].pane = pane
	}
}

// panes divides a window among some players, in reading order. Of three, the first has a half.
func panes(window image.Rectangle, players int) []image.Rectangle {
	wide := window.Dx() >= window.Dy()
	one, other := halve(window, wide)
	switch players {
	case 1:
		return []image.Rectangle{window}
	case 2:
		return []image.Rectangle{one, other}
	case 3:
		second, third := halve(other, !wide)
		return []image.Rectangle{one, second, third}
	}
	top, bottom := halve(window, false)
	first, second := halve(top, true)
	third, fourth := halve(bottom, true)
	return []image.Rectangle{first, second, third, fourth}
}

func halve(r image.Rectangle, sideBySide bool) (one, other image.Rectangle) {
	one, other = r, r
	if middle := r.Min.Add(r.Max).Div(2); sideBySide {
		one.Max.X, other.Min.X = middle.X, middle.X
	} else {
		one.Max.Y, other.Min.Y = middle.Y, middle.Y
	}
	return one, other
}

// drawBorders draws a line along the top and the left of each guest's pane, where it meets another.
func (m *Manager) drawBorders(dst *ebiten.Image) {
	width, ink := max(2, float32(m.size.Y/240)), color.RGBA{0x12, 0x0c, 0x09, 0xff}
	for _, s := range m.guests() {
		x, y := float32(s.pane.Min.X), float32(s.pane.Min.Y)
		if x > 0 {
			vector.FillRect(dst, x-width/2, y, width, float32(s.pane.Dy()), ink, false)
		}
		if y > 0 {
			vector.FillRect(dst, x, y-width/2, float32(s.pane.Dx()), width, ink, false)
		}
	}
}
