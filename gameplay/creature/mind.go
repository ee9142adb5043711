package creature

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
)

// How far creatures stray and see, in metres.
const (
	wildRoam = 14
	// fedRoam keeps a fed animal well within 10 m of where it ate.
	fedRoam = 7
	// staySlack is how far one told to stay can be nudged before it goes back.
	staySlack = 0.5
	// ChaseRange is how far from home, or from its keeper, a creature pursues.
	ChaseRange = 28
	// followGap is the gap that a follower keeps, and leaderRange where it gives up.
	followGap   = 2
	leaderRange = 45
	fleeRange   = 12
)

// sprint is a follower's top speed, in m/s. It outruns any player or mount.
const sprint = 11

// A lured animal waits for lureLasts where the food was put away, and spends the last of that on walking off.
const (
	lureLasts = 2 * clock.Minute
	walkOff   = 4 * clock.Second
)

// foeMemory is how long a creature remembers a foe that it cannot see.
const foeMemory = 8 * clock.Second

// Mind is what a creature remembers between decisions.
type Mind struct {
	// Home is its den, where it was fed, or where it was told to stay.
	Home     physics.Vec `cbor:"1,keyasint"`
	Foe      entity.ID   `cbor:"2,keyasint,omitempty"`
	FoeUntil clock.Tick  `cbor:"3,keyasint,omitempty"`
	Plan     Plan        `cbor:"4,keyasint,omitzero"`
	// Until is when it tires of resting, of strolling, or of looking for a place at heel.
	Until clock.Tick `cbor:"5,keyasint,omitempty"`
	// LuredUntil is how long it bears no ill will toward LuredBy, having come to their hand for food.
	LuredUntil clock.Tick `cbor:"6,keyasint,omitempty"`
	LuredBy    entity.ID  `cbor:"7,keyasint,omitempty"`
	// CalledUntil is how long it keeps close to its bell.
	CalledUntil clock.Tick `cbor:"8,keyasint,omitempty"`
	// SawKeeper is when its keeper was last near.
	SawKeeper clock.Tick `cbor:"9,keyasint,omitempty"`
	// Unwatched is set on a wild one that is at ease, and farther than UnwatchedBeyond from every player.
	Unwatched bool `cbor:"10,keyasint,omitempty"`
}

// PlanKind is the kind of a plan.
type PlanKind uint8

// The kinds of plan.
const (
	Rest PlanKind = iota
	Graze
	Stroll // walks straight, and gives up where it cannot
	Flee
	Seek // finds its way round things
	Eat  // the loose food that is Plan.Target
	Fight
)

// Plan is what a creature is doing until it next decides.
type Plan struct {
	Kind  PlanKind    `cbor:"1,keyasint,omitempty"`
	To    physics.Vec `cbor:"2,keyasint,omitzero"`
	Speed float64     `cbor:"3,keyasint,omitempty"`
	// Within is how near to To is near enough.
	Within float64   `cbor:"4,keyasint,omitempty"`
	Target entity.ID `cbor:"5,keyasint,omitempty"`
	// Act is the pastime of one that rests, which faces To, or else the one that it is on its way to.
	Act entity.Act `cbor:"6,keyasint,omitempty"`
	// Sidestep is how fast it also goes round To, in m/s clockwise.
	Sidestep float64 `cbor:"7,keyasint,omitempty"`
}

// Shown returns the act that a creature with this plan is seen in.
func (p *Plan) Shown() entity.Act {
	switch {
	case p.Kind == Graze:
		return entity.Grazing
	case p.Kind == Flee:
		return entity.Fleeing
	case p.Kind == Rest, p.Act == entity.Playing, p.Act == entity.Blocking:
		return p.Act
	}
	return entity.Upright
}

// Provoke makes the creature fight or flee someone.
func (m *Mind) Provoke(by entity.ID, now clock.Tick) {
	m.Foe, m.FoeUntil, m.Unwatched = by, now+foeMemory, false
}

// Calm reports whether the creature is neither fighting nor fleeing.
func (m *Mind) Calm() bool { return m.Foe == 0 }

// Reset makes the creature drop what it is doing, and take a place for home.
func (m *Mind) Reset(home physics.Vec) { *m = Mind{Home: home} }

// Decide picks the creature's next plan: danger first, then food, then its
// keeper, then its own affairs.
func (m *Mind) Decide(s *Senses, rng *rand.Rand) {
	lured := s.Now < m.LuredUntil && m.Calm() && s.Kind.Notices < LureRange
	if lured && s.Stranger.ID != 0 && s.Stranger.ID == m.LuredBy {
		if m.LuredUntil-s.Now < walkOff { // it has waited in vain, and leaves before it turns
			away := s.At.Sub(s.Stranger.At).Unit().Scale(s.Kind.Notices)
			m.Plan, m.Until = Plan{Kind: Stroll, To: s.At.Add(away), Speed: 2 * s.Kind.Walk, Within: 0.2}, m.LuredUntil
			return
		}
		s.Stranger = entity.Presence{}
	}
	foe, greets := m.foe(s), m.greets(s)
	switch {
	case foe.ID != 0 && (!s.Kind.Fights() || s.Kind.Nature == content.Timid && !s.Tame):
		away := s.At.Sub(foe.At).Unit().Rotate(float64(rng.Float64()) - 0.5)
		m.Plan = Plan{Kind: Flee, To: s.At.Add(away.Scale(fleeRange)), Speed: s.Kind.Run}
	case foe.ID != 0:
		m.fight(s, foe)
	case s.Kind.Ambushes && s.Keeper.ID == 0:
		m.lurk(s)
	case s.Food.ID != 0 && (!s.staying() || s.Food.At.Dist(m.Home) < 2*staySlack+s.Kind.Radius):
		m.Plan = Plan{Kind: Eat, To: s.Food.At, Speed: 1.5 * s.Kind.Walk, Within: s.Kind.Radius + staySlack, Target: s.Food.ID}
	case s.Following:
		m.follow(s)
	case greets:
		m.greet(s)
	case s.Order.Pastured():
		m.pasture(s, rng)
	case s.Tame:
		m.stay(s, rng)
	case s.Hand.ID != 0 && (!s.Fed || s.Hand.At.Dist(m.Home) < fedRoam):
		m.LuredUntil, m.LuredBy = s.Now+lureLasts, s.Hand.ID
		m.Plan = Plan{Kind: Seek, To: s.Hand.At, Speed: 1.3 * s.Kind.Walk, Within: s.Kind.Radius + 1.3}
	case lured && !s.Fed:
		m.pause(s, rng)
	default:
		m.roam(s, rng)
	}
}

func (s *Senses) staying() bool { return s.Tame && !s.Following && !s.Order.Pastured() }

// foe returns whom the creature is at odds with, forgetting and noticing as it
// goes. It forgives whoever holds out its food.
func (m *Mind) foe(s *Senses) entity.Presence {
	anchor, leash := m.Home, float64(ChaseRange)
	switch {
	case s.Following && s.Keeper.ID != 0:
		anchor, leash = s.Keeper.At, ChaseRange/2
	case s.staying():
		leash = s.Kind.Radius + s.Kind.Reach() + 2*staySlack
	case s.Order.Pastured():
		anchor, leash = s.Post, guardLeash
	}
	foe := s.Foe
	if foe.ID == 0 || foe.ID == s.Hand.ID || s.Now >= m.FoeUntil || foe.At.Dist(anchor) > leash {
		foe = s.Stranger
	}
	if foe.ID == 0 || foe.At.Dist(anchor) > leash || s.Tame && !s.Kind.Fights() && !s.Order.Pastured() {
		m.Foe = 0
		return entity.Presence{}
	}
	if foe.ID == s.Stranger.ID {
		m.Provoke(foe.ID, s.Now)
	}
	return foe
}

func (m *Mind) roam(s *Senses, rng *rand.Rand) {
	roam := float64(wildRoam)
	if s.Fed {
		roam = fedRoam
	}
	switch arrived := s.At.Dist(m.Plan.To) <= 2*m.Plan.Within; {
	case s.At.Dist(m.Home) > roam+1:
		m.Plan = Plan{Kind: Seek, To: m.Home, Speed: 2 * s.Kind.Walk, Within: roam / 2}
	case m.Plan.Kind > Stroll || m.Plan.Kind == Stroll && (arrived || s.Now >= m.Until):
		m.rest(s, rng)
	case s.Now >= m.Until:
		step := physics.Heading(2 * math.Pi * rng.Float64()).Scale(2 + float64(4*rng.Float64()))
		to := m.Home.Add(s.At.Add(step).Sub(m.Home).Limit(roam))
		m.Plan, m.Until = Plan{Kind: Stroll, To: to, Speed: s.Kind.Walk, Within: 0.2}, s.Now+6*clock.Second
	}
}

// pause has a creature rest or graze where it is.
func (m *Mind) pause(s *Senses, rng *rand.Rand) {
	if s.Now >= m.Until || m.Plan.Kind > Graze {
		m.rest(s, rng)
	}
}

func (m *Mind) rest(s *Senses, rng *rand.Rand) {
	m.Plan, m.Until = Plan{}, s.Now+2*clock.Second+clock.Tick(rng.IntN(5*clock.TickRate))
	if s.Kind.Nature != content.Hostile && rng.IntN(2) == 0 {
		m.Plan.Kind = Graze
	}
}
