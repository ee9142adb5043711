// Package combat holds the rules of blows: what a swing reaches, what a guard
// stops, what food does for a fighter, and how the Elder attacks.
package combat

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/movement"
	"hearthbond/physics"
)

const (
	// arc is half the angle that a swing sweeps, and that a guard covers.
	arc = 1.1
	// bareGuard is the share of a blow that a block stops without a shield.
	bareGuard = 0.4
	// blockCost is the stamina that each point of stopped damage takes.
	blockCost = 0.8
	// knockBack is the speed, in m/s, that a blow gives a body of a player's size.
	knockBack = 5
	// followThrough is how long a blow is seen to last.
	followThrough = 6
)

// Swing is an attack from its wind-up to its recovery.
type Swing struct {
	Aim   float64   `cbor:"1,keyasint,omitempty"`
	Lands core.Tick `cbor:"2,keyasint,omitempty"`
	Ready core.Tick `cbor:"3,keyasint,omitempty"`
}

// Exert takes the stamina for a player's attack, or says why they cannot make it.
func Exert(body *core.Body, weapon content.Weapon, arrows int) core.Text {
	switch {
	case body.Act == core.Swimming:
		return core.Say("$msg_swimming")
	case weapon.Tool == content.Bow && arrows == 0:
		return core.Say("$msg_need_item", content.Name(content.Arrow))
	case !movement.Spend(body, weapon.Stamina):
		return core.Say("$msg_tired")
	}
	return core.Text{}
}

// Begin starts a swing with a weapon.
func Begin(weapon content.Weapon, aim float64, now core.Tick) Swing {
	return Swing{Aim: aim, Lands: now + weapon.WindUp, Ready: now + weapon.WindUp + weapon.Recover}
}

// Act returns how the swing looks at a tick, and whether it is to be seen at all.
func (s Swing) Act(now core.Tick) (core.Act, bool) {
	if now < s.Lands {
		return core.WindingUp, true
	}
	return core.Striking, s.Lands > 0 && now < s.Lands+followThrough
}

// Reaches reports whether a swing from a body touches a target.
func (s Swing) Reaches(from core.Presence, weapon content.Weapon, target physics.Shape) bool {
	gap := target.Distance(from.At)
	return gap <= from.Radius+weapon.Reach && (gap <= from.Radius || faces(s.Aim, target.Closest(from.At).Sub(from.At)))
}

func faces(angle float64, toward physics.Vec) bool {
	return physics.Heading(angle).Dot(toward.Unit()) >= math.Cos(arc)
}

// Target is a creature within the sweep of a player's swing.
type Target struct {
	ID core.ID
	// Befriended is set on one that is being tamed, and Embattled on one that is
	// in a fight with other creatures.
	Befriended, Embattled bool
}

// Struck cuts the targets down to those that a swing hurts. One that is being tamed
// crowds round its feeder, so it is hit only by a blow that can be meant for
// nothing else: no foe, and no tree or rock that the weapon works.
func Struck(targets []Target, working bool) []Target {
	wild := slices.ContainsFunc(targets, func(t Target) bool { return !t.Befriended })
	return slices.DeleteFunc(targets, func(t Target) bool { return t.Befriended && (wild || t.Embattled || working) })
}

// Blow is damage that arrives from somewhere.
type Blow struct {
	By     core.ID     `cbor:"1,keyasint"`
	From   physics.Vec `cbor:"2,keyasint"`
	Damage float64     `cbor:"3,keyasint"`
}

// Push returns the knock-back of the blow on a body. Big bodies hardly feel it.
func (b Blow) Push(at physics.Vec, radius float64) physics.Vec {
	heft := max(radius/content.PlayerRadius, 1)
	return at.Sub(b.From).Unit().Scale(knockBack / (heft * heft))
}

// Suffer returns the damage that gets through to a player, and whether they
// blocked. A roll avoids a blow whole; a block toward it costs stamina, and
// stops as much as the best shield in the pack does. Nobody blocks in mid-swing.
func (b Blow) Suffer(body *core.Body, pack []core.Stack, swinging bool) (damage float64, blocked bool) {
	if body.Roll > 0 {
		return 0, false
	}
	guard := max(bareGuard, content.Item(Shield(pack)).Guard)
	if body.Act == core.Blocking && !swinging && faces(body.Facing, b.From.Sub(body.At)) && movement.Spend(body, guard*b.Damage*blockCost) {
		return (1 - guard) * b.Damage, true
	}
	return b.Damage, false
}

// Shield returns the best shield in a pack, or nothing if it holds none.
func Shield(pack []core.Stack) (best core.Item) {
	most := 0.0
	for _, stack := range pack {
		if stack.Count != 1 {
			continue // shields do not stack, and this spares most look-ups
		}
		if guard := content.Item(stack.Item).Guard; guard > most {
			best, most = stack.Item, guard
		}
	}
	return best
}

// Harms says why a weapon does nothing to a tree or rock, or nothing if it works.
func Harms(weapon content.Weapon, resource content.ThingKind) core.Text {
	switch {
	case weapon.Tool != resource.Tool && resource.Tool == content.Axe:
		return core.Say("$msg_need_axe")
	case weapon.Tool != resource.Tool:
		return core.Say("$msg_need_pickaxe")
	case weapon.Tier < resource.Tier:
		return core.Say("$msg_tool_too_weak")
	}
	return core.Text{}
}

// Missile is an arrow or a vine in flight.
type Missile struct {
	Blow     Blow        `cbor:"1,keyasint"` // From is where it is now
	Velocity physics.Vec `cbor:"2,keyasint"` // in m/s
	Ends     core.Tick   `cbor:"3,keyasint"`
}

// Path returns the ground that a missile sweeps in a step from where it is.
func (m Missile) Path(step physics.Vec) physics.Shape {
	const girth = 0.25
	return physics.Box(m.Blow.From.Add(step.Scale(0.5)), physics.V(step.Len()/2, girth), step.Angle())
}

// arrowSpeed is in m/s.
const arrowSpeed = 28

// Loose shoots a bow.
func (s Swing) Loose(from core.Presence, bow content.Weapon) Missile {
	return launch(Blow{from.ID, from.At, bow.Damage}, s.Aim, arrowSpeed, bow.Reach, s.Lands)
}

func launch(blow Blow, aim, speed, reach float64, now core.Tick) Missile {
	return Missile{blow, physics.Heading(aim).Scale(speed), now + core.Tick(reach/speed*core.TickRate)}
}
