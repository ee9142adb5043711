package playthrough

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// strike is a blow that is on its way, as far as its tell shows.
type strike struct {
	// by is set for a creature's bite or swing, whose ground goes where the creature does.
	by     entity.ID
	from   physics.Vec
	ground physics.Shape
	lands  clock.Tick
	// speed is a missile's, in m/s, and for it lands is when it was launched.
	speed float64
	ends  clock.Tick
	// parried is set on marked ground that the player will stand in, since a parry lays its maker open.
	parried bool
}

// rollCost is in stamina.
const rollCost = 18

// guardLead is how long before a blow lands the guard goes up, so that it parries.
const guardLead = 5

// noteTells keeps track of marked discs, of missiles, and of creatures that wind up.
func (p *player) noteTells(cues []cue.Cue) {
	const missileWidth, near, lateBy = 0.25, 12, 2
	now := p.now()
	p.strikes = slices.DeleteFunc(p.strikes, func(s strike) bool {
		if s.by == 0 {
			return s.ends < now
		}
		a := p.view.Actor(s.by)
		return a == nil || a.Act != entity.WindingUp
	})
	for _, c := range cues {
		switch flight := c.To.Sub(c.At); c.Kind {
		case cue.Warning:
			p.strikes = append(p.strikes, strike{from: c.At, ground: physics.Circle(c.At, c.Size), lands: now + c.Ticks, ends: now + c.Ticks, parried: p.worthParrying(c)})
		case cue.Arrow, cue.Vine, cue.Shard, cue.Spit, cue.Ember:
			path := physics.Box(c.At.Lerp(c.To, 0.5), physics.V(flight.Len()/2, missileWidth), flight.Angle())
			p.strikes = append(p.strikes, strike{from: c.At, ground: path, lands: now, speed: flight.Len() / max(c.Ticks, 1).Seconds(), ends: now + c.Ticks})
		}
	}
	for i := range p.view.Actors {
		a := &p.view.Actors[i]
		if a.Act != entity.WindingUp || a.Prefab == entity.Player || a.Care.Tamed || a.At.Dist(p.at()) > near {
			continue
		}
		windUp, reach := swingOf(p.view.Content.Creature(a.Prefab))
		known := slices.IndexFunc(p.strikes, func(s strike) bool { return s.by == a.ID })
		if known < 0 {
			known, p.strikes = len(p.strikes), append(p.strikes, strike{by: a.ID, lands: now + windUp - lateBy})
		}
		p.strikes[known].from, p.strikes[known].ground = a.At, physics.Circle(a.At, reach)
	}
}

// worthParrying reports whether a wide marked disc is the stamp of a foe at arm's length whose hide only a parry opens.
func (p *player) worthParrying(disc cue.Cue) bool {
	const wide = 3
	return disc.Size > wide && slices.ContainsFunc(p.view.Actors, func(a entity.Actor) bool {
		kind := p.view.Content.Creature(a.Prefab)
		return kind != nil && kind.Guard != nil && kind.Guard.AllRound && a.At.Dist(disc.At) < 1 && a.At.Dist(p.at()) < kind.Radius+content.Reach
	})
}

// swingOf returns how long a creature winds up for a blow that marks no ground, and from how
// far off that leaves no time to step aside.
func swingOf(kind *content.CreatureKind) (windUp clock.Tick, reach float64) {
	const pointBlank = 3
	if kind.Weapon != nil {
		return kind.Weapon.WindUp, kind.Radius + kind.Weapon.Reach + kind.Weapon.Lunge
	}
	if kind.Attacks != nil {
		for _, move := range kind.Attacks.Moves {
			if move.Volley != nil && move.Tell.Act() == entity.WindingUp {
				return move.WindUp, kind.Radius + pointBlank
			}
		}
	}
	return 0, 0
}

// reaches returns when a strike comes to a place, and how deep in it a body there would stand.
func (s *strike) reaches(at physics.Vec, now clock.Tick) (when clock.Tick, depth float64) {
	const margin, passing = content.PlayerRadius + 0.3, 4
	when, depth = s.lands, max(margin-s.ground.Distance(at), 0)
	if s.speed > 0 {
		if when += clock.Tick((at.Dist(s.from) - content.PlayerRadius) / s.speed * clock.TickRate); when+passing < now {
			return when, 0
		}
	}
	return when, depth
}

// nextStrike returns the first strike that would hit the player where they stand, and the time until it does.
func (p *player) nextStrike() (first *strike, in clock.Tick) {
	in = math.MaxInt32
	for i := range p.strikes {
		if when, depth := p.strikes[i].reaches(p.at(), p.now()); depth > 0 && when-p.now() < in {
			first, in = &p.strikes[i], when-p.now()
		}
	}
	return first, in
}

// danger is how deep a body would stand in marked ground and in the paths of missiles, in metres.
func (p *player) danger(at physics.Vec) (sum float64) {
	for i := range p.strikes {
		if s := &p.strikes[i]; s.by == 0 && !s.parried {
			_, depth := s.reaches(at, p.now())
			sum += depth
		}
	}
	return sum
}

// meet returns the move that answers a strike that is about to land: a roll out of marked ground, or else the shield.
func (p *player) meet(s *strike, away physics.Vec) intent.Move {
	body, can := p.view.Motion.Body, p.view.Motion.Ability
	if marked := s.by == 0 && s.speed == 0 && !s.parried; marked && can.Run > can.Walk && !body.Winded && body.Stamina >= rollCost {
		return intent.Steer(away, 0, intent.Dodge)
	}
	return intent.Steer(physics.Vec{}, s.from.Sub(p.at()).Angle(), intent.Block)
}

// bestStep returns the stick that leads out of danger, and to between two distances from a foe.
func (p *player) bestStep(foe physics.Vec, least, most float64) (stick physics.Vec) {
	const directions, stepLength, dangerCost = 16, 0.4, 10
	cost := func(at physics.Vec) float64 {
		sum := dangerCost*p.danger(at) + max(at.Dist(foe)-most, least-at.Dist(foe), 0)
		if ground := p.view.Terrain.At(at); ground.Wet() {
			sum += dangerCost * (dangerCost - float64(ground.Shore))
		}
		return sum
	}
	lowest := cost(p.at())
	for i := range directions {
		way := physics.Heading(2 * math.Pi * float64(i) / directions)
		if c := cost(p.view.Space.Slide(p.at(), content.PlayerRadius, way.Scale(stepLength), physics.Solid)); c < lowest {
			stick, lowest = way, c
		}
	}
	return stick
}
