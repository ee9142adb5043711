package navigate

import (
	"math"
	"reflect"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"pgregory.net/rapid"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

func TestSurveyKeepsWhatTouchesTheAreaInOrderOfID(t *testing.T) {
	things := []entity.Thing{
		{ID: 3, Prefab: "Rock", At: physics.V(9, 0), Size: 5},
		{ID: 2, Prefab: "Rock", At: physics.V(20, 0)},
		{ID: 1, Prefab: "portal_wood", At: physics.V(0, 6)},
	}
	bodies := []entity.Presence{{ID: 6, Radius: 1}, {ID: 5, At: physics.V(5.5, 0), Radius: 1}, {ID: 4, At: physics.V(7, 0), Radius: 1}}
	p := NewPatch(contenttest.Base(), &newMeadow().terrain, physics.Around(physics.Vec{}, 5), things, bodies)
	if want := []entity.Thing{things[2], things[0]}; !reflect.DeepEqual(p.Things, want) {
		t.Errorf("things = %v, want %v", p.Things, want)
	}
	if want := []entity.Presence{bodies[1], bodies[0]}; !reflect.DeepEqual(p.Bodies, want) {
		t.Errorf("bodies = %v, want %v", p.Bodies, want)
	}
}

func TestAPatchIsAsWetAsItsTerrain(t *testing.T) {
	m := newMeadow().flood(-4, -3, -1, 2).flood(2, 2, 3, 12)
	p := m.patch()
	rapid.Check(t, func(t *rapid.T) {
		at := physics.V(rapid.Float64Range(-7, 7).Draw(t, "x"), rapid.Float64Range(-7, 7).Draw(t, "y"))
		radius := rapid.Float64Range(0.1, 1.5).Draw(t, "radius")
		gap := math.Inf(1)
		for _, strip := range p.Water() {
			gap = min(gap, strip.Distance(at))
		}
		dry := m.terrain.Dry(at, radius)
		if p.Dry(at, radius) != dry || math.Abs(gap-radius) > 1e-9 && gap > radius != dry {
			t.Fatalf("terrain dry: %v, patch dry: %v, %v m from its strips", dry, p.Dry(at, radius), gap)
		}
	})
}

func TestWhatAPatchDoesNotCoverIsWater(t *testing.T) {
	p := newMeadow().patch()
	if p.Wet(physics.V(8.5, -9)) || !p.Wet(physics.V(9.5, 0)) || !p.Wet(physics.V(0, -9.1)) {
		t.Error("the water does not begin at the edge")
	}
	if p.Land = p.Land[:1]; !p.Wet(physics.Vec{}) {
		t.Error("a cell that the patch lacks is dry")
	}
}

func TestAPatchSurvivesEncoding(t *testing.T) {
	p := newMeadow().flood(1, 1, 4, 4).put("Rock", physics.V(0.1, -3), 1, 2).patch()
	encoded, err := cbor.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	var decoded Patch
	if err := cbor.Unmarshal(encoded, &decoded); err != nil || !reflect.DeepEqual(&decoded, p) {
		t.Errorf("decoded %+v, %v; want %+v", decoded, err, p)
	}
}
