package journal

import (
	"slices"
	"testing"

	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

func TestACopiedMapLeavesRoomForOnesOwnPins(t *testing.T) {
	var own, given view.Journal
	given.Pins = []view.Marker{{Kind: view.MarkGrave}}
	for i := range maxPins - 1 {
		given.Pins = append(given.Pins, view.Marker{At: physics.V(float64(i), 0)})
	}
	if !CopyMap(&own, &given) || CopyMap(&own, &given) || !slices.Equal(own.Pins, given.Pins[1:1+maxPins/2]) {
		t.Errorf("after two copies the pins are %v", own.Pins)
	}
}
