package domestication

// Env is what surrounds a [Component] during one call.
type Env struct {
	Now    float64 // the animal's clock in seconds; hold it still to suspend decay
	Rates  Rates
	Animal Animal
	Mount  Mount // nil for an animal that cannot be ridden
}

// Animal is the creature that a [Component] belongs to.
type Animal interface {
	// Hunger returns how full the belly is, from 0 (starving) to 1.
	Hunger() float64
	// Trigger reports whether this tick should raise domestication.
	Trigger() bool
	// Emit is told of each event as it happens. It may call the component.
	Emit(Event)
}

// Mount is the rideable side of an animal.
type Mount interface {
	// Rider returns who is in the saddle, or nil.
	Rider() Doer
	// SaveRiding returns the riding data that a [Record] carries, and LoadRiding takes it back.
	SaveRiding() []byte
	LoadRiding([]byte)
}

// Doer is the person responsible for a gain.
type Doer interface {
	// Skilled reports whether their gains are multiplied by [Rates.SkillBonus].
	Skilled() bool
}

// Skill is a [Doer] of whom only the skill is known.
type Skill bool

// Skilled reports s.
func (s Skill) Skilled() bool { return bool(s) }

// skilled reports whether a gain earns the bonus. The rider counts only when there is no doer.
func (e Env) skilled(doer Doer) bool {
	if doer == nil && e.Mount != nil {
		doer = e.Mount.Rider()
	}
	return doer != nil && doer.Skilled()
}
