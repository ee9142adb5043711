package domestication

// SetTrigger makes the task ask trigger in place of [Animal.Trigger]; nil
// undoes that. A function cannot be saved, so neither a Record nor a State holds it.
func (c *Component) SetTrigger(trigger func(Animal) bool) { c.trigger = trigger }

// PauseDecay holds or releases the decay of domestication and tendencies.
// Obedience decays and the trigger gains either way.
func (c *Component) PauseDecay(pause bool) { c.state.Paused = pause }

// Paused reports whether decay is held.
func (c *Component) Paused() bool { return c.state.Paused }

// TaskRunning reports whether the decay task has a tick to come.
func (c *Component) TaskRunning() bool { return c.state.TaskRunning }

// Due reports whether [Component.Advance] has a tick to run at now.
func (c *Component) Due(now float64) bool { return c.state.TaskRunning && c.state.NextTick <= now }

// Advance runs every tick that is due by env.Now, each at its own time, so the
// outcome does not depend on how often it is called.
func (c *Component) Advance(env Env) {
	for end := env.Now; c.Due(end); {
		env.Now = c.state.NextTick
		c.state.NextTick += env.Rates.TickSeconds
		c.tick(env)
	}
}

// Validate reports whether anything is left to decay, and stops the task if not.
func (c *Component) Validate(env Env) bool {
	idle := c.state.Obedience <= c.state.MinObedience && c.neglected(env)
	if idle {
		c.CancelTask()
	}
	return !idle
}

// CheckAndStartTask wakes the task unless the animal is idle. The first tick is
// due at once; a task that is already running keeps its schedule.
func (c *Component) CheckAndStartTask(env Env) {
	if c.Validate(env) && !c.state.TaskRunning {
		c.state.TaskRunning, c.state.NextTick = true, env.Now
	}
}

// CancelTask stops the task, and discards a tick that is due.
func (c *Component) CancelTask() { c.state.TaskRunning, c.state.NextTick = false, 0 }

func (c *Component) tick(env Env) {
	s, rates := &c.state, &env.Rates
	if !s.Paused {
		for name, strength := range s.Tendencies {
			s.Tendencies[name] = max(strength-rates.TendencyLoss, 0)
		}
	}
	c.shiftObedience(env, -rates.ObedienceLoss)
	switch {
	case c.triggered(env.Animal):
		s.LastGain = env.Now
		c.shiftDomestication(env, rates.Gain, nil)
	case s.Paused:
		s.LastGain += rates.TickSeconds
	default:
		// Restarting a paused task can put LastGain in the future. The loss is then a small gain.
		ramp := min((env.Now-s.LastGain)/rates.RampSeconds, 1)
		c.shiftDomestication(env, float64(-rates.Loss*ramp), nil)
	}
	c.CheckForChanges(env)
	c.Validate(env)
}

func (c *Component) triggered(animal Animal) bool {
	if c.trigger != nil {
		return c.trigger(animal)
	}
	return animal.Trigger()
}
