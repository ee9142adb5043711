// Package combat holds the rules of blows: what a swing reaches, what a guard
// stops, what food does for a fighter, and which move a creature makes.
package combat

import (
	"math"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/text"
	"hearthbond/physics"
)

// followThrough is how long a blow is seen to last.
const followThrough = clock.Second / 5

// Swing is an attack from its wind-up to its recovery.
type Swing struct {
	Aim   float64    `cbor:"1,keyasint,omitempty"`
	Lands clock.Tick `cbor:"2,keyasint,omitempty"`
	Ready clock.Tick `cbor:"3,keyasint,omitempty"`
	// Move counts from 1 through a creature's attacks. Zero is a blow with its weapon.
	Move int `cbor:"4,keyasint,omitempty"`
	// Second is set on a weapon's second attack.
	Second bool `cbor:"5,keyasint,omitempty"`
	// Leap is how far a creature springs along Aim, so as to come down as the swing lands.
	Leap float64 `cbor:"6,keyasint,omitempty"`
}

// SpendStamina takes the stamina for a player's attack, or says why they cannot make it.
func SpendStamina(body *entity.Body, weapon content.Weapon, ammunition int) text.Message {
	switch {
	case body.Act == entity.Swimming:
		return text.Say("$msg_swimming")
	case weapon.Ammunition != "" && ammunition < weapon.Shots:
		return text.Say("$msg_need_item", text.Name(weapon.Ammunition))
	case !movement.Spend(body, weapon.Stamina):
		return text.Say("$msg_tired")
	}
	return text.Message{}
}

// Begin starts a swing with a weapon.
func Begin(weapon content.Weapon, aim float64, now clock.Tick) Swing {
	return Swing{Aim: aim, Lands: now + weapon.WindUp, Ready: now + weapon.WindUp + weapon.Recover}
}

// Act returns how the swing looks at a tick, and whether it is to be seen at all.
func (s Swing) Act(now clock.Tick) (entity.Act, bool) {
	windUp, strike := entity.WindingUp, entity.Striking
	if s.Second {
		windUp, strike = entity.WindingUpSecond, entity.StrikingSecond
	}
	if now < s.Lands {
		return windUp, true
	}
	return strike, s.Lands > 0 && now < s.Lands+followThrough
}

// Reaches reports whether a swing from a body touches a target.
func (s Swing) Reaches(from entity.Presence, weapon content.Weapon, target physics.Shape) bool {
	gap := target.Distance(from.At)
	return gap <= from.Radius+weapon.Reach && (gap <= from.Radius || faces(s.Aim, weapon.Arc, target.Closest(from.At).Sub(from.At)))
}

// faces reports whether a direction lies within an arc of so many degrees about an angle.
func faces(angle, arc float64, toward physics.Vec) bool {
	return arc >= 360 || physics.Heading(angle).Dot(toward.Unit()) >= physics.Cos(arc*math.Pi/360)
}

// Target is a creature within the sweep of a player's swing.
type Target struct {
	ID entity.ID
	// BeingTamed is set on one that is being tamed, and Fighting on one that is
	// in a fight with other creatures.
	BeingTamed, Fighting bool
}

// Struck cuts the targets down to those that a swing hurts. One that is being tamed
// crowds round its feeder, so it is hit only by a blow that can be meant for
// nothing else: no foe, and no tree or rock that the weapon works.
func Struck(targets []Target, working bool) []Target {
	wild := slices.ContainsFunc(targets, func(t Target) bool { return !t.BeingTamed })
	return slices.DeleteFunc(targets, func(t Target) bool { return t.BeingTamed && (wild || t.Fighting || working) })
}

// MayHarvest says why a weapon is no use on a tree or rock, or nothing if it is.
func MayHarvest(weapon content.Weapon, resource *content.Resource) text.Message {
	switch {
	case weapon.Tool != resource.Tool && resource.Tool == content.Axe:
		return text.Say("$msg_need_axe")
	case weapon.Tool != resource.Tool:
		return text.Say("$msg_need_pickaxe")
	case weapon.Tier < resource.Tier:
		return text.Say("$msg_tool_too_weak")
	}
	return text.Message{}
}
