package config

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// PadPart is a button of the standard layout, or one axis of a stick.
type PadPart string

// The axes of the sticks, which are positive to the right and down.
const (
	PadLeftX  PadPart = "LeftX"
	PadLeftY  PadPart = "LeftY"
	PadRightX PadPart = "RightX"
	PadRightY PadPart = "RightY"
)

const numPadParts = 20

// PadParts lists the parts of a pad: A first, then the other buttons, then the axes.
func PadParts() (parts []PadPart) {
	for _, button := range gamepad.all {
		parts = append(parts, PadPart(button))
	}
	return append(parts, PadLeftX, PadLeftY, PadRightX, PadRightY)
}

// PadLayout says where each part is on a model of pad that has no standard layout.
type PadLayout struct {
	Model string
	// Sources is in the order of [PadParts].
	Sources [numPadParts]PadSource
}

// PadSource is a button or an axis by the number that its pad gives it, and
// what it reads at rest and when fully pressed. The zero value is none.
type PadSource struct {
	Axis       bool
	Index      int
	Rest, Full int
}

// sourceForms are the ways to write a source, less its number.
var sourceForms = map[string]PadSource{
	"button": {Full: 1},
	"+axis":  {Axis: true, Full: 1}, "-axis": {Axis: true, Full: -1},
	"+trigger": {Axis: true, Rest: -1, Full: 1}, "-trigger": {Axis: true, Rest: 1, Full: -1},
}

// String returns the layout as a file holds it.
func (l PadLayout) String() string {
	words := []string{l.Model}
	for i, part := range PadParts() {
		for name, form := range sourceForms {
			form.Index = l.Sources[i].Index
			if form == l.Sources[i] {
				words = append(words, fmt.Sprintf("%s=%s%d", part, name, form.Index))
			}
		}
	}
	return strings.Join(words, " ")
}

var (
	padModel  = regexp.MustCompile(`^[0-9a-f]{1,64}$`)
	padSource = regexp.MustCompile(`^(\w+)=([-+a-z]+)(\d{1,3})$`)
)

func parsePadLayout(text string) (PadLayout, error) {
	model, rest, _ := strings.Cut(text, " ")
	if !padModel.MatchString(model) {
		return PadLayout{}, fmt.Errorf("%s is not the ID of a pad", quoted(model))
	}
	layout := PadLayout{Model: model}
	for word := range strings.FieldsSeq(rest) {
		match := padSource.FindStringSubmatch(word)
		if match == nil || !slices.Contains(PadParts(), PadPart(match[1])) || sourceForms[match[2]] == (PadSource{}) {
			return PadLayout{}, fmt.Errorf("%s is not like A=button0, LeftX=+axis0 or L2=+trigger4", quoted(word))
		}
		source := sourceForms[match[2]]
		source.Index, _ = strconv.Atoi(match[3]) // it is three digits at most
		layout.Sources[slices.Index(PadParts(), PadPart(match[1]))] = source
	}
	return layout, nil
}

const mostPadLayouts = 16

func padLayouts() codec[[]PadLayout] {
	return listOf("a list of pads, each its ID and then parts such as A=button0 or LeftX=+axis0", mostPadLayouts, parsePadLayout)
}

// WithPadLayout returns the name and the value that add a layout to a player's
// settings, for [Schema.Set]. The oldest makes way if there are too many.
func WithPadLayout(player Player, layout PadLayout) (name, value string) {
	layouts := append(slices.DeleteFunc(slices.Clone(player.PadLayouts), func(old PadLayout) bool { return old.Model == layout.Model }), layout)
	return playerFile + ".Pad.Layouts", formatList(layouts[max(len(layouts)-mostPadLayouts, 0):])
}
