package creature

import (
	"math"
	"math/rand/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// Distances, in metres.
const (
	// RoamRange is how far from its bell a tame roams, and workRange how far one works or guards.
	RoamRange = 14
	workRange = 7
	// StrayRange is how far from the bell a guard that herds lets the others go.
	StrayRange = 8
	// guardLeash is how far from its bell a tame pursues or flees.
	guardLeash = 20
	// gatherRange is how near its bell a tame comes when that is rung.
	gatherRange = 4
	// youngRange is how near its parent a young one keeps.
	youngRange = 2.5
	greetRange = 7
)

const (
	// missesKeeper is how long its keeper must have been away for a tame to greet them.
	missesKeeper = 2 * clock.Minute
	pastime      = 3 * clock.Second
	nap          = 15 * clock.Second
	// errand is how long a tame tries to get somewhere of its own accord.
	errand = 12 * clock.Second
	// calledFor is how long a tame keeps by a bell that was rung.
	calledFor = clock.Minute
)

func (m *Mind) follow(s *Senses) {
	m.Home = s.At
	gap := s.Keeper.At.Dist(s.At) - s.Kind.Radius - s.Keeper.Radius
	slack := 1.0
	if m.Plan.Kind == Seek {
		slack = 0.1
	}
	if m.Plan.Kind > Seek || gap > followGap+max(slack, 0.5) {
		m.Until = s.Now + settling
	}
	if s.Doorway.ID != 0 && gap < followGap+1 {
		m.leaveDoorway(s)
		return
	}
	lost := s.Keeper.ID == 0 || gap > leaderRange
	if lost && s.Swimming && m.Plan.Kind == Seek { // it finishes its crossing
		return
	}
	if lost || gap < followGap+slack {
		m.Plan = Plan{}
		return
	}
	speed := min(2.5+2*(gap-followGap), sprint)
	m.Plan = Plan{Kind: Seek, To: s.Keeper.At, Speed: speed, Within: s.heel()}
}

// heel returns how far a follower keeps its middle from its keeper's.
func (s *Senses) heel() float64 { return followGap + s.Kind.Radius + s.Keeper.Radius }

func (m *Mind) stay(s *Senses, rng *rand.Rand) {
	switch {
	case s.At.Dist(m.Home) > staySlack:
		m.Plan = Plan{Kind: Seek, To: m.Home, Speed: 2 * s.Kind.Walk, Within: staySlack / 2}
	case s.Night && s.Now >= m.Until:
		m.idle(s, entity.Sleeping, s.At, nap)
	default:
		m.pause(s, rng)
	}
}

// leaveDoorway steps through a gate to the keeper's side of it.
func (m *Mind) leaveDoorway(s *Senses) {
	through := s.Through
	if through.Dot(s.Keeper.At.Sub(s.Doorway.At)) < 0 {
		through = through.Scale(-1)
	}
	to := s.Doorway.At.Add(through.Scale(s.Kind.Radius + 1))
	m.Plan = Plan{Kind: Stroll, To: to, Speed: 2 * s.Kind.Walk, Within: 0.1}
}

// greets reports whether a tame's keeper has just come back to it.
func (m *Mind) greets(s *Senses) bool {
	near := s.Tame && s.Keeper.ID != 0 && s.Keeper.At.Dist(s.At) <= greetRange
	missed := m.SawKeeper != 0 && s.Now-m.SawKeeper >= missesKeeper
	if near || s.Tame && m.SawKeeper == 0 {
		m.SawKeeper = s.Now
	}
	return near && missed
}

func (m *Mind) greet(s *Senses) {
	if s.Order.Pastured() {
		m.goTo(s, Plan{Kind: Seek, To: s.Keeper.At, Speed: s.Kind.Run / 1.5, Within: s.Kind.Radius + 1.2, Act: entity.Greeting})
	} else {
		m.idle(s, entity.Greeting, s.Keeper.At, pastime)
	}
}

// Call has a tame at pasture come to its bell, and keep by it for a while.
func (m *Mind) Call(now clock.Tick) { m.CalledUntil, m.Until, m.Plan = now+calledFor, now, Plan{} }

// pasture passes the time of a tame that roams, guards or works. It sees each errand
// through, so one that is fenced off from its bell searches for a way only now and then.
func (m *Mind) pasture(s *Senses, rng *rand.Rand) {
	switch arrived := s.At.Dist(m.Plan.To) <= m.Plan.Within+0.2; {
	case s.Stray.ID != 0:
		m.goTo(s, Plan{Kind: Seek, To: s.Stray.At, Speed: s.Kind.Run / 1.5, Within: s.Kind.Radius + s.Stray.Radius + 0.5})
	case m.Plan.Kind > Graze && arrived && m.Plan.Act != entity.Upright:
		m.idle(s, m.Plan.Act, m.Plan.To, pastime)
	case m.Plan.Kind > Graze && (arrived || s.Now >= m.Until || m.Plan.Kind > Seek || m.Plan.Kind == Flee):
		m.rest(s, rng)
	case s.Now >= m.Until:
		m.choosePastime(s, rng)
	}
}

// haunt returns the place that a tame at pasture keeps round, and how far from it it goes.
func (m *Mind) haunt(s *Senses) (physics.Vec, float64) {
	switch {
	case s.Now < m.CalledUntil:
		return s.Post, gatherRange
	case s.Parent.ID != 0:
		return s.Parent.At, youngRange
	case s.Order == entity.Roam:
		return s.Post, RoamRange
	}
	return s.Post, workRange
}

func (m *Mind) choosePastime(s *Senses, rng *rand.Rand) {
	centre, reach := m.haunt(s)
	way, roll := physics.Heading(2*math.Pi*rng.Float64()), rng.IntN(10)
	water, found := waterAlong(s.Ground, s.At, way)
	found = found && water.Dist(centre) <= RoamRange && s.Now >= m.CalledUntil
	fishes := s.Order == entity.Work && s.Kind.Produces != nil && s.Kind.Produces.Water > 0
	spot := centre.Add(s.At.Add(way.Scale(2 + float64(3*rng.Float64()))).Sub(centre).Limit(reach))
	switch {
	case found && (fishes || roll >= 7 && !s.Night):
		m.goTo(s, Plan{Kind: Seek, To: water, Speed: s.Kind.Walk, Within: s.Kind.Radius + 0.6, Act: entity.Drinking})
	case fishes && s.Now >= m.CalledUntil && HasWater(s.Kind.Produces, s.Ground.At(s.At)):
		m.rest(s, rng)
	case s.At.Dist(centre) > reach+1:
		m.goTo(s, Plan{Kind: Seek, To: centre, Speed: 2.5 * s.Kind.Walk, Within: 0.75 * reach})
	case s.Night && s.Order != entity.Guard:
		m.idle(s, entity.Sleeping, s.At, nap)
	case s.Order == entity.Roam && (roll == 1 || s.Kind.Adult != "" && roll < 5):
		m.goTo(s, Plan{Kind: Stroll, To: spot, Speed: s.Kind.Run / 1.5, Within: 0.2, Act: entity.Playing})
	default:
		m.goTo(s, Plan{Kind: Stroll, To: spot, Speed: s.Kind.Walk, Within: 0.2})
	}
}

func (m *Mind) goTo(s *Senses, plan Plan) {
	if m.Plan, m.Until = plan, s.Now+errand; plan.Kind == Stroll {
		m.Until = s.Now + clock.Tick(s.At.Dist(plan.To)/plan.Speed*clock.TickRate) + clock.Second
	}
}

func (m *Mind) idle(s *Senses, act entity.Act, facing physics.Vec, lasts clock.Tick) {
	m.Plan, m.Until = Plan{Act: act, To: facing}, s.Now+lasts
}

// waterAlong returns the first water in a direction, if that is near.
func waterAlong(ground *terrain.Terrain, from, way physics.Vec) (physics.Vec, bool) {
	if int(ground.At(from).Shore) > RoamRange*terrain.ShoreSteps {
		return from, false
	}
	for step := range 2 * RoamRange {
		if at := from.Add(way.Scale(float64(step) / 2)); ground.At(at).Wet() {
			return at, true
		}
	}
	return from, false
}
