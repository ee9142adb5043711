package creature

import (
	"testing"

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
