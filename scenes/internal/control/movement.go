package control

import (
	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
	"hearthbond/scenes"
)

// Movement makes 30 moves in every real second, however often it is asked.
// The zero value is ready once it is started.
type Movement struct {
	clock       float64 // when it last advanced
	accumulated float64 // the seconds since the last move

	stick   physics.Vec
	aim     float64
	buttons intent.Buttons
	// A tap may be over before the next move is due, and waits here for it.
	tapped physics.Vec
	dodge  bool
}

// maxCatchUp is the most time that is made up for. Beyond it the player had
// no picture to steer by.
const maxCatchUp = 0.5

// Start sets the clock from which moves are counted.
func (m *Movement) Start(now float64) { m.clock = now }

// Alpha returns the fraction of a tick that has passed since the last move.
func (m *Movement) Alpha() float64 { return m.accumulated / clock.TickSeconds }

// Sample reads the input for the moves to come.
func (m *Movement) Sample(in *input.Controls, aim float64) {
	if stick := in.Move(); stick != m.stick && stick != (physics.Vec{}) {
		m.tapped = stick
	}
	m.stick, m.aim, m.buttons = in.Move(), aim, 0
	m.dodge = m.dodge || in.Pressed(config.Dodge)
	if in.Running() {
		m.buttons |= intent.Run
	}
	if in.Crouching() {
		m.buttons |= intent.Crouch
	}
	if in.Held(config.Block) {
		m.buttons |= intent.Block
	}
}

// Stop lets go of the stick and the buttons.
func (m *Movement) Stop() { m.stick, m.buttons = physics.Vec{}, 0 }

// Advance sends the moves that are due.
func (m *Movement) Advance(conn scenes.Connection, seconds float64, paused bool) {
	if !paused {
		m.accumulated += min(max(seconds-m.clock, 0), maxCatchUp)
	}
	for m.clock = seconds; m.accumulated >= clock.TickSeconds; m.accumulated -= clock.TickSeconds {
		stick, buttons := m.stick, m.buttons
		if stick == (physics.Vec{}) {
			stick = m.tapped
		}
		if m.dodge {
			buttons |= intent.Dodge
		}
		m.tapped, m.dodge = physics.Vec{}, false
		conn.Steer(intent.Steer(stick, m.aim, buttons))
	}
}
