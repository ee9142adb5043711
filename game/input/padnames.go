package input

import (
	"strings"

	"hearthbond/config"
)

// The names of the shapes on a PlayStation pad, which a screen draws.
const (
	Cross    = "Cross"
	Circle   = "Circle"
	Square   = "Square"
	Triangle = "Triangle"
)

// padNames has what is printed on the buttons of a maker's pads, where that is not their standard name.
type padNames map[config.PadButton]string

var (
	xboxNames = padNames{
		config.PadL1: "LB", config.PadR1: "RB", config.PadL2: "LT", config.PadR2: "RT", config.PadL3: "LS", config.PadR3: "RS",
		config.PadSelect: "View", config.PadStart: "Menu",
	}
	playStationNames = padNames{
		config.PadA: Cross, config.PadB: Circle, config.PadX: Square, config.PadY: Triangle, config.PadSelect: "Share", config.PadStart: "Options",
	}
	nintendoNames = padNames{
		config.PadA: "B", config.PadB: "A", config.PadX: "Y", config.PadY: "X",
		config.PadL1: "L", config.PadR1: "R", config.PadL2: "ZL", config.PadR2: "ZR", config.PadL3: "LS", config.PadR3: "RS",
		config.PadSelect: "−", config.PadStart: "+",
	}
)

// namesOn returns the names for a model of pad. Its ID has the USB vendor, low
// byte first, from the ninth digit on, or on Windows may spell "xinput".
func namesOn(model string) padNames {
	switch vendor := model[min(8, len(model)):min(12, len(model))]; {
	case vendor == "5e04", strings.HasPrefix(model, "78696e707574"):
		return xboxNames
	case vendor == "4c05":
		return playStationNames
	case vendor == "7e05":
		return nintendoNames
	}
	return nil
}
