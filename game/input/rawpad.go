package input

import (
	"math"
	"slices"

	"hearthbond/config"
)

// RawPad is the state of a pad that has no standard layout.
type RawPad struct {
	ID          int
	Model, Name string
	Buttons     []bool
	Axes        []float64 // from -1 to 1
}

// WithLayouts returns the reading with each raw pad that has a layout among the standard ones.
func (r Reading) WithLayouts(layouts []config.PadLayout) Reading {
	known := Reading{Keyboard: r.Keyboard, Pads: slices.Clip(r.Pads)}
	for _, raw := range r.Raw {
		if i := slices.IndexFunc(layouts, func(l config.PadLayout) bool { return l.Model == raw.Model }); i >= 0 {
			known.Pads = append(known.Pads, raw.laidOut(layouts[i]))
		} else {
			known.Raw = append(known.Raw, raw)
		}
	}
	return known
}

func (r RawPad) laidOut(layout config.PadLayout) Pad {
	pad := Pad{ID: r.ID, Model: r.Model, Buttons: map[config.PadButton]float64{}}
	axes := map[config.PadPart]*float64{config.PadLeftX: &pad.Left.X, config.PadLeftY: &pad.Left.Y, config.PadRightX: &pad.Right.X, config.PadRightY: &pad.Right.Y}
	for i, part := range config.PadParts() {
		if value := r.value(layout.Sources[i]); axes[part] != nil {
			*axes[part] = value
		} else {
			pad.Buttons[config.PadButton(part)] = max(value, 0)
		}
	}
	return pad
}

// value is 0 for a source at rest or missing, and 1 for one fully pressed.
func (r RawPad) value(source config.PadSource) float64 {
	switch {
	case source.Axis && source.Index < len(r.Axes):
		return (r.Axes[source.Index] - float64(source.Rest)) / float64(source.Full-source.Rest)
	case !source.Axis && source.Full != 0 && source.Index < len(r.Buttons) && r.Buttons[source.Index]:
		return 1
	}
	return 0
}

// Moved returns a button or an axis that has left where it was in a state at rest, or the zero source.
func (r RawPad) Moved(atRest RawPad) config.PadSource {
	for i, down := range r.Buttons {
		if down && (i >= len(atRest.Buttons) || !atRest.Buttons[i]) {
			return config.PadSource{Index: i, Full: 1}
		}
	}
	for i := range min(len(r.Axes), len(atRest.Axes)) {
		rest := math.Round(atRest.Axes[i])
		source := config.PadSource{Axis: true, Index: i, Rest: int(rest), Full: int(math.Copysign(1, r.Axes[i]-rest))}
		if source.Full != source.Rest && r.value(source) >= pressAt {
			return source
		}
	}
	return config.PadSource{}
}
