package domestication

import "maps"

// State is everything that a component holds, with times on the animal's own
// clock. Restored beside that clock, it has the very future that it had.
type State struct {
	Obedience     float64    `json:"obedience,omitempty"`
	MinObedience  float64    `json:"min_obedience,omitempty"`
	Domestication float64    `json:"domestication,omitempty"`
	LastGain      float64    `json:"last_gain,omitempty"`
	NextTick      float64    `json:"next_tick,omitempty"` // while TaskRunning
	Tendencies    Tendencies `json:"tendencies,omitempty"`
	Domesticated  bool       `json:"domesticated,omitempty"`
	Latch         bool       `json:"latch,omitempty"`
	Paused        bool       `json:"paused,omitempty"`
	TaskRunning   bool       `json:"task_running,omitempty"`
	Removed       bool       `json:"removed,omitempty"`
}

// Snapshot returns a copy of the component's state that shares nothing with it.
func (c *Component) Snapshot() State { return c.state.clone() }

// Restore replaces the component's state with a copy of s, silently.
func (c *Component) Restore(s State) { c.state = s.clone() }

func (s State) clone() State {
	s.Tendencies = maps.Clone(s.Tendencies)
	return s
}
