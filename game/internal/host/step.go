package host

import (
	"context"
	"time"

	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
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
	strides    []intent.MoveCommand
	orders     []intent.Request
	byZone     []*peer
	visibility visibilityCache
	snapshot   snapshotBuilder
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
		h.Step()
		if next = next.Add(tickLength); time.Since(next) > maxCatchUp {
			next = time.Now()
		}
		timer.Reset(time.Until(next))
	}
}

func (h *Host) stop() {
	select {
	case <-h.stopped:
	default:
		close(h.stopped)
	}
}

// Step runs one tick. It is for those who keep the time themselves, in place of Run.
func (h *Host) Step() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return
	}
	h.steps++
	h.disconnected = h.disconnected[:0]
	h.collectSave()
	h.receiveFromPeers()
	h.processLogins()
	h.sendChunk()
	h.lap("hear")
	h.advanceWorld()
	uncork := h.cork()
	h.sendUpdates(false)
	h.lap("tell")
	h.saveIfDue()
	h.lap("save")
	uncork()
}

// cork holds back what the step sends until it is over. Waking every writer is
// the network's work, so another goroutine does it.
func (h *Host) cork() (uncork func()) {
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
func (h *Host) advanceWorld() {
	now := clock.Wall(h.clock())
	h.paused = len(h.peers) == 0 || h.wantPause && len(h.peers) == 1 && h.peers[0].arrived
	if h.paused {
		h.world.Pause(now)
		return
	}
	s := &h.scratch
	s.strides, s.orders = s.strides[:0], s.orders[:0]
	for _, p := range h.peers {
		s.strides, s.orders = p.inbox.release(p.id, s.strides, s.orders)
	}
	h.world.Step(now, s.strides, s.orders)
}

// Flush waits until the save under way is on the disk and the world knows it,
// and until all that the host has sent is there for each client's next Poll.
// It is for a host that is stepped by hand, and must not overlap a Step.
func (h *Host) Flush() {
	h.lockBetweenSaves()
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
// no limit on size: changes made through World, every pose, and the roster.
func (h *Host) Reveal() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed {
		h.sendUpdates(true)
	}
}

// World returns the world itself, to be staged or looked at between steps that
// are made by hand. It must not be touched while Run is running.
func (h *Host) World() *world.World { return h.world }
