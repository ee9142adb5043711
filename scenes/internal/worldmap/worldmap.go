// Package worldmap is the map screen with its pins, and the choice of a waystone on it.
package worldmap

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen is the map screen.
type Screen struct {
	chart
	editor  *pinEditor   // nil unless a pin is being edited
	removed *view.Marker // the last pin that was taken off, until it is put back
}

// New returns the map, centred on the player.
func New(player local.Player, renderer *render.Renderer) *Screen {
	return &Screen{chart: newChart(player, renderer)}
}

// CentredOn returns the screen, looking closely at a place.
func (s *Screen) CentredOn(at physics.Vec) *Screen {
	s.centre, s.zoom = at, min(2*s.zoom, closest)
	return s
}

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	const pointsPerTick, nearPoints = 9, 24
	title := s.player.View.WorldName
	if floor := s.player.Query().Whereabouts(s.player.Position()); !floor.Empty() {
		title = u.Catalog.Words(floor)
	}
	area, closed := s.layoutFrame(u, title)
	if s.editor != nil {
		s.updateEditor(u, area, closed)
		return
	}
	if closed || u.In.Pressed(config.Map) {
		u.Screens.Pop()
	}
	s.centre = s.centre.Add(u.In.HeldDirection().Scale(pointsPerTick / s.zoom))
	cursor := s.cursor(u, area)
	clicked := s.panAndZoom(u, area, cursor)
	if u.Triggered(input.Transfer) {
		s.centre = s.player.View.Motion.Body.At
	}
	at := s.centre.Add(cursor.Sub(area.Centre()).Scale(1 / s.zoom))
	pin, onPin := s.player.Query().PinNear(at, nearPoints/s.zoom)
	if !onPin {
		pin = view.Marker{At: at}
	}
	s.editPins(u, pin, onPin, clicked)
	if s.inCompany() {
		s.tellFriends(u, at)
	}

	s.draw(u, area)
	if !u.ByPointer() && s.centre != s.player.View.Motion.Body.At {
		u.Icon(ui.Around(cursor, 34, 34), "ui/sights", ui.White)
	}
	s.layoutFooter(u, onPin)
}

// editPins acts on the pin under the cursor, which may be yet to be made. What takes one off puts it back where there is none.
func (s *Screen) editPins(u *ui.Context, pin view.Marker, exists, clicked bool) {
	switch discarded := u.Triggered(input.Discard) || u.In.Mouse().RightClicked; {
	case (clicked || u.Triggered(input.Confirm)) && terrain.Inside(pin.At):
		s.editor = newPinEditor(pin)
	case discarded && exists:
		s.removed = &pin
		s.player.Do(intent.Pin{At: pin.At, Remove: true})
	case discarded && s.removed != nil:
		s.putPin(*s.removed)
		s.removed = nil
	}
}

func (s *Screen) putPin(pin view.Marker) {
	s.player.Do(intent.Pin{At: pin.At, Text: pin.Label, Icon: pin.Icon})
}

func (s *Screen) updateEditor(u *ui.Context, area ui.Rect, cancelled bool) {
	at := s.place(area, s.editor.pin.At)
	s.draw(u, area)
	u.Icon(ui.Around(at, 56, 56), "ui/sights", ui.White)
	drawPin(u, ui.Around(at, 30, 30), s.editor.pin.Icon)
	u.DefaultFooter()
	done := s.editor.layout(u, area, at.Y > area.Centre().Y+1)
	if done {
		s.putPin(s.editor.pin)
	}
	if done || cancelled {
		s.editor = nil
		u.In.Consume()
	}
}

func (s *Screen) inCompany() bool { return len(s.player.View.Roster) > 1 }

func (s *Screen) tellFriends(u *ui.Context, at physics.Vec) {
	if (u.Triggered(input.Eat) || u.ByPointer() && u.In.Pressed(config.Ping)) && terrain.Inside(at) {
		s.player.Do(intent.Ping{At: at})
	}
	if u.Triggered(input.Split) {
		s.player.Do(intent.ShareMap{})
		u.Screens.Pop() // to where the answer shows
	}
}

func (s *Screen) layoutFooter(u *ui.Context, onPin bool) {
	pin, unpin := u.CommandHint(input.Confirm, "$ui_pin"), u.CommandHint(input.Discard, "$ui_unpin")
	if onPin {
		pin.Label = u.Catalog.Say("$ui_edit_pin")
	} else if s.removed != nil {
		unpin.Label = u.Catalog.Say("$ui_put_pin_back")
	}
	if u.ByPointer() {
		pin.Glyph, unpin.Glyph = input.KeyGlyph(u.Catalog, config.MouseLeft), input.KeyGlyph(u.Catalog, config.MouseRight)
	}
	hints := []ui.Hint{pin, unpin}
	if s.inCompany() {
		hints = append(hints, u.CommandHint(input.Eat, "$ui_point_out"), u.CommandHint(input.Split, "$ui_share_map"))
	}
	u.Footer(append(hints, u.CommandHint(input.PreviousTab, "$ui_zoom_out"), u.CommandHint(input.NextTab, "$ui_zoom_in"),
		u.CommandHint(input.Transfer, "$ui_find_me"), u.CommandHint(input.Back, "$ui_back"))...)
}
