package host

import (
	"context"
	"slices"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/world"
)

const (
	tickLength = time.Second / clock.TickRate
	// maxCatchUp is the most time that a host makes up for after being held up.
	maxCatchUp = 500 * time.Millisecond
)

// scratch is the buffers that every step reuses.
type scratch struct {
	input      wire.Input
	byZone     []*peer
	visibility visibilityCache
	// snapshotHead is what all of a step's snapshots share, and reveal is set if each client is to get a whole one.
	snapshotHead wire.Snapshot
	reveal       bool
}

// Run steps the world 30 times a second. It returns when ctx ends, an admin
// says stop, or the host is closed. Close must follow it.
func (h *Host) Run(ctx context.Context) {
	next := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.stopped:
			return
		case <-timer.C:
		}
		began := time.Now()
		h.Step()
		h.noteStep(began)
		if next = next.Add(tickLength); time.Since(next) > maxCatchUp {
			next = time.Now()
		}
		timer.Reset(time.Until(next))
	}
}

func (h *Host) stop() {
	if !isClosed(h.stopped) {
		close(h.stopped)
	}
}

// Step runs one tick. It is for those who keep the time themselves, in place of Run.
func (h *Host) Step() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed() {
		return
	}
	h.steps++
	h.disconnected = h.disconnected[:0]
	h.collectSave()
	h.collectRecording()
	h.receiveFromPeers()
	h.processLogins()
	h.sendChunk()
	h.paceCollector()
	h.lap("hear")
	out := h.advanceWorld()
	uncork := h.cork()
	h.sendUpdates(&out, false)
	h.lap("tell")
	h.saveIfDue()
	h.lap("save")
	uncork()
}

// cork holds back what the step sends until it is over. Waking every writer is
// the network's work, so another goroutine does it.
func (h *Host) cork() (uncork func()) {
	if h.listener == nil { // a pipe has no writer
		return func() {}
	}
	conns := make([]*wire.Conn, len(h.peers))
	for i, p := range h.peers {
		conns[i] = p.conn
		p.conn.Cork()
	}
	return func() {
		go func() {
			for _, conn := range conns {
				conn.Uncork()
			}
		}()
	}
}

// advanceWorld steps the world with what the players have asked. An empty
// world stands still, so that a server with nobody on it costs nothing.
func (h *Host) advanceWorld() world.Output {
	in := &h.input
	h.paused = len(h.joining) == 0 && len(h.peers) <= h.pausers && !slices.ContainsFunc(h.peers, func(p *peer) bool { return !p.arrived })
	in.Now, in.Paused = clock.Wall(h.clock()), h.paused
	if !h.paused {
		for _, p := range h.peers {
			in.Moves, in.Intents = p.inbox.release(p.id, in.Moves, in.Intents)
		}
	}
	out := h.stepWorld(*in)
	h.lap("record")
	*in = world.Input{Moves: in.Moves[:0], Intents: in.Intents[:0]}
	h.addJoined(out.Joined)
	return out
}

// applyInput gives the world what has been gathered since the last tick, without waiting for the next.
func (h *Host) applyInput() {
	h.input.Paused = true
	h.stepBetweenTicks(h.input)
	h.input = world.Input{}
}

func (h *Host) stepBetweenTicks(in world.Input) world.Output {
	out := h.stepWorld(in)
	h.sendZoneChanges(&out)
	h.sendEvents(&out)
	return out
}

// stepWorld is the only place where the world is stepped.
func (h *Host) stepWorld(in world.Input) world.Output {
	out := h.recorder.Step(in)
	h.observe(in, out)
	h.auditDeeds(&out)
	return out
}

// Flush waits until the save and the recording under way are on the disk,
// and until all that the host has sent is there for each client's next Poll.
// It is for a host that is stepped by hand, and must not overlap a Step.
func (h *Host) Flush() {
	h.lockBetweenSaves()
	h.recorder.Wait()
	conns := make([]*wire.Conn, 0, 16)
	conns = append(conns, h.disconnected...)
	for _, s := range h.pending {
		conns = append(conns, s.conn)
	}
	for _, p := range h.peers {
		conns = append(conns, p.conn)
	}
	h.mu.Unlock()
	wire.Flush(conns...)
}

// Reveal sends every client all that it has yet to be told, with no step and
// no limit on size: every pose, and the roster.
func (h *Host) Reveal() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed() {
		h.applyInput()
		h.sendUpdates(&world.Output{}, true)
	}
}

// Editor returns the means to place things in the world, and to take them away.
func (h *Host) Editor() world.Editor {
	return func(in world.Input) world.Output {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.applyInput()
		return h.stepBetweenTicks(in)
	}
}

// World returns the world itself, to be queried between steps that are made by hand.
// It must not be touched while Run is running.
func (h *Host) World() *world.World { return h.world }
