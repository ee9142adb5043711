package domestication

import (
	"fmt"
	"maps"
)

// The tags that a component gives its animal.
const (
	TagDomesticatable = "domesticatable"
	TagDomesticated   = "domesticated"
)

// Tendencies holds the strength of each leaning, such as "rider", by name.
type Tendencies map[string]float64

// Component is one animal's domestication. The zero value is an untouched wild
// animal, which holds no memory and is never due. Copies share their
// tendencies; [Component.Snapshot] makes an independent one.
type Component struct {
	state   State
	trigger func(Animal) bool
}

// Obedience returns how readily the animal obeys.
func (c *Component) Obedience() float64 { return c.state.Obedience }

// MinObedience returns the floor under obedience.
func (c *Component) MinObedience() float64 { return c.state.MinObedience }

// Domestication returns the progress of taming, from 0 to 1.
func (c *Component) Domestication() float64 { return c.state.Domestication }

// IsDomesticated reports whether taming was finished and has not been undone.
func (c *Component) IsDomesticated() bool { return c.state.Domesticated }

// Latched reports whether [Component.TryBecomeDomesticated] would succeed.
func (c *Component) Latched() bool { return c.state.Latch }

// Tendency returns the strength of one tendency, and 0 for one that is not listed.
func (c *Component) Tendency(name string) float64 { return c.state.Tendencies[name] }

// Tags returns the animal's tags, sorted.
func (c *Component) Tags() []string {
	var tags []string
	if !c.state.Removed {
		tags = append(tags, TagDomesticatable)
	}
	if c.state.Domesticated {
		tags = append(tags, TagDomesticated)
	}
	return tags
}

// DeltaObedience adds delta to obedience, within its limits. A change wakes the task.
func (c *Component) DeltaObedience(env Env, delta float64) {
	if c.shiftObedience(env, delta) {
		c.CheckAndStartTask(env)
	}
}

// SetMinObedience sets the floor under obedience, lifts obedience to it and wakes the task.
func (c *Component) SetMinObedience(env Env, floor float64) {
	c.state.MinObedience = floor
	if c.state.Obedience < floor {
		c.DeltaObedience(env, floor-c.state.Obedience)
	}
	c.CheckAndStartTask(env)
}

// DeltaDomestication adds delta to domestication, within 0 and 1. A gain earns
// the skill bonus of doer or, if doer is nil, of the rider. A change is reviewed
// and wakes the task, but does not count as the last gain: only the trigger's do.
func (c *Component) DeltaDomestication(env Env, delta float64, doer Doer) {
	if c.shiftDomestication(env, delta, doer) {
		c.CheckForChanges(env)
		c.CheckAndStartTask(env)
	}
}

// DeltaTendency adds delta to the named tendency, without limits and without waking the task.
func (c *Component) DeltaTendency(name string, delta float64) {
	if c.state.Tendencies == nil {
		c.state.Tendencies = Tendencies{}
	}
	c.state.Tendencies[name] += delta
}

// CheckForChanges reviews the animal: it sets or clears the latch, and turns
// the animal feral if it is starving with no domestication.
func (c *Component) CheckForChanges(env Env) {
	switch s := &c.state; {
	case s.Domestication >= 1 && !s.Domesticated:
		s.Latch = true
	case s.Domestication < env.Rates.LatchFloor:
		s.Latch = false
	}
	if !c.neglected(env) {
		return
	}
	was := c.state.Domesticated
	c.state.Tendencies = nil
	env.Animal.Emit(Event{Kind: GoneFeral, WasDomesticated: was})
	if was {
		c.SetDomesticated(env, false)
	}
}

// BecomeDomesticated finishes the taming, latched or not, and clears the latch.
func (c *Component) BecomeDomesticated(env Env) {
	c.state.Latch = false
	c.SetDomesticated(env, true)
	env.Animal.Emit(Event{Kind: Domesticated, Tendencies: maps.Clone(c.state.Tendencies)})
}

// TryBecomeDomesticated finishes the taming if the latch is set, and reports whether it was.
func (c *Component) TryBecomeDomesticated(env Env) bool {
	latched := c.state.Latch
	if latched {
		c.BecomeDomesticated(env)
	}
	return latched
}

// SetDomesticated sets the flag and its tag, with no event and no change to the
// latch, and stops the task if the animal is idle.
func (c *Component) SetDomesticated(env Env, domesticated bool) {
	c.state.Domesticated = domesticated
	c.Validate(env)
}

// Remove takes the component off its animal: the task stops, and
// [TagDomesticatable] goes. [TagDomesticated] stays if it is there.
func (c *Component) Remove() {
	c.CancelTask()
	c.state.Removed = true
}

// String describes the component on one line, for debugging.
func (c *Component) String() string {
	s := &c.state
	return fmt.Sprintf("domestication %.4f (domesticated %t, latch %t) obedience %.3f (min %.3f) task %t (paused %t) tendencies %v",
		s.Domestication, s.Domesticated, s.Latch, s.Obedience, s.MinObedience, s.TaskRunning, s.Paused, s.Tendencies)
}

func (c *Component) neglected(env Env) bool {
	return c.state.Domestication <= 0 && env.Animal.Hunger() <= 0
}

// shiftObedience lets the floor win over the cap.
func (c *Component) shiftObedience(env Env, delta float64) (moved bool) {
	to := max(min(c.state.Obedience+delta, env.Rates.MaxObedience), c.state.MinObedience)
	return change(env, ObedienceDelta, &c.state.Obedience, to)
}

func (c *Component) shiftDomestication(env Env, delta float64, doer Doer) (moved bool) {
	if delta > 0 && env.skilled(doer) {
		// The conversion forbids a fused multiply-add, so that every processor rounds alike.
		delta = float64(delta * env.Rates.SkillBonus)
	}
	return change(env, DomesticationDelta, &c.state.Domestication, max(min(c.state.Domestication+delta, 1), 0))
}

func change(env Env, kind EventKind, value *float64, to float64) (moved bool) {
	old := *value
	if to == old {
		return false
	}
	*value = to
	env.Animal.Emit(Event{Kind: kind, Old: old, New: to})
	return true
}
