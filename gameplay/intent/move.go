package intent

import (
	"math"

	"hearthbond/physics"
)

// Buttons are the held buttons that change how a body moves.
type Buttons uint8

// The buttons.
const (
	Run Buttons = 1 << iota
	Crouch
	Block
	Dodge
)

// Move is one tick of a player's steering. It is already rounded as the wire
// carries it, so that host and client compute the same step from it.
type Move struct {
	X, Y    int8  // the stick, with 127 for a full tilt
	Aim     uint8 // a whole turn in 256 steps; the body faces it while blocking
	Buttons Buttons
}

// Steer makes a Move from a stick, whose length counts up to 1, and an aim.
func Steer(stick physics.Vec, aim float64, buttons Buttons) Move {
	stick = stick.Limit(1).Scale(math.MaxInt8)
	return Move{
		X:       int8(math.Round(stick.X)),
		Y:       int8(math.Round(stick.Y)),
		Aim:     uint8(int(math.Round(aim / aimStep))),
		Buttons: buttons,
	}
}

const aimStep = 2 * math.Pi / 256

// Stick returns the stick's tilt, with a length of at most 1.
func (m Move) Stick() physics.Vec {
	return physics.V(float64(m.X), float64(m.Y)).Scale(1.0 / math.MaxInt8).Limit(1)
}

// AimAngle returns the aim in radians.
func (m Move) AimAngle() float64 { return float64(m.Aim) * aimStep }
