package creature

import (
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

func TestOnlyATrustedFeederNearbyIsCompany(t *testing.T) {
	for name, c := range map[string]struct {
		taming TamingState
		gap    float64
		want   bool
	}{
		"its feeder":          {TamingState{Keeper: 1, Friends: []entity.ID{1}}, 30, true},
		"too far":             {TamingState{Keeper: 1, Friends: []entity.ID{1}}, 31, false},
		"a second feeder":     {TamingState{Keeper: 2, Friends: []entity.ID{2, 1}}, 1, true},
		"a stranger":          {TamingState{Keeper: 2, Friends: []entity.ID{2}}, 1, false},
		"a keeper who struck": {TamingState{Keeper: 1}, 1, false},
	} {
		if got := c.taming.IsCompany(1, c.gap); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestWhereAHungryTameHelpsItself(t *testing.T) {
	staying, following := entity.Care{Tamed: true}, entity.Care{Tamed: true, Order: entity.Follow}
	for name, c := range map[string]struct {
		care            entity.Care
		trough, carries bool
		gap             float64
		want            FoodSource
	}{
		"wild":               {entity.Care{}, true, false, 1, NoFoodSource},
		"fed":                {entity.Care{Tamed: true, Hunger: 0.6}, true, false, 1, NoFoodSource},
		"a trough first":     {following, true, false, 1, Trough},
		"following":          {following, false, false, 10, KeepersPack},
		"following from far": {following, false, false, 11, NoFoodSource},
		"ridden":             {staying, false, true, 0, KeepersPack},
		"staying":            {staying, false, false, 1, NoFoodSource},
	} {
		if got := FoodSourceOf(c.care, c.trough, c.carries, c.gap); got != c.want {
			t.Errorf("%s: source %d", name, got)
		}
	}
}

func TestAHerdCountsItsKindAndPicksTheLongestCourted(t *testing.T) {
	courted := func(ticks clock.Tick) *TamingState {
		k := &TamingState{Courted: ticks}
		k.Adopt(contenttest.Base().Creature("Boar"), 1)
		return k
	}
	best := courted(2)
	var herd Herd
	for _, c := range []struct {
		prefab entity.Prefab
		taming *TamingState
		gap    float64
	}{
		{"Boar", courted(1), 1}, {"Boar", best, 5}, {"Boar", courted(9), 6}, {"Boar", &TamingState{Courted: 9}, 1}, {"Boar_piggy", courted(9), 1},
		{"Boar", courted(9), 11}, {"Wolf", courted(9), 1},
	} {
		herd.Add(contenttest.Base(), "Boar", c.prefab, c.taming, c.gap)
	}
	if herd.Size != 5 || herd.Mate != best {
		t.Errorf("a herd of %d, and the mate %+v", herd.Size, herd.Mate)
	}
}
