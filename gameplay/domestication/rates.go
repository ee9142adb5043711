package domestication

// Rates are the component's tuning. Start from [DefaultRates].
type Rates struct {
	TickSeconds   float64 // between decay ticks; must be positive
	Gain          float64 // domestication gained by a tick while the trigger holds
	Loss          float64 // domestication lost by any other tick, at worst
	RampSeconds   float64 // how long after the last gain the loss is at its worst
	ObedienceLoss float64 // for each tick
	TendencyLoss  float64 // for each tick and tendency
	SkillBonus    float64 // multiplies a skilled person's gains
	MaxObedience  float64
	LatchFloor    float64 // domestication below this clears the latch
}

// DefaultRates returns the reference rates.
func DefaultRates() Rates {
	return Rates{
		TickSeconds:   10,
		Gain:          1.0 / 960,
		Loss:          1.0 / 1920,
		RampSeconds:   4800,
		ObedienceLoss: 1.0 / 96,
		TendencyLoss:  1.0 / 2160,
		SkillBonus:    1.15,
		MaxObedience:  1,
		LatchFloor:    0.95,
	}
}

// TamedIn returns r with the gain at which a steady trigger takes an animal
// from 0 to 1 in the given number of seconds, rounded up to whole ticks.
func (r Rates) TamedIn(seconds float64) Rates {
	// Without the excess, rounding can leave the sum just short of 1 for one more tick.
	const excess = 1 + 1e-12
	r.Gain = r.TickSeconds / seconds * excess
	return r
}
