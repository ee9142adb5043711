package placementcase

import (
	"reflect"
	"strings"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

func TestFloodingChangesOnlyItsAreaAndNoTerrainInUse(t *testing.T) {
	s := Meadow(contenttest.Base())
	at, before := s.Caster.At, s.Terrain
	s.Flood(physics.Around(at, 2), func(physics.Vec) bool { return true })
	s.Flood(physics.Rect{Min: at, Max: at.Add(physics.V(1, 1))}, func(physics.Vec) bool { return false })
	for offset, shore := range map[physics.Vec]int8{{X: 0.5, Y: 0.5}: 2, {X: -1.5}: -2, {X: -0.5, Y: -0.5}: -4, {X: 2.5}: 2, {X: 4.5}: 10} {
		if got := s.Terrain.At(at.Add(offset)).Shore; got != shore {
			t.Errorf("at %v the shore is %d, want %d", offset, got, shore)
		}
	}
	if !before.Dry(at, 5) {
		t.Error("the old terrain was changed")
	}
}

func TestASketchOfATraceSearchesTheSame(t *testing.T) {
	for _, preset := range Presets() {
		trace := preset.Case(contenttest.Base()).Search()
		if again := OfTrace(contenttest.Base(), &trace).Search(); !reflect.DeepEqual(again, trace) {
			t.Errorf("%s: the door moved from %v to %v", preset.Name, trace.At, again.At)
		}
	}
}

func TestASketchOfHomeStandsTheCasterWhereTheyArrive(t *testing.T) {
	s := Meadow(contenttest.Base())
	s.putBed(physics.V(9, 0))
	want := s.Follow(s.Search())
	home := OfHome(contenttest.Base(), &townportal.Home{ID: s.Home, Patch: navigate.NewPatch(contenttest.Base(), s.Terrain, travel.Area(s.Thing(s.Home).At), s.Things, nil)})
	if got := home.HomeEnd(); home.Caster.At != want.Arrivals[1].Spot || got.Ends[0].At != want.Ends[1].At {
		t.Errorf("the caster is at %v with %+v, want %+v", home.Caster.At, got, want.Arrivals[1])
	}
}

func TestASketchOfAViewLeavesOutThePlayersOwnPortal(t *testing.T) {
	s := Meadow(contenttest.Base())
	view := s.View(nil)
	for id, owner := range map[entity.ID]entity.ID{1: view.Self.ID, 2: 77} {
		view.Things[id] = &entity.Thing{ID: id, Prefab: townportal.DoorPrefab, At: s.Caster.At, Owner: owner}
	}
	if got := OfView(view, &townportal.Case{Caster: s.Caster}, s.Rules).Things; len(got) != 1 || got[0].ID != 2 {
		t.Errorf("the things are %v", got)
	}
}

func TestAViewSeatsAMountedCaster(t *testing.T) {
	s := Meadow(contenttest.Base())
	s.Ride("Lox")
	view := s.View(nil)
	rider := view.Actor(view.Self.ID)
	if mount := view.Actor(rider.Mount); mount == nil || mount.Prefab != "Lox" || mount.Driver != rider.ID || rider.Prefab != entity.Player {
		t.Errorf("the actors are %+v", view.Actors)
	}
}

func TestAScenarioUsesOnlyWhatAFlatWorldCanStage(t *testing.T) {
	s := meadowAt(contenttest.Base(), physics.V(700, 0.5))
	s.Flood(physics.Rect{Min: physics.V(702, 2), Max: physics.V(705, 5)}, func(physics.Vec) bool { return true })
	s.putNear(townportal.DoorPrefab, physics.V(-4, 0), 0)
	s.putNear(townportal.FieldPrefab, physics.V(-4, 2), 0)
	s.Put(entity.Thing{Prefab: "TameBond_Stone_Boar", Model: "piece_beehive", At: physics.V(700, 4)})
	text := Scenario(contenttest.Base(), s.Search())
	for _, line := range []string{
		"# All is moved by -590, 110 onto bare ground.", "water 112 112 115 115", "place portal_wood 106 110.5",
		"place piece_beehive 110 114", "mark spot 110 108.7",
	} {
		if !strings.Contains(text, line+"\n") {
			t.Errorf("%q is missing from\n%s", line, text)
		}
	}
	if strings.Contains(text, string(townportal.FieldPrefab)) {
		t.Errorf("the field is written in\n%s", text)
	}
}

func TestAPartyLandsByItsOwnerAndApartAtBothEnds(t *testing.T) {
	s := Meadow(contenttest.Base())
	s.putBed(physics.V(9, 0))
	s.Bring("Boar", "Boar", "Lox")
	arrivals := s.Follow(s.Search()).Arrivals
	if len(arrivals) != 2 || arrivals[0].AtHome || !arrivals[1].AtHome {
		t.Fatalf("the arrivals are %+v", arrivals)
	}
	for _, owner := range arrivals {
		all := append([]Arrival{owner}, owner.Party...)
		for i, a := range all {
			for _, b := range all[:i] {
				if gap := a.Spot.Dist(b.Spot); len(all) != 4 || gap < a.Landing.Radius+b.Landing.Radius || gap > 5 {
					t.Errorf("of %d, two land %.2f m apart", len(all), gap)
				}
			}
		}
	}
}

func TestAWoodPortalHasALandingOnEachSide(t *testing.T) {
	s := Meadow(contenttest.Base())
	s.putNear(s.Props().Portal, physics.V(4, 0), 0)
	ways := s.Follow(s.Search()).ByWays
	if len(ways) != 2 || ways[0].Spot.Y < s.Caster.At.Y+0.5 || ways[1].Spot.Y > s.Caster.At.Y-0.5 {
		t.Errorf("the landings are %+v", ways)
	}
}
