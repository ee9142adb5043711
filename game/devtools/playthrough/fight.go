package playthrough

import (
	"errors"
	"math"
	"slices"

	"hearthbond/game/devtools/bot"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/physics"
)

// combatState is what the player keeps in mind about foes.
type combatState struct {
	fighting bool
	// angry are the animals that have struck at the player or their tames.
	angry []entity.ID
	// unreachable are creatures that could not be got at, and are let be.
	unreachable []entity.ID
	dangerZones []dangerZone
	// swingEnds is when the next blow can begin.
	swingEnds clock.Tick
	// bossSummoned is set once the boss has been summoned.
	bossSummoned bool
}

// dangerZone is ground that is about to be struck.
type dangerZone struct {
	ground physics.Shape
	until  clock.Tick
}

// noteTells remembers the ground that a tell warns of.
func (p *player) noteTells(cues []cue.Cue) {
	const vineWidth = 0.3
	p.dangerZones = slices.DeleteFunc(p.dangerZones, func(m dangerZone) bool { return m.until < p.now() })
	for _, c := range cues {
		switch flight := c.To.Sub(c.At); c.Kind {
		case cue.Warning:
			p.dangerZones = append(p.dangerZones, dangerZone{physics.Circle(c.At, c.Size), p.now() + c.Ticks})
		case cue.Vine:
			path := physics.Box(c.At.Lerp(c.To, 0.5), physics.V(flight.Len()/2, vineWidth), flight.Angle())
			p.dangerZones = append(p.dangerZones, dangerZone{path, p.now() + min(c.Ticks, clock.Second/2)})
		}
	}
}

func (p *player) gaveUpOn(id entity.ID) bool { return slices.Contains(p.unreachable, id) }

// threat returns the nearest creature that must be fought now, or nil.
func (p *player) threat() *entity.Actor {
	const threatRange, strikeRange = 6, 3
	if p.afloat() {
		return nil
	}
	return p.nearestActor(func(a *entity.Actor) bool {
		gap := a.At.Dist(p.at())
		if gap > threatRange || a.Prefab == entity.Player || a.Keeper == p.view.Self.ID {
			return false
		}
		if a.Act == entity.WindingUp && gap < strikeRange+p.view.Content.Radius(a.Prefab) && !slices.Contains(p.angry, a.ID) {
			p.angry = append(p.angry, a.ID)
			p.unreachable = slices.DeleteFunc(p.unreachable, func(id entity.ID) bool { return id == a.ID })
		}
		return (p.view.Content.Creature(a.Prefab).Nature == content.Hostile || slices.Contains(p.angry, a.ID)) && !p.gaveUpOn(a.ID)
	})
}

// fight kills a target, if there is one, and whatever else attacks. Then the player
// picks up the loot, recovers, and takes in hand again what they held.
func (p *player) fight(target entity.ID) {
	held, stopWhen := p.view.Self.Held(), p.stopWhen
	p.fighting, p.stopWhen = true, nil
	p.hold(p.bestWeapon(func(weapon content.Weapon) bool { return weapon.Tool != content.Bow }))
	var last entity.Actor
	for deadline := clock.Tick(0); p.ok(); {
		foe := p.threat()
		if foe == nil && !p.gaveUpOn(target) {
			foe = p.view.Actor(target)
		}
		if foe == nil {
			break
		}
		if foe.ID != last.ID || foe.Health < last.Health {
			deadline = p.now() + clock.Minute
		}
		if last = *foe; p.now() > deadline {
			p.unreachable = append(p.unreachable, foe.ID)
		}
		p.fightOneTick(last)
	}
	p.fighting, p.angry = false, nil
	p.collectLoot()
	p.hold(held)
	p.heal()
	p.stopWhen = stopWhen
}

// fightOneTick makes the next move against a foe: out of harm's way first, and then into reach.
func (p *player) fightOneTick(foe entity.Actor) {
	weapon := p.view.Content.WeaponOf(p.view.Self.Held())
	reach := content.PlayerRadius + p.view.Content.Radius(foe.Prefab) + weapon.Reach
	toward, dangers := foe.At.Sub(p.at()), p.dangers()
	land := movement.Land{Terrain: p.view.Terrain, Space: p.view.Space}
	inView := navigate.Clear(land, p.at(), foe.At, content.PlayerRadius/2)
	if len(dangers) == 0 && !inView {
		p.chase(foe)
		return
	}
	if toward.Len() <= reach && p.now() >= p.swingEnds && p.view.Motion.Body.Stamina >= weapon.Stamina {
		p.session.Do(intent.Attack{Aim: toward.Angle()})
		p.swingEnds = p.now() + weapon.WindUp + weapon.Recover
	}
	const inside = 0.6
	stick := p.bestStep(dangers, foe.At, reach-inside)
	var buttons intent.Buttons
	if fleeing := p.view.Content.Creature(foe.Prefab).Nature == content.Timid; fleeing || dangerDepth(dangers, p.at()) > 0 {
		buttons = intent.Run
	}
	p.try(func() error { return p.tick(intent.Steer(stick, toward.Angle(), buttons)) })
}

// chase goes a little way round whatever stands before a foe.
func (p *player) chase(foe entity.Actor) {
	end := p.now() + clock.Second/4
	p.tryUntil(func() bool { return p.now() >= end }, func() error {
		err := p.bot.Walk(foe.At)
		if errors.Is(err, bot.ErrUnreachable) {
			p.unreachable = append(p.unreachable, foe.ID)
			return nil
		}
		if err == nil {
			return p.bot.Idle(1)
		}
		return err
	})
}

// dangers lists the ground on which a blow is about to fall.
func (p *player) dangers() []physics.Shape {
	const near, volley = 8, 1.6
	var ground []physics.Shape
	for _, m := range p.dangerZones {
		ground = append(ground, m.ground)
	}
	for _, a := range p.view.Actors {
		kind := p.view.Content.Creature(a.Prefab)
		switch {
		case kind == nil || a.Act != entity.WindingUp || a.Keeper != 0 || a.At.Dist(p.at()) > near:
		case kind.Boss != nil:
			ground = append(ground, physics.Box(a.At.Add(physics.Heading(a.Facing).Scale(near)), physics.V(near, volley), a.Facing))
		default:
			ground = append(ground, physics.Circle(a.At, kind.Radius+kind.Reach()))
		}
	}
	return ground
}

// dangerDepth is how deep a body stands in danger, in metres.
func dangerDepth(dangers []physics.Shape, at physics.Vec) (depth float64) {
	const margin = content.PlayerRadius + 0.3
	for _, ground := range dangers {
		depth += max(margin-ground.Distance(at), 0)
	}
	return depth
}

// bestStep returns the stick that leads out of danger, and to a distance from a foe.
func (p *player) bestStep(dangers []physics.Shape, foe physics.Vec, distance float64) (stick physics.Vec) {
	const directions, stepLength, dangerCost = 16, 0.4, 10
	cost := func(at physics.Vec) float64 {
		if p.view.Terrain.At(at).Wet() {
			return dangerCost * dangerCost
		}
		return dangerCost*dangerDepth(dangers, at) + math.Abs(at.Dist(foe)-distance)
	}
	least := cost(p.at())
	for i := range directions {
		way := physics.Heading(2 * math.Pi * float64(i) / directions)
		if c := cost(p.view.Space.Slide(p.at(), content.PlayerRadius, way.Scale(stepLength), physics.Solid)); c < least {
			stick, least = way, c
		}
	}
	return stick
}

// bestWeapon returns the hardest-hitting item in the pack that suits, if any does.
func (p *player) bestWeapon(suits func(content.Weapon) bool) (best entity.Item) {
	for _, stack := range p.pack() {
		if weapon := p.view.Content.WeaponOf(stack.Item); suits(weapon) && weapon.Damage > p.view.Content.WeaponOf(best).Damage {
			best = stack.Item
		}
	}
	return best
}

// heal eats, and waits until the player is fit for another fight.
func (p *player) heal() {
	const fit = 0.6
	p.eat()
	p.wait(2*clock.Minute, func() bool { return p.view.Motion.Health >= fit*p.view.Self.MaxHealth })
	p.restoreStamina()
}

// restoreStamina waits for a full store of stamina once it has run low.
func (p *player) restoreStamina() {
	const low = 25
	if p.view.Motion.Body.Stamina < low {
		p.wait(clock.Minute, func() bool { return p.view.Motion.Body.Stamina >= content.BaseStamina })
	}
}
