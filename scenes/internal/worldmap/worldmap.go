// Package worldmap is the map screen with its pins, and the choice of a waystone on it.
package worldmap

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/dialog"
	"hearthbond/scenes/internal/local"
	"hearthbond/scenes/internal/ui"
)

// Screen is the map screen.
type Screen struct{ chart }

// New returns the map, centred on the player.
func New(player local.Player, renderer *render.Renderer) *Screen {
	return &Screen{newChart(player, renderer)}
}

// CentredOn returns the screen, looking closely at a place.
func (s *Screen) CentredOn(at physics.Vec) *Screen {
	s.centre, s.zoom = at, min(2*s.zoom, closest)
	return s
}

// Update implements [ui.Screen].
func (s *Screen) Update(u *ui.Context) {
	const pointsPerTick = 9
	title := s.player.View.WorldName
	if floor := s.player.Query().Whereabouts(s.player.Position()); !floor.Empty() {
		title = u.Catalog.Words(floor)
	}
	area, closed := s.layoutFrame(u, title)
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
	s.editPins(u, at, clicked)
	if s.inCompany() {
		s.tellFriends(u, at)
	}

	s.draw(u, area)
	if !u.ByPointer() && s.centre != s.player.View.Motion.Body.At {
		u.Icon(ui.Around(cursor, 34, 34), "ui/sights", ui.White)
	}
	s.layoutFooter(u)
}

func (s *Screen) editPins(u *ui.Context, at physics.Vec, clicked bool) {
	const nearPoints = 24
	if (clicked || u.Triggered(input.Confirm)) && terrain.Inside(at) {
		u.Screens.Push(dialog.NewPrompt(u.Catalog.Say("$ui_pin"), "", text.MaxName, func(text string) { s.player.Do(intent.Pin{At: at, Text: text}) }))
	}
	if !u.Triggered(input.Discard) && !u.In.Mouse().RightClicked {
		return
	}
	if pin, ok := s.player.Query().PinNear(at, nearPoints/s.zoom); ok {
		s.player.Do(intent.Pin{At: pin.At, Remove: true})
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

func (s *Screen) layoutFooter(u *ui.Context) {
	pin, unpin := u.CommandHint(input.Confirm, u.Catalog.Say("$ui_pin")), u.CommandHint(input.Discard, u.Catalog.Say("$ui_unpin"))
	if u.ByPointer() {
		pin.Glyph, unpin.Glyph = input.KeyGlyph(u.Catalog, config.MouseLeft), input.KeyGlyph(u.Catalog, config.MouseRight)
	}
	hints := []ui.Hint{pin, unpin}
	if s.inCompany() {
		hints = append(hints, u.CommandHint(input.Eat, u.Catalog.Say("$ui_point_out")), u.CommandHint(input.Split, u.Catalog.Say("$ui_share_map")))
	}
	u.Footer(append(hints, u.CommandHint(input.PreviousTab, u.Catalog.Say("$ui_zoom_out")), u.CommandHint(input.NextTab, u.Catalog.Say("$ui_zoom_in")),
		u.CommandHint(input.Transfer, u.Catalog.Say("$ui_find_me")), u.CommandHint(input.Back, u.Catalog.Say("$ui_back")))...)
}
