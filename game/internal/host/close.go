package host

import (
	"errors"

	"hearthbond/game/internal/replay"
	"hearthbond/game/internal/wire"
)

var errClosed = errors.New("the world is closed")

func (h *Host) closed() bool { return h.closedAs != 0 }

// Close saves the world, tells the guests, and frees the port and the file. It
// makes Run return, and leaves no goroutine behind. An error means that the
// file holds an earlier save.
func (h *Host) Close() error {
	reason := wire.HostClosed
	if h.Restarting() {
		reason = wire.Restarting
	}
	listener, first := h.disconnectAll(reason)
	if !first {
		return nil
	}
	err := h.saveNow()
	if err == nil {
		h.log.Info("saved and closed", "world", h.name)
	}
	return errors.Join(err, h.release(listener, (*replay.Recorder).Close))
}

// Restarting reports whether the host was stopped by the command restart.
func (h *Host) Restarting() bool { return h.restarting.Load() }

// Abandon is Close as a crash would do it: there is no last save, and to the
// clients the link has dropped.
func (h *Host) Abandon() {
	if listener, first := h.disconnectAll(wire.Dropped); first {
		_ = h.release(listener, (*replay.Recorder).Abandon) // a crash reports nothing
	}
}

// disconnectAll ends every connection. It reports whether the host was still open.
func (h *Host) disconnectAll(code wire.DisconnectCode) (listener *wire.Listener, first bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed() {
		return nil, false
	}
	h.closedAs = code
	h.stop()
	for _, s := range h.pending {
		s.conn.Close(wire.DisconnectReason{Code: code})
	}
	for _, p := range h.peers {
		p.conn.Close(wire.DisconnectReason{Code: code})
		h.input.Leaves = append(h.input.Leaves, p.id)
	}
	h.pending, h.peers = nil, nil
	h.applyInput()
	return h.listener, true
}

func (h *Host) release(listener *wire.Listener, stopRecording func(*replay.Recorder)) error {
	if listener != nil {
		listener.Close(h.closedAs)
	}
	h.lockBetweenSaves()
	defer h.mu.Unlock()
	stopRecording(h.recorder)
	file := h.saver.file
	h.saver.file = nil
	return file.Close()
}

// Discard is Close for a start that has failed. It saves nothing, and if Open
// made the world, it deletes it.
func (h *Host) Discard() error {
	listener, first := h.disconnectAll(wire.HostClosed)
	if !first {
		return nil
	}
	h.lockBetweenSaves()
	err := h.saver.file.Discard()
	h.mu.Unlock()
	return errors.Join(err, h.release(listener, (*replay.Recorder).Close))
}
