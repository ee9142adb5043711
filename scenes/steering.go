package scenes

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
)

// steering makes 30 moves in every real second, however often it is asked.
type steering struct {
	clock float64 // when it last advanced
	owed  float64 // the seconds since the last move

	stick   physics.Vec
	aim     float64
	buttons core.Buttons
	// A tap may be over before the next move is due, and waits here for it.
	tapped physics.Vec
	dodge  bool
}

// longestStall is the most time that is made up for. Beyond it the player had
// no picture to steer by.
const longestStall = 0.5

func (t *steering) wish(in *input.Controls, aim float64) {
	if stick := in.Move(); stick != t.stick && stick != (physics.Vec{}) {
		t.tapped = stick
	}
	t.stick, t.aim, t.buttons = in.Move(), aim, 0
	t.dodge = t.dodge || in.Pressed(config.Dodge)
	if in.Running() {
		t.buttons |= core.Run
	}
	if in.Crouching() {
		t.buttons |= core.Crouch
	}
	if in.Held(config.Block) {
		t.buttons |= core.Block
	}
}

func (t *steering) rest() { t.stick, t.buttons = physics.Vec{}, 0 }

func (t *steering) advance(conn Connection, seconds float64, paused bool) {
	if !paused {
		t.owed += min(max(seconds-t.clock, 0), longestStall)
	}
	for t.clock = seconds; t.owed >= core.TickSeconds; t.owed -= core.TickSeconds {
		stick, buttons := t.stick, t.buttons
		if stick == (physics.Vec{}) {
			stick = t.tapped
		}
		if t.dodge {
			buttons |= core.Dodge
		}
		t.tapped, t.dodge = physics.Vec{}, false
		conn.Steer(core.Steer(stick, t.aim, buttons))
	}
}
