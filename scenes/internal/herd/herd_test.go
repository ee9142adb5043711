package herd_test

import (
	"testing"

	"hearthbond/config"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/internal/worldmap"
)

// withHerd opens the page on 200 tames, of which the last, a sheep called Dolly, alone has stars.
func withHerd(t *testing.T) *scenetest.Rig {
	r := scenetest.InPlay(t)
	for i := range 200 {
		r.World.Journal.Tames = append(r.World.Journal.Tames, view.TameNote{
			ID: entity.ID(1000 + i), Prefab: []entity.Prefab{"Boar", "Sheep"}[i%2], At: physics.V(float64(i), 0), Care: entity.Care{Tamed: true, Hunger: 1},
		})
	}
	dolly := &r.World.Journal.Tames[199]
	dolly.Name, dolly.Stars = "Dolly", 2
	r.Key("J")
	r.Pad(config.PadR1)
	return r
}

func TestAPadSortsTwoHundredAndNamesOne(t *testing.T) {
	r := withHerd(t)
	if _, shown := r.Find("Dolly"); shown {
		t.Fatal("the last of 200 is listed first")
	}
	r.Choose("Sort: by kind")
	r.Choose("Sort: by name")
	r.Locate("Dolly")
	r.Pad(config.PadDown)
	r.Pad(config.PadA)
	r.Choose("Name")
	r.Type(" II")
	r.Key("Enter")
	r.ExpectIntents(intent.Rename{Animal: 1199, Name: "Dolly II"})
}

func TestAnOrderGoesToAllThatAreMarkedOfThoseShown(t *testing.T) {
	r := withHerd(t)
	r.Choose("Show: All")
	r.Choose("Mark all")
	r.Choose("Work")
	if order, _ := r.Intents[0].(intent.Order); len(order.Animals) != creature.WhistleRange+1 || order.Order != entity.Work {
		t.Errorf("sent %+v, want those in earshot to work", r.Intents)
	}
}

func TestAMarkedPairShowsItsOdds(t *testing.T) {
	r := withHerd(t)
	r.World.Journal.Tames = r.World.Journal.Tames[198:]
	for i := range r.World.Journal.Tames {
		r.World.Journal.Tames[i].Prefab, r.World.Journal.Tames[i].Genes = "Sheep", entity.Genes{"white", "golden"}
	}
	r.Choose("Mark all")
	for _, shown := range []string{"White", "75%", "Golden", "25%", "2 stars", "50%"} {
		r.Locate(shown)
	}
}

func TestShowOnMapOpensTheMap(t *testing.T) {
	r := withHerd(t)
	r.Choose("Show on map")
	r.ExpectScreen(&worldmap.Screen{})
}
