package domestication

import "testing"

func TestTheFirstTickIsDueAtOnceAndWakingKeepsTheSchedule(t *testing.T) {
	b := newBeast()
	b.now = 3
	b.DeltaObedience(b.env(), 1)
	same(t, "obedience before advancing", b.Obedience(), 1)
	b.wait(0)
	near(t, "after the first tick", b.Obedience(), 1-1.0/96)
	b.wait(9)
	b.CheckAndStartTask(b.env())
	same(t, "due early", b.Due(12.9), false)
	b.wait(21)
	near(t, "after four ticks", b.Obedience(), 1-4.0/96)
}

func TestCancellingDiscardsATickThatIsDue(t *testing.T) {
	b := newBeast()
	b.DeltaObedience(b.env(), 1)
	b.CancelTask()
	b.wait(100)
	same(t, "obedience", b.Obedience(), 1)
}

func TestOneTick(t *testing.T) {
	const gain, loss = 1.0 / 960, 1.0 / 1920
	for name, c := range map[string]struct {
		gaining, paused bool
		rider           Doer
		age             float64
		change, newAge  float64
	}{
		"the trigger gains":            {gaining: true, age: 99, change: gain},
		"even while paused":            {gaining: true, paused: true, age: 99, change: gain},
		"and more under a skilled one": {gaining: true, rider: Skill(true), change: gain * 1.15},
		"a pause holds the age":        {paused: true, age: 99, newAge: 89},
		"the loss ramps up":            {age: 1200, change: -loss / 4, newAge: 1200},
		"to a limit":                   {age: 48000, change: -loss, newAge: 48000},
		"a negative age gains":         {age: -1200, rider: Skill(true), change: loss / 4 * 1.15, newAge: -1200},
	} {
		t.Run(name, func(t *testing.T) {
			b := beastIn(State{
				Domestication: 0.5, Obedience: 1, LastGain: -c.age, TaskRunning: true,
				Tendencies: Tendencies{"rider": 1, "pudgy": -1},
			})
			b.gaining, b.rider = c.gaining, c.rider
			b.PauseDecay(c.paused)
			b.wait(0)
			near(t, "domestication", b.Domestication(), 0.5+c.change)
			near(t, "age", b.Save(b.env()).GainAge, c.newAge)
			near(t, "obedience", b.Obedience(), 1-1.0/96)
			want := Tendencies{"rider": 1 - b.rates.TendencyLoss, "pudgy": 0}
			if c.paused {
				want = Tendencies{"rider": 1, "pudgy": -1}
			}
			same(t, "tendencies", b.Snapshot().Tendencies, want)
		})
	}
}

func TestASetTriggerIsAskedAboutTheAnimalInItsPlace(t *testing.T) {
	b := beastIn(State{TaskRunning: true})
	b.SetTrigger(func(a Animal) bool { return a.Hunger() > 0.5 })
	b.wait(10)
	near(t, "domestication", b.Domestication(), 2.0/960)
	b.SetTrigger(nil)
	b.wait(10)
	same(t, "age", b.Save(b.env()).GainAge, 10)
}

func TestTheTaskRunsWhileAnythingIsLeftToDecay(t *testing.T) {
	for _, c := range []struct {
		hunger float64
		state  State
		want   bool
	}{
		{0, State{}, false},
		{0, State{Obedience: 0.5, MinObedience: 0.5}, false},
		{0.1, State{}, true},
		{0, State{Obedience: 0.1}, true},
		{0, State{Domestication: 0.1}, true},
	} {
		b := beastIn(c.state)
		b.hunger = c.hunger
		b.CheckAndStartTask(b.env())
		if b.TaskRunning() != c.want || b.Validate(b.env()) != c.want {
			t.Errorf("hunger %v, %+v: running %t, want %t", c.hunger, c.state, b.TaskRunning(), c.want)
		}
	}
}

func TestNeglectEndsFeralWithTheTaskStopped(t *testing.T) {
	b := beastIn(State{Domestication: 1, Obedience: 1, Domesticated: true, TaskRunning: true})
	b.hunger = 0
	b.wait(30000)
	same(t, "state", b.Snapshot(), State{})
	same(t, "last event", b.events[len(b.events)-1], Event{Kind: GoneFeral, WasDomesticated: true})
}

func TestTamedInLatchesOnTheLastTickOfThatTime(t *testing.T) {
	for seconds := 20.0; seconds <= 1200; seconds += 10 {
		b := beastIn(State{TaskRunning: true, NextTick: 10})
		b.rates, b.gaining = b.rates.TamedIn(seconds), true
		b.wait(seconds - 1)
		early := b.Latched()
		b.wait(1)
		if early || !b.Latched() {
			t.Errorf("%v s: latched early %t, on time %t", seconds, early, b.Latched())
		}
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	b := beastIn(State{Domestication: 0.5, Obedience: 1, TaskRunning: true, Tendencies: Tendencies{"rider": 1}})
	same(t, "allocations", testing.AllocsPerRun(50, func() { b.events = b.events[:0]; b.wait(10) }), 0)
}
