package wilds

import (
	"math"
	"math/rand/v2"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

func TestADenRefillsWhenDueAndUnwatched(t *testing.T) {
	for name, c := range map[string]struct {
		due           clock.WorldTime
		watched, want bool
	}{
		"first filling, watched": {0, true, true},
		"due":                    {100, false, true},
		"due, watched":           {100, true, false},
		"not yet due":            {101, false, false},
	} {
		if got := Refills(c.due, 100, c.watched); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestCreaturesAppearByTheirDenAndProwlersOutOfSight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		if gap := DenOffset(contenttest.Base(), rng).Len(); gap < 1 || gap > 4 {
			t.Fatalf("born %.1f m from its den", gap)
		}
		if gap := ProwlerOffset(contenttest.Base(), rng).Len(); math.Abs(gap-22) > 1e-9 {
			t.Fatalf("a prowler appears %.1f m off", gap)
		}
	}
}

func TestEachLandHasItsProwlerByNight(t *testing.T) {
	const midnight, noon = clock.Day, clock.Day / 2
	for _, c := range []struct {
		ground terrain.Cell
		now    clock.WorldTime
		want   entity.Prefab
	}{
		{terrain.Cell{Biome: contenttest.Biome("Meadows")}, midnight, "Greydwarf"},
		{terrain.Cell{Biome: contenttest.Biome("BlackForest")}, midnight, "Skeleton"},
		{terrain.Cell{Biome: contenttest.Biome("Plains")}, midnight, "Raider"},
		{terrain.Cell{Biome: contenttest.Biome("Meadows"), Shore: -1}, midnight, ""},
		{terrain.Cell{Biome: contenttest.Biome("Meadows")}, noon, ""},
	} {
		if got := Prowler(contenttest.Base(), c.ground, c.now, rand.New(rand.NewPCG(1, 2))); got != c.want {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestACampfireSheltersWhatIsNearIt(t *testing.T) {
	for _, c := range []struct {
		x     float64
		piece entity.Prefab
		want  bool
	}{{0, "bed", false}, {15, "fire_pit", true}, {16, "fire_pit", false}} {
		if got := Shelters(contenttest.Base(), &entity.Thing{Prefab: c.piece}, physics.V(c.x, 0)); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestOnlyWhatVanishedNeedsRoomToGrowBack(t *testing.T) {
	for _, c := range []struct {
		prefab      entity.Prefab
		taken, want bool
	}{{"Beech", false, true}, {"Beech", true, false}, {"BurialMound", true, true}} {
		if kind, _ := contenttest.Base().Thing(c.prefab); Regrows(kind, c.taken) != c.want {
			t.Errorf("%+v", c)
		}
	}
	if tree := (entity.Thing{Prefab: "Beech"}); Clearance(contenttest.Base(), &tree).Radius <= content.PortalDisc {
		t.Error("a tree may grow back into a portal")
	}
}
