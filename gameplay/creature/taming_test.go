package creature

import (
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

const feeder entity.ID = 1

func inCompany(prefab entity.Prefab) Circumstances {
	return Circumstances{Kind: contenttest.Base().Creature(prefab), Company: true}
}

// until passes seconds until done says so, and returns how many it took.
func (k *TamingState) until(c Circumstances, done func(Outcome) bool) int {
	seconds := 1
	for !done(k.PassSecond(c)) && seconds < 1e5 {
		seconds++
	}
	return seconds
}

func outcome(want Outcome) func(Outcome) bool { return func(got Outcome) bool { return got&want != 0 } }

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestEachKindTamesInItsOwnTimeAndThenByAMeal(t *testing.T) {
	for prefab, minutes := range map[entity.Prefab]int{"Boar": 3, "Hen": 3, "Wolf": 6, "Lox": 10} {
		var k TamingState
		c := inCompany(prefab)
		k.Feed(c, feeder)
		k.Feed(c, feeder+1)
		if took := k.until(c, outcome(BecameReady)); took > 60*minutes || took < 60*minutes-10 || !k.Care(0).Ready {
			t.Errorf("%s: ready after %d s, tame = %v", prefab, took, k.Tame())
		}
		if k.Feed(c, feeder+1) != BecameTame || k.Keeper != feeder || k.Temperament != entity.Steady || k.Care(0).Obedience < 0.8 {
			t.Errorf("%s after the last meal: %+v", prefab, k)
		}
	}
}

func TestAnAnimalGrowsNoTamerAlone(t *testing.T) {
	var k TamingState
	alone := Circumstances{Kind: contenttest.Base().Creature("Boar")}
	k.Feed(alone, feeder)
	if took := k.until(alone, outcome(BeganStarving)); took != 360 || k.Care(0).Domestication != 0 || k.Trusts(feeder) {
		t.Errorf("starved after %d s as %+v", took, k)
	}
}

func TestWhatEachActionDoes(t *testing.T) {
	c := inCompany("Boar")
	for name, action := range map[string]struct {
		belly                    clock.Tick
		do                       func(*TamingState)
		obedience, domestication float64
	}{
		"a meal":             {bellyLasts * 8 / 10, func(k *TamingState) { k.Feed(c, feeder) }, 0.1, 0},
		"one too many":       {bellyLasts*8/10 + 1, func(k *TamingState) { k.Feed(c, feeder) }, -0.3, -0.01},
		"a brushing":         {1, func(k *TamingState) { k.Brush(c, false, 0) }, 0.4, 1.0 / 60},
		"a skilled brushing": {1, func(k *TamingState) { k.Brush(c, true, 0) }, 0.4, 1.15 / 60},
		"a blow":             {1, func(k *TamingState) { k.Strike(c) }, -0.5, -0.3},
		"a starving second":  {0, func(k *TamingState) { k.PassSecond(c) }, 0, -1.0 / 1800},
	} {
		k := TamingState{Keeper: feeder, Belly: action.belly}
		k.Tameness.Restore(domestication.State{Obedience: 0.5, Domestication: 0.5, TaskRunning: true, NextTick: 10})
		action.do(&k)
		if care := k.Care(0); !near(care.Obedience, 0.5+action.obedience) || !near(care.Domestication, 0.5+action.domestication) {
			t.Errorf("%s: %+v", name, care)
		}
	}
}

func TestAMealThatOverfeedsDoesNotTame(t *testing.T) {
	k := TamingState{Keeper: feeder, Belly: bellyLasts}
	k.Tameness.Restore(domestication.State{Domestication: 1, Latch: true})
	if k.Feed(inCompany("Boar"), feeder); k.Tame() || !near(k.Tameness.Tendency(pudgyTendency), 0.02) {
		t.Errorf("%+v", k)
	}
}

func TestTendenciesSettleIntoATemperament(t *testing.T) {
	for _, c := range []struct {
		rider, ornery, pudgy float64
		want                 entity.Temperament
		minimum              float64
	}{
		{0.09, 0, 0, entity.Steady, 0.8},
		{0.1, 0, 0, entity.Rider, 0.95},
		{0.25, 0.5, 0.25, entity.Ornery, 0.45},
		{0, 0.04, 0.08, entity.Pudgy, 0.6},
		{0.4, 0.3, 0.3, entity.Steady, 0.8},
	} {
		k := TamingState{Keeper: feeder}
		k.Tameness.Restore(domestication.State{Domestication: 1, Latch: true, Tendencies: domestication.Tendencies{
			riderTendency: c.rider, orneryTendency: c.ornery, pudgyTendency: c.pudgy,
		}})
		if k.Feed(inCompany("Lox"), feeder); k.Temperament != c.want || k.Tameness.MinObedience() != c.minimum {
			t.Errorf("%+v settles as %d with a minimum of %v", c, k.Temperament, k.Tameness.MinObedience())
		}
	}
}

func TestAStarvedTameWarnsTwiceAndThenGoesFeral(t *testing.T) {
	var k TamingState
	c := inCompany("Wolf")
	k.Adopt(c.Kind, feeder)
	if took := k.until(c, outcome(BeganStarving)); took != 1800 {
		t.Errorf("a full belly lasted %d s", took)
	}
	straying, feral := k.until(c, outcome(Straying)), k.until(c, outcome(WentFeral))
	if straying > 900 || feral < 600 || feral > 900 {
		t.Errorf("it strayed after %d s, and went feral %d s later", straying, feral)
	}
	if k.Tame() || k.Keeper != 0 || k.Temperament != entity.NoTemperament || k.Tameness.MinObedience() != 0 {
		t.Errorf("feral: %+v", k)
	}
}

func TestATroughPausesATamesDecay(t *testing.T) {
	for _, trough := range []bool{true, false} {
		var k TamingState
		c := Circumstances{Kind: contenttest.Base().Creature("Boar"), Trough: trough}
		k.Adopt(c.Kind, feeder)
		k.until(c, func(Outcome) bool { return k.Age > 10*clock.Minute })
		if kept := k.Care(0).Domestication == 1; kept != trough {
			t.Errorf("with a trough %v, domestication is %v", trough, k.Care(0).Domestication)
		}
	}
}

func TestALoxThatIsNotTameBucksAndShedsItsSaddle(t *testing.T) {
	k := TamingState{Keeper: feeder, Belly: bellyLasts, Saddled: true}
	k.Tameness.Restore(domestication.State{Obedience: 0.41, Domestication: 0.2, TaskRunning: true})
	c := Circumstances{Kind: contenttest.Base().Creature("Lox"), Ridden: true}
	k.Mount()
	if took := k.until(c, outcome(Bucked|ShedSaddle)); took != 60 || !k.Saddled || k.Tameness.Tendency(riderTendency) <= 0 {
		t.Errorf("the ride took %d s: %+v", took, k)
	}
	c.Ridden = false
	if took := k.until(c, outcome(ShedSaddle)); took > 10 || k.Saddled {
		t.Errorf("it kept its saddle for %d s", took)
	}
}

func TestWhatObedienceAllows(t *testing.T) {
	lox := func(obedience float64, saddled bool) entity.Profile {
		return entity.Profile{Prefab: "Lox", Care: entity.Care{Obedience: obedience, Saddled: saddled}}
	}
	follows := func(obedience float64) bool {
		k := TamingState{Keeper: feeder, Friends: []entity.ID{feeder}}
		k.Tameness.Restore(domestication.State{Obedience: obedience})
		return k.Follows()
	}
	for from, allows := range map[float64]func(float64) bool{
		0.1: func(o float64) bool {
			return MayApply(contenttest.Base(), lox(o, false), feeder, "SaddleLox", false).Empty()
		},
		0.3: follows,
		0.5: func(o float64) bool { return MayTend(lox(o, true), feeder, intent.Ride, false).Empty() },
	} {
		if !allows(from) || allows(from-0.01) {
			t.Errorf("the threshold is not at %v", from)
		}
	}
}
