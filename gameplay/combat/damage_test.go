package combat

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

func TestWhatABlowMakesOfACreature(t *testing.T) {
	const health = 100
	for _, c := range []struct {
		blow, total float64
		spared      bool
		want        Result
	}{{24, 99, false, NoEffect}, {25, 25, false, Reels}, {1, health, false, Dies}, {1, health, true, Falls}} {
		if got := (Blow{Damage: c.blow}).OnCreature(c.total, health, c.spared); got != c.want {
			t.Errorf("%+v: result %d", c, got)
		}
	}
}

func TestCreaturesBreakWallsButNoTrees(t *testing.T) {
	for prefab, want := range map[entity.Prefab]bool{"woodwall": true, "Beech": false, "bed": false} {
		if kind, _ := contenttest.Base().Thing(prefab); Damageable(kind) != want {
			t.Errorf("%s: %v", prefab, !want)
		}
	}
}

func TestASecondDigestsAndHeals(t *testing.T) {
	meals := []entity.Meal{{Item: "CookedMeat", Until: 10}}
	for _, c := range []struct {
		now          clock.Tick
		health, want float64
		left         int
	}{{9, 60, 61.05, 1}, {9, 90, 90, 1}, {10, 90, content.BaseHealth, 0}} {
		if left, got := Digest(contenttest.Base(), append([]entity.Meal(nil), meals...), c.health, 1, c.now); len(left) != c.left || got != c.want {
			t.Errorf("%+v: %d meals, health %v", c, len(left), got)
		}
	}
}

func TestOnlyASpentSwimmerWithNoMountDrowns(t *testing.T) {
	for _, c := range []struct {
		body    entity.Body
		carried bool
		want    float64
	}{
		{entity.Body{Act: entity.Swimming}, false, 3},
		{entity.Body{Act: entity.Swimming}, true, 0},
		{entity.Body{Act: entity.Swimming, Stamina: 1}, false, 0},
		{entity.Body{}, false, 0},
	} {
		if got := Drowning(c.body, c.carried); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestTheElderIsSummonedOnceForThreeSeeds(t *testing.T) {
	altar, _ := contenttest.Base().Thing("ElderAltar")
	for _, c := range []struct {
		awake bool
		seeds int
		want  text.Key
	}{{false, 3, ""}, {false, 2, "$msg_need_seeds"}, {true, 3, "$msg_boss_awake"}} {
		if got := MaySummon(contenttest.Base(), altar.Altar, c.awake, inventory.Slots{{Item: "AncientSeed", Count: c.seeds}}); got.Key != c.want {
			t.Errorf("%+v: %q", c, got.Key)
		}
	}
}

func TestTheElderRisesAcrossTheAltar(t *testing.T) {
	for _, x := range []float64{-2, 2} {
		if at := RisesAt(physics.Vec{}, physics.V(x, 0)); at.X*x >= 0 {
			t.Errorf("summoned from x=%v, he rises at %v", x, at)
		}
	}
}

func TestAMissileSweepsTheGroundOfItsStep(t *testing.T) {
	path := Missile{}.Path(physics.V(2, 0))
	for at, want := range map[physics.Vec]bool{{X: 1, Y: 0.2}: true, {X: 1, Y: 0.3}: false, {X: 2.1}: false} {
		if hit := path.Distance(at) <= 0; hit != want {
			t.Errorf("%v is hit: %v", at, hit)
		}
	}
}
