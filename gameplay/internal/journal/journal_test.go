package journal

import (
	"slices"
	"strings"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

func TestWhatAPinIsRefusedFor(t *testing.T) {
	for _, c := range []struct {
		held int
		pin  view.Marker
		want text.Key
	}{
		{maxPins - 1, view.Marker{Label: "Copper"}, ""},
		{maxPins, view.Marker{}, "$msg_too_many_pins"},
		{0, view.Marker{At: physics.V(2*terrain.Extent, 0)}, "$msg_too_far"},
		{0, view.Marker{Label: strings.Repeat("x", text.MaxName+1)}, "$msg_text_too_long"},
	} {
		if got := MayPin(contenttest.Base(), make([]view.Marker, c.held), c.pin); got.Key != c.want {
			t.Errorf("%+v: %q", c, got.Key)
		}
	}
}

func TestPointingTakesTheNearestOfOnesOwnPins(t *testing.T) {
	pins := []view.Marker{{Label: "west"}, {At: physics.V(30, 0), Label: "east"}, {Kind: view.MarkGrave, At: physics.V(20, 0), Label: "grave"}}
	for x, want := range map[float64]string{5: "west", 20: "east", 69: "east", 71: ""} {
		if pin, found := PinAt(pins, physics.V(x, 0)); pin.Label != want || found != (want != "") {
			t.Errorf("at %v: %q, %v", x, pin.Label, found)
		}
	}
}

func TestExploringUncoversADiscOnce(t *testing.T) {
	var seen terrain.Explored
	if !Explore(&seen, physics.Vec{}) || Explore(&seen, physics.Vec{}) {
		t.Error("the first look is not new, or the second is")
	}
	for at, want := range map[physics.Vec]bool{{}: true, {X: 64}: true, {X: 96}: false, {X: 64, Y: 64}: false} {
		if seen.Has(at) != want {
			t.Errorf("%v seen: %v", at, !want)
		}
	}
}

func TestTheSecondTameTeachesHusbandry(t *testing.T) {
	var j view.Journal
	for i, want := range [][]entity.Skill{nil, {entity.Husbandry}} {
		if j.Count(content.Tamed, "Boar"); !slices.Equal(Earned(&j), want) {
			t.Errorf("after %d tames: %v", i+1, Earned(&j))
		}
	}
}
