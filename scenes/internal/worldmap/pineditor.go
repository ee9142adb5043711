package worldmap

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/scenes/internal/ui"
)

// pinEditor is a strip across the map, in which a pin is given its label and its icon.
type pinEditor struct {
	pin     view.Marker
	label   ui.TextField
	focused bool
}

func newPinEditor(pin view.Marker) *pinEditor {
	e := &pinEditor{pin: pin, label: ui.TextField{Limit: text.MaxName}}
	e.label.Set(pin.Label)
	return e
}

// layout keeps to the half of the map that the pin is not in, and reports whether the player is done.
func (e *pinEditor) layout(u *ui.Context, area ui.Rect, pinIsLow bool) (done bool) {
	const height, side, gap = 116, 44, 6
	icons := slices.Concat([]entity.Item{""}, u.Content.Game.PinIcons)
	strip := area.Inset(12, 12)
	if pinIsLow {
		strip = strip.CutTop(height, 0)
	} else {
		strip = strip.CutBottom(height, 0)
	}
	strip = strip.Centred(min(max(float64(len(icons))*(side+gap)+18, 480), strip.W), height)
	u.Layer()
	u.Box(strip, ui.Card)
	strip = strip.Inset(12, 11)
	top := strip.CutTop(side, gap)
	button := top.CutRight(130, gap)
	if !e.focused {
		e.focused = true
		u.FocusOn(top)
	}
	done = u.TextBox(top, &e.label, u.Catalog.Say("$ui_pin_label"))
	done = u.PrimaryButton(button, u.Catalog.Say("$ui_done"), true) || done
	for i, icon := range icons {
		tile := strip.Column(i, len(icons), gap)
		if u.Row(tile, icon == e.pin.Icon).Pressed {
			e.pin.Icon = icon
		}
		drawPin(u, tile.Inset(5, 5), icon)
	}
	e.pin.Label = e.label.Text()
	return done
}

func drawPin(u *ui.Context, r ui.Rect, icon entity.Item) {
	if icon == "" {
		u.Icon(r, "map/marker/pin", ui.White)
	} else {
		u.ItemIcon(r, icon, ui.White)
	}
}
