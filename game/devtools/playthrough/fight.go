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

// battle is what the hero keeps in mind about foes.
type battle struct {
	fighting bool
	// angry are the beasts that have struck at the hero or their tames.
	angry []entity.ID
	// escaped are creatures that could not be got at, and are let be.
	escaped []entity.ID
	marks   []mark
	// swingEnds is when the next blow can begin.
	swingEnds clock.Tick
	// woken is set once the Elder has been summoned.
	woken bool
}

// mark is ground that is about to be struck.
type mark struct {
	ground physics.Shape
	until  clock.Tick
}

// heed remembers the Elder's tells.
func (h *hero) heed(cues []cue.Cue) {
	const vineWidth = 0.3
	h.marks = slices.DeleteFunc(h.marks, func(m mark) bool { return m.until < h.now() })
	for _, c := range cues {
		switch flight := c.To.Sub(c.At); c.Kind {
		case cue.Warning:
			h.marks = append(h.marks, mark{physics.Circle(c.At, c.Size), h.now() + c.Ticks})
		case cue.Vine:
			path := physics.Box(c.At.Lerp(c.To, 0.5), physics.V(flight.Len()/2, vineWidth), flight.Angle())
			h.marks = append(h.marks, mark{path, h.now() + min(c.Ticks, clock.Second/2)})
		}
	}
}

func (h *hero) lost(id entity.ID) bool { return slices.Contains(h.escaped, id) }

// threat returns the nearest creature that must be fought now, or nil.
func (h *hero) threat() *entity.Actor {
	const wary, biting = 6, 3
	if h.afloat() {
		return nil
	}
	return h.nearestActor(func(a *entity.Actor) bool {
		gap := a.At.Dist(h.at())
		if gap > wary || a.Prefab == entity.Player || a.Keeper == h.view.Self.ID {
			return false
		}
		if a.Act == entity.WindingUp && gap < biting+h.view.Content.Radius(a.Prefab) && !slices.Contains(h.angry, a.ID) {
			h.angry = append(h.angry, a.ID)
			h.escaped = slices.DeleteFunc(h.escaped, func(id entity.ID) bool { return id == a.ID })
		}
		return (h.view.Content.Creature(a.Prefab).Nature == content.Hostile || slices.Contains(h.angry, a.ID)) && !h.lost(a.ID)
	})
}

// fight kills a quarry, if there is one, and whatever else attacks. Then the hero
// picks up the loot, recovers, and takes in hand again what they held.
func (h *hero) fight(quarry entity.ID) {
	held, enough := h.view.Self.Held(), h.enough
	h.fighting, h.enough = true, nil
	h.hold(h.bestWeapon(func(weapon content.Weapon) bool { return weapon.Tool != content.Bow }))
	var last entity.Actor
	for deadline := clock.Tick(0); h.well(); {
		foe := h.threat()
		if foe == nil && !h.lost(quarry) {
			foe = h.view.Actor(quarry)
		}
		if foe == nil {
			break
		}
		if foe.ID != last.ID || foe.Health < last.Health {
			deadline = h.now() + clock.Minute
		}
		if last = *foe; h.now() > deadline {
			h.escaped = append(h.escaped, foe.ID)
		}
		h.spar(last)
	}
	h.fighting, h.angry = false, nil
	h.glean()
	h.hold(held)
	h.mend()
	h.enough = enough
}

// spar makes the next move against a foe: out of harm's way first, and then into reach.
func (h *hero) spar(foe entity.Actor) {
	weapon := h.view.Content.WeaponOf(h.view.Self.Held())
	reach := content.PlayerRadius + h.view.Content.Radius(foe.Prefab) + weapon.Reach
	toward, dangers := foe.At.Sub(h.at()), h.dangers()
	land := movement.Land{Terrain: h.view.Terrain, Space: h.view.Space}
	inView := navigate.Clear(land, h.at(), foe.At, content.PlayerRadius/2)
	if len(dangers) == 0 && !inView {
		h.chase(foe)
		return
	}
	if toward.Len() <= reach && h.now() >= h.swingEnds && h.view.Motion.Body.Stamina >= weapon.Stamina {
		h.session.Do(intent.Attack{Aim: toward.Angle()})
		h.swingEnds = h.now() + weapon.WindUp + weapon.Recover
	}
	const inside = 0.6
	stick := h.footwork(dangers, foe.At, reach-inside)
	var buttons intent.Buttons
	if fleeing := h.view.Content.Creature(foe.Prefab).Nature == content.Timid; fleeing || peril(dangers, h.at()) > 0 {
		buttons = intent.Run
	}
	h.try(func() error { return h.tick(intent.Steer(stick, toward.Angle(), buttons)) })
}

// chase goes a little way round whatever stands before a foe.
func (h *hero) chase(foe entity.Actor) {
	end := h.now() + clock.Second/4
	h.tryUntil(func() bool { return h.now() >= end }, func() error {
		err := h.pilot.Walk(foe.At)
		if errors.Is(err, bot.ErrNoWay) {
			h.escaped = append(h.escaped, foe.ID)
			return nil
		}
		if err == nil {
			return h.pilot.Idle(1)
		}
		return err
	})
}

// dangers lists the ground on which a blow is about to fall.
func (h *hero) dangers() []physics.Shape {
	const near, volley = 8, 1.6
	var ground []physics.Shape
	for _, m := range h.marks {
		ground = append(ground, m.ground)
	}
	for _, a := range h.view.Actors {
		kind := h.view.Content.Creature(a.Prefab)
		switch {
		case kind == nil || a.Act != entity.WindingUp || a.Keeper != 0 || a.At.Dist(h.at()) > near:
		case kind.Boss != nil:
			ground = append(ground, physics.Box(a.At.Add(physics.Heading(a.Facing).Scale(near)), physics.V(near, volley), a.Facing))
		default:
			ground = append(ground, physics.Circle(a.At, kind.Radius+kind.Reach()))
		}
	}
	return ground
}

// peril is how deep a body at p stands in danger, in metres.
func peril(dangers []physics.Shape, p physics.Vec) (depth float64) {
	const margin = content.PlayerRadius + 0.3
	for _, ground := range dangers {
		depth += max(margin-ground.Distance(p), 0)
	}
	return depth
}

// footwork returns the stick that leads out of danger, and to a distance from a foe.
func (h *hero) footwork(dangers []physics.Shape, foe physics.Vec, distance float64) (stick physics.Vec) {
	const directions, stride, dread = 16, 0.4, 10
	cost := func(p physics.Vec) float64 {
		if h.view.Terrain.At(p).Wet() {
			return dread * dread
		}
		return dread*peril(dangers, p) + math.Abs(p.Dist(foe)-distance)
	}
	least := cost(h.at())
	for i := range directions {
		way := physics.Heading(2 * math.Pi * float64(i) / directions)
		if c := cost(h.view.Space.Slide(h.at(), content.PlayerRadius, way.Scale(stride), physics.Solid)); c < least {
			stick, least = way, c
		}
	}
	return stick
}

// bestWeapon returns the hardest-hitting item in the pack that suits, if any does.
func (h *hero) bestWeapon(suits func(content.Weapon) bool) (best entity.Item) {
	for _, stack := range h.pack() {
		if weapon := h.view.Content.WeaponOf(stack.Item); suits(weapon) && weapon.Damage > h.view.Content.WeaponOf(best).Damage {
			best = stack.Item
		}
	}
	return best
}

// mend eats, and waits until the hero is fit for another fight.
func (h *hero) mend() {
	const fit = 0.6
	h.eat()
	h.wait(2*clock.Minute, func() bool { return h.view.Motion.Health >= fit*h.view.Self.MaxHealth })
	h.catchBreath()
}

// catchBreath waits for a full store of stamina once it has run low.
func (h *hero) catchBreath() {
	const low = 25
	if h.view.Motion.Body.Stamina < low {
		h.wait(clock.Minute, func() bool { return h.view.Motion.Body.Stamina >= content.BaseStamina })
	}
}
