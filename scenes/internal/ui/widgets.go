package ui

import (
	"math"
	"slices"

	"hearthbond/game/input"
)

// RowHeight is the height of a button, a text box or a row of a form.
const RowHeight = 40

var buttonText = Style{Size: 18, Bold: true, Colour: Cream, Align: Centre}

// Button reports whether it was pressed.
func (u *Context) Button(r Rect, label string) bool { return u.button(r, label, buttonSkin, true) }

// ButtonIf is a Button that is greyed unless it is ready. It reports a press either way.
func (u *Context) ButtonIf(r Rect, label string, ready bool) bool {
	return u.button(r, label, buttonSkin, ready)
}

// PrimaryButton is the button for a screen's main action. One that is not ready is
// greyed, and still reports a press, so that the screen can say why.
func (u *Context) PrimaryButton(r Rect, label string, ready bool) bool {
	if !ready {
		return u.button(r, label, buttonSkin, false)
	}
	return u.button(r, label, primaryButtonSkin, true)
}

func (u *Context) button(r Rect, label string, skin Skin, ready bool) bool {
	state, style, tint := u.Control(r), buttonText, White
	switch {
	case !ready:
		style.Colour, tint = Muted.Faded(0.8), Colour{0x999999, 1}
	case state.Focused:
		style.Colour = Colour{0xfff3cf, 1}
	}
	if r.H < RowHeight {
		style.Size = 16
	}
	u.ColouredBox(r, skin, tint)
	u.FocusRing(r, state)
	u.Label(r.Inset(min(10, r.W/8), 0).Moved(0, -1), label, style)
	return state.Pressed
}

// Row is an entry of a list, for the caller to fill.
func (u *Context) Row(r Rect, chosen bool) Interaction {
	state := u.Control(r)
	if chosen {
		u.Box(r, buttonSkin)
	} else {
		u.Box(r, insetSkin)
	}
	u.FocusRing(r, state)
	return state
}

// Toggle is a box with a label. A press flips on.
func (u *Context) Toggle(r Rect, label string, on *bool) Interaction {
	state := u.Control(r)
	if state.Pressed {
		*on = !*on
	}
	u.FocusRing(r, state)
	box := r.CutLeft(36, 4).Centred(28, 28)
	u.Box(box, Card)
	if *on {
		u.Icon(box.Inset(2, 2), "ui/tick", White)
	}
	u.Label(r, label, Body)
	return state
}

// Stepper shows a value between two arrows, and returns -1, 0 or 1 for the
// way in which the player turned it.
func (u *Context) Stepper(r Rect, value string) int {
	state := u.control(control{at: r, horizontal: true}, true)
	u.Box(r, insetSkin)
	u.FocusRing(r, state)
	back := r.X + r.W/3
	u.Icon(r.CutLeft(32, 0).Centred(18, 18), "ui/left", White)
	u.Icon(r.CutRight(32, 0).Centred(18, 18), "ui/right", White)
	u.Label(r, value, Body.Aligned(Centre))
	switch {
	case state.Clicked && u.Pointer().X < back:
		return -1
	case state.Pressed:
		return 1
	}
	return u.horizontal(state)
}

func (u *Context) horizontal(state Interaction) int {
	if !state.Focused || u.direction.X == 0 {
		return 0
	}
	u.pressed = true
	return u.TakeDirection().X
}

// Slider shows a value from low to high with its caption, and returns the
// value as the player left it, on a multiple of step.
func (u *Context) Slider(r Rect, caption string, value, low, high, step float64) float64 {
	state := u.control(control{at: r, horizontal: true}, true)
	u.FocusRing(r, state)
	u.Label(r.CutRight(58, 12).Moved(-8, 0), caption, Body.Aligned(Right))
	track := r.Inset(12, 0)
	moved := value + step*float64(u.horizontal(state))
	if state.Focused && u.In.Mouse().Down && r.Inset(-8, -8).Contains(u.Pointer()) {
		moved = low + (u.Pointer().X-track.X)/track.W*(high-low)
	}
	if moved != value {
		value = min(max(math.Round(moved/step)*step, low), high)
	}
	fraction := (value - low) / (high - low)
	u.Gauge(track.Centred(track.W, 12), fraction, Gold)
	u.Icon(Rect{track.X + fraction*track.W - 11, track.Y, 22, track.H}, "ui/diamond", White)
	return value
}

// Tabs is a row of pages, which the shoulder buttons also turn. It reports
// whether the page changed.
func (u *Context) Tabs(r Rect, names []string, page *int) bool {
	before := *page
	if u.Triggered(input.PreviousTab) {
		*page = (*page + len(names) - 1) % len(names)
	}
	if u.Triggered(input.NextTab) {
		*page = (*page + 1) % len(names)
	}
	u.Glyph(r.CutLeft(34, 6), u.In.CommandGlyph(u.Catalog, input.PreviousTab))
	u.Glyph(r.CutRight(34, 6), u.In.CommandGlyph(u.Catalog, input.NextTab))
	places := tabPlaces(r, names)
	if *page != before && slices.Contains(places, u.Focused()) {
		u.FocusOn(places[*page]) // or Confirm would turn back
	}
	for i, at := range places {
		skin := insetSkin
		if i == *page {
			skin = primaryButtonSkin
		}
		if u.button(at, names[i], skin, true) {
			*page = i
		}
	}
	u.pressed = u.pressed || *page != before
	return *page != before
}

// tabPlaces shares a row out so that each name has the same margins.
func tabPlaces(r Rect, names []string) []Rect {
	const gap, leastMargins = 6, 16
	count, letters := float64(len(names)), 0.0
	for _, name := range names {
		letters += Width(name, buttonText)
	}
	room := r.W - gap*(count-1)
	margins := max((room-letters)/count, leastMargins)
	places := make([]Rect, len(names))
	for i, name := range names {
		places[i] = r.CutLeft(margins+Width(name, buttonText)*(room-margins*count)/max(letters, 1), gap)
	}
	return places
}

// TitledPanel draws a panel with a title, and returns the room inside.
func (c *Canvas) TitledPanel(r Rect, title string) Rect {
	c.Box(r, Panel)
	inside := r.Inset(30, 24)
	c.Label(inside.CutTop(36, 0).Inset(40, 0), title, Title.Aligned(Centre))
	c.Divider(inside.CutTop(16, 10), White)
	return inside
}

// Window is a titled panel with a button that closes it. It also reports whether the
// player asked to leave.
func (u *Context) Window(r Rect, title string) (inside Rect, closed bool) {
	return u.TitledPanel(r, title), u.CloseButton(Rect{r.X + r.W - 58, r.Y + 26, 30, 30})
}

// CloseButton reports whether the player asked to leave, with Back or by clicking
// the cross that it draws. The cross takes no focus, since Back is always at hand.
func (u *Context) CloseButton(r Rect) bool {
	hovered := !u.disabled && u.byPointer && r.Contains(u.Pointer())
	u.Box(r, buttonSkin)
	u.FocusRing(r, Interaction{Focused: hovered})
	u.Icon(r.Centred(18, 18), "ui/close", White)
	closed := hovered && u.In.Mouse().Clicked || u.Triggered(input.Back)
	u.pressed = u.pressed || closed
	return closed
}
