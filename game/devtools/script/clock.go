package script

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
)

const (
	// minSettleTicks is a tick for the host to act, and one to tell of what had
	// to be saved first.
	minSettleTicks = 2
	maxSettleTicks = 15
	// idlePollInterval is how long idle clients go without polling.
	idlePollInterval = clock.Second / 2
)

func parseWait(w *words) statement {
	ticks := w.ticks()
	return inWorld(func(s *scenario, _ *world.World) error {
		s.wait(ticks)
		return nil
	})
}

func parsePause(w *words) statement {
	ticks := w.ticks()
	return inWorld(func(s *scenario, _ *world.World) error {
		s.host.SetPaused(true)
		s.wait(ticks)
		s.host.SetPaused(false)
		return nil
	})
}

func parseClock(w *words) statement {
	d := w.shift()
	return func(s *scenario) error {
		s.clock.Jump(d)
		return nil
	}
}

// wait lets play go on. Waiting for the network is most of a quiet tick's
// cost, so clients poll only now and then unless one of them is moving.
func (s *scenario) wait(ticks clock.Tick) {
	for left := ticks - 1; left >= 0; left-- {
		s.advance()
		if left%idlePollInterval == 0 || !s.settled() {
			s.poll()
		}
	}
}

// settle steps until every client has seen the result of what was just done.
func (s *scenario) settle() {
	if s.host == nil {
		return
	}
	for ticks := 1; ticks <= maxSettleTicks; ticks++ {
		s.advance()
		s.host.Reveal()
		s.poll()
		if ticks >= minSettleTicks && s.settled() {
			break
		}
	}
}

// advance gives the host each client's move, and steps it once.
func (s *scenario) advance() {
	for p := range s.connected() {
		p.client.Steer(p.move)
		p.client.Flush()
		p.move = intent.Move{}
	}
	s.clock.Tick()
	s.host.Step()
}

// poll waits for saves under way and messages in flight, and has each client
// poll for its own.
func (s *scenario) poll() {
	s.host.Flush()
	for p := range s.connected() {
		p.poll()
	}
}

func (s *scenario) settled() bool {
	for p := range s.connected() {
		if !p.client.Settled() {
			return false
		}
	}
	return true
}
