package simulate

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/interact"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// errandRange is how far off a player looks for something to do, in metres.
const errandRange = 12

// errand is where a player is going. They go in a straight line unless they have a path, and give up when the time is over.
type errand struct {
	// target is acted on once it is in reach, but not before notBefore. With none, they go to a place.
	target    entity.ID
	to        physics.Vec
	notBefore clock.Tick
	until     clock.Tick
	buttons   intent.Buttons
	// path is what is left of a way that was found, and uses is set if at its end they do the usual thing with the target.
	path []physics.Vec
	uses bool
	// fetches is set if the target is a mount or a cart, to be taken charge of.
	fetches bool
	// portal is set if the place is a portal's opening, or if the target is a stop on the way to one.
	portal entity.ID
	// blocked counts the ticks in which they have got no nearer.
	blocked clock.Tick
	resting bool
	// hurried is set while they send more on every tick.
	hurried bool
}

func (p *player) view() *view.View       { return p.client.View() }
func (p *player) at() physics.Vec        { return p.view().Motion.Body.At }
func (p *player) query() interact.Player { return interact.Of(p.view(), p.client.Rules()) }

func (p *player) chooseErrand() {
	p.errand = errand{to: p.at(), until: p.tally.ticks + clock.Second + p.ticks(3*clock.Second)}
	if p.chance(0.5) {
		p.errand.buttons = pick(p.random, []intent.Buttons{intent.Run, intent.Run, intent.Run, intent.Crouch, intent.Block, intent.Dodge})
	}
	if p.climbing {
		p.climb()
		return
	}
	busy, below := 0, 0
	if p.view().Self.Opened != 0 {
		busy = 30
	}
	if p.underground() {
		below = 1
	}
	p.oneOf(
		option{below * 50, p.delve},
		option{(1 - below) * p.populator.delving, p.headForStairs},
		option{(1 - below) * p.populator.homing, p.goHome},
		option{2 + p.populator.delving/2, p.fetchCarrier},
		option{6, p.fish},
		option{busy, p.journey},
		option{busy, func() { p.rummage(); p.rest(clock.Second / 3) }},
		option{14, func() {
			p.errand.target = pick(p.random, p.thingsNear(func(k *content.ThingKind) bool { return !k.Inert() }))
		}},
		option{2, func() { p.errand.target = pick(p.random, p.thingsNear(func(*content.ThingKind) bool { return true })) }},
		option{14, func() { p.errand.target = pick(p.random, p.actorsNear()) }},
		option{6, func() { p.errand.target = pick(p.random, p.view().Journal.Tames).ID }},
		option{8, p.gather},
		option{8 + busy/2, p.headForPortal},
		option{14, func() { p.actAlone(); p.rest(clock.Second / 2) }},
		option{5, p.wander},
		option{1, func() { p.rest(6 * clock.Second) }},
	)
}

// rest has the player stand still for up to so long.
func (p *player) rest(most clock.Tick) {
	p.errand = errand{to: p.at(), until: p.tally.ticks + p.ticks(most), resting: true}
}

// wander goes anywhere near, water included, or back to a camp.
func (p *player) wander() {
	p.errand.to = p.around(p.at(), errandRange)
	nearest := slices.MinFunc(p.populator.camps, func(a, b physics.Vec) int { return cmp.Compare(a.DistSq(p.at()), b.DistSq(p.at())) })
	switch raid := p.view().Globals.Raid; {
	case p.underground():
		return
	case raid.Kind != "":
		nearest = raid.Home
	case p.chance(0.05):
		nearest = pick(p.random, p.populator.camps)
	case nearest.Dist(p.at()) < campRadius:
		return
	}
	p.errand.to, p.errand.until = nearest, p.tally.ticks+20*clock.Second
}

// gather joins the others at one target, or calls them to one. They all act on it in the same tick.
func (p *player) gather() {
	if _, seen := p.query().Outline(p.gathering.target); !seen || p.gathering.notBefore <= p.tally.ticks {
		moment := p.tally.ticks + 3*clock.Second
		targets := append(p.actorsNear(), p.thingsNear(func(k *content.ThingKind) bool { return !k.Inert() })...)
		p.gathering = errand{target: pick(p.random, targets), to: p.at(), notBefore: moment, until: moment + 1, buttons: intent.Run}
		for _, other := range p.players {
			if other.playing() && other.at().Dist(p.at()) < errandRange && p.chance(0.7) {
				other.errand = p.gathering
			}
		}
	}
	p.errand = p.gathering
}

// headForPortal makes for a way home or a way back, as a rule without the cargo that would be refused.
func (p *player) headForPortal() {
	if p.chance(0.8) {
		p.unload()
	}
	if p.chance(0.3) {
		p.client.Do(intent.Order{Animals: p.actorsNear(), Order: entity.Follow})
	}
	way := p.view().Things[pick(p.random, p.thingsNear(func(k *content.ThingKind) bool { return k.Portal() || k.ReturnField }))]
	switch {
	case way == nil || p.chance(0.1):
		p.client.Do(intent.OpenDoor{})
		p.rest(clock.Second / 2)
	case !p.Content.KindOf(way).Portal() || p.Content.KindOf(way).TaggedPortal && !way.Lit && p.chance(0.8):
		p.errand.target = way.ID
	default:
		p.errand.to, p.errand.portal = way.At, way.ID
		if p.chance(0.5) {
			p.errand.target = pick(p.random, p.thingsWithin(way.At, 4, func(k *content.ThingKind) bool { return !k.Inert() && !k.Portal() }))
		}
	}
}

func (p *player) runErrand() {
	e := &p.errand
	outline, seen := p.query().Outline(e.target)
	if seen {
		e.to = outline.Center
	}
	reached := seen && p.query().InReach(e.target)
	p.stride(reached)

	portal := p.view().Things[e.portal]
	switch {
	case e.hurried:
		p.hurry()
	case reached && e.fetches:
		p.takeCharge(e.target)
	case reached && e.uses:
		p.use(e.target)
		p.rest(clock.Second / 2)
	case reached && portal != nil:
		p.actOn(e.target)
		e.target, e.to, e.notBefore, e.until = 0, portal.At, p.tally.ticks+clock.Second/5, p.tally.ticks+3*clock.Second
	case portal != nil && p.tally.ticks == e.notBefore: // by now they see what they have opened
		p.unload()
	case reached && p.tally.ticks >= e.notBefore:
		p.actOn(e.target)
		if p.chance(0.6) { // one thing leads to another: a saddle, and then a ride
			e.notBefore, e.until = p.tally.ticks+p.ticks(clock.Second/2), p.tally.ticks+clock.Second
		} else {
			p.rest(clock.Second / 2)
		}
	case portal != nil && travel.InOpening(portal, p.at(), p.view().Motion.Ability.Radius):
		p.hurry() // one of the next few ticks is that of the trip
		e.hurried, e.until = true, p.tally.ticks+clock.Second/6
	case e.blocked > clock.Second/2 && !e.resting:
		e.until = 0
	}
}

// stride steers toward the errand's next waypoint, or its end.
func (p *player) stride(reached bool) {
	e := &p.errand
	if len(e.path) > 0 && e.path[0].Dist(p.at()) < 0.3 {
		e.path = e.path[1:]
	}
	next := e.to
	if len(e.path) > 0 {
		next = e.path[0]
	}
	var move intent.Move
	if way := next.Sub(p.at()); !reached && way.Len() > 0.1 {
		move = intent.Steer(way.Unit(), way.Angle(), e.buttons)
	}
	gap := next.Dist(p.at())
	p.client.Steer(move)
	if !reached && next.Dist(p.at()) > gap-0.01 {
		e.blocked++
	}
}

// thingsNear lists, by rising ID, the things within errandRange whose kind passes a test.
func (p *player) thingsNear(wanted func(*content.ThingKind) bool) []entity.ID {
	return p.thingsWithin(p.at(), errandRange, wanted)
}

func (p *player) thingsWithin(centre physics.Vec, radius float64, wanted func(*content.ThingKind) bool) (ids []entity.ID) {
	for collider := range p.view().Space.Overlapping(physics.Circle(centre, radius), ^physics.Layer(0)) {
		if t := p.view().Things[entity.ID(collider.Owner)]; t != nil && wanted(p.Content.KindOf(t)) {
			ids = append(ids, t.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (p *player) actorsNear() (ids []entity.ID) {
	for _, a := range p.view().Actors {
		if a.ID != p.view().Self.ID && a.At.Dist(p.at()) < errandRange {
			ids = append(ids, a.ID)
		}
	}
	return ids
}
