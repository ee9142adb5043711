package creature

import (
	"math"
	"slices"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

func TestWhoMayDoWhatToAnAnimal(t *testing.T) {
	const me, other = 1, 2
	tame := entity.Care{Tamed: true}
	kindness, handling := []Action{Feed, Brush}, []Action{Feed, Brush, Overfeed, Saddle, Unsaddle, Ride}
	untamed := slices.Concat(handling, []Action{Strike})
	for name, c := range map[string]struct {
		animal  entity.Profile
		allowed []Action
	}{
		"wild":                    {entity.Profile{}, untamed},
		"wild, and ridden":        {entity.Profile{Driver: me}, slices.Concat(untamed, []Action{Sacrifice})},
		"wild, under another":     {entity.Profile{Driver: other}, untamed},
		"my claim":                {entity.Profile{Keeper: me}, untamed},
		"my claim, ridden":        {entity.Profile{Keeper: me, Driver: me}, slices.Concat(untamed, []Action{Sacrifice})},
		"another's claim":         {entity.Profile{Keeper: other}, kindness},
		"another's claim, ridden": {entity.Profile{Keeper: other, Driver: me}, kindness},
		"my tame":                 {entity.Profile{Keeper: me, Care: tame}, slices.Concat(handling, []Action{Pet, UsePanniers, Harvest, Hitch, Sacrifice, Order, Name, AllowBreeding, GiveAway, Slaughter})},
		"another's tame":          {entity.Profile{Keeper: other, Care: tame}, slices.Concat(kindness, []Action{Pet})},
	} {
		for action := range Slaughter + 1 {
			if why := May(me, action, c.animal); why.Empty() != slices.Contains(c.allowed, action) {
				t.Errorf("%s, action %d: %q", name, action, why.Key)
			}
		}
	}
}

func TestNobodyRidesADownedTame(t *testing.T) {
	lox := entity.Profile{Prefab: "Lox", Keeper: 1, Care: entity.Care{Tamed: true, Saddled: true, Obedience: 1}}
	if why := MayTend(lox, 1, intent.Ride, true); why.Key != "$msg_downed" {
		t.Errorf("the refusal is %q", why.Key)
	}
}

func TestWhenAClaimLapses(t *testing.T) {
	const now clock.WallTime = 1e12
	renewed, offline := now.Add(10*time.Minute), math.Inf(1)
	for name, c := range map[string]struct {
		ends clock.WallTime
		gap  float64
		want clock.WallTime // zero for a lapse
	}{
		"its keeper is near":          {now, 30, renewed},
		"away, with time left":        {now + 1, 31, now + 1},
		"away for ten minutes":        {now, 31, 0},
		"offline for ten minutes":     {now, offline, 0},
		"saved without an end":        {0, offline, renewed},
		"the clock has been set back": {now.Add(time.Hour), offline, renewed},
	} {
		k := TamingState{Keeper: 1, ClaimEnds: c.ends}
		if k.UpdateClaim(now, c.gap); k.ClaimEnds != c.want || k.Claimed() != (c.want != 0) {
			t.Errorf("%s: keeper %d until %d", name, k.Keeper, k.ClaimEnds)
		}
	}
}
