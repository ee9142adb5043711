package domestication

import "maps"

// Record is the portable form of a component: it fits any clock, and leaves out
// the pause and the task's schedule. To resume exactly, keep a [State].
type Record struct {
	Obedience     float64    `json:"obedience"`
	MinObedience  float64    `json:"min_obedience"`
	Domestication *float64   `json:"domestication"` // nil: Load keeps the current value
	Domesticated  bool       `json:"domesticated"`
	Latch         bool       `json:"latch"`
	Tendencies    Tendencies `json:"tendencies"`       // nil: Load keeps the current ones
	GainAge       float64    `json:"gain_age"`         // seconds since the last gain
	Riding        []byte     `json:"riding,omitempty"` // the Mount's own data
}

// Save returns the component's record, with the riding data of env.Mount if there is one.
func (c *Component) Save(env Env) Record {
	s := c.Snapshot()
	if s.Tendencies == nil {
		s.Tendencies = Tendencies{}
	}
	record := Record{
		Obedience:     s.Obedience,
		MinObedience:  s.MinObedience,
		Domestication: &s.Domestication,
		Domesticated:  s.Domesticated,
		Latch:         s.Latch,
		Tendencies:    s.Tendencies,
		GainAge:       env.Now - s.LastGain,
	}
	if env.Mount != nil {
		record.Riding = env.Mount.SaveRiding()
	}
	return record
}

// Load applies record, hands its riding data to env.Mount and wakes the task.
// Obedience is announced as a rise from zero. There is no review, and the pause
// stays as it is. A nil record only wakes the task.
func (c *Component) Load(env Env, record *Record) {
	if record == nil {
		c.CheckAndStartTask(env)
		return
	}
	if record.Domestication != nil {
		c.state.Domestication = *record.Domestication
	}
	if record.Tendencies != nil {
		c.state.Tendencies = maps.Clone(record.Tendencies)
	}
	c.state.Latch = record.Latch
	c.SetDomesticated(env, record.Domesticated)
	c.state.LastGain = env.Now - record.GainAge
	c.state.Obedience = 0
	c.DeltaObedience(env, record.Obedience)
	c.SetMinObedience(env, record.MinObedience)
	if env.Mount != nil {
		env.Mount.LoadRiding(record.Riding)
	}
}
