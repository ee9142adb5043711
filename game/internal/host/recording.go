package host

import (
	"errors"
	"path/filepath"
	"strings"

	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
)

// maxGuestRecordings is how many recordings the folder may hold before only an admin can add one.
const maxGuestRecordings = 20

// recordRequest is a recording that is being written, and those who asked for it.
type recordRequest struct {
	askers map[entity.ID]bool
	done   chan struct{} // closed once the fields below are set
	path   string
	err    error
}

// startRecording first saves what a crash has left of this world's last run.
func (h *Host) startRecording() {
	for _, journal := range h.folder.Journals() {
		if !strings.EqualFold(journal.World, h.name) {
			continue
		}
		path := h.folder.NewCrashRecordingPath(h.name, h.clock())
		if found, err := replay.Recover(journal.Dir, path); err != nil {
			h.log.Warn(err.Error())
		} else if found {
			h.log.Info("the world was not closed when it last ran, and its last minutes are kept", "recording", path)
		}
	}
	h.recorder = replay.Record(h.world, h.folder.NewJournal(h.name).Dir, h.log)
}

// Record writes the world's last minutes to a file, and waits for the disk.
func (h *Host) Record(path string) error {
	h.mu.Lock()
	if h.closed() {
		h.mu.Unlock()
		return errClosed
	}
	outcome := h.recorder.SaveTo(path)
	h.mu.Unlock()
	return <-outcome
}

func (h *Host) recordForOperator() Answer {
	path := h.folder.NewRecordingPath(h.name, h.clock())
	if err := h.Record(path); err != nil {
		return failed(text.Say("$host_not_recorded", text.Verbatim(err.Error())))
	}
	return done(text.Say("$host_recorded", text.Verbatim(path)))
}

// recordForPlayer starts a recording, or shares the one under way. The file stays on the
// host's machine, and only the hosting player is told of the folder.
func (h *Host) recordForPlayer(p *peer) {
	if h.recording != nil {
		h.recording.askers[p.id] = true
		return
	}
	request, admin, now := &recordRequest{askers: map[entity.ID]bool{p.id: true}, done: make(chan struct{})}, p.admin, h.clock()
	h.recording = request
	h.recorder.Save(func() (string, error) {
		if !admin && h.folder.RecordingCount() >= maxGuestRecordings {
			return "", errTooManyRecordings
		}
		request.path = h.folder.NewRecordingPath(h.name, now)
		return request.path, nil
	}, func(err error) {
		request.err = err
		close(request.done)
	})
}

// collectRecording answers those who asked for a recording, once it is written.
func (h *Host) collectRecording() {
	request := h.recording
	if request == nil || !isClosed(request.done) {
		return
	}
	h.recording = nil
	if request.err != nil {
		h.log.Warn("a recording was not written", "fault", request.err)
	} else {
		h.log.Info("wrote a recording", "file", request.path)
	}
	for _, p := range h.peers {
		if request.askers[p.id] {
			p.notify(view.Reply, request.answer(p))
			p.notify(view.Chat, request.answer(p)) // the menu asks too, with no console open
		}
	}
}

var errTooManyRecordings = errors.New("guests have asked for too many")

func (r *recordRequest) answer(p *peer) text.Message {
	switch {
	case errors.Is(r.err, errTooManyRecordings):
		return text.Say("$host_recordings_full")
	case r.err != nil && p.admin:
		return text.Say("$host_not_recorded", text.Verbatim(r.err.Error()))
	case r.err != nil:
		return text.Say("$host_not_recorded_guest")
	case p.hosting:
		return text.Say("$host_recorded", text.Verbatim(r.path))
	}
	return text.Say("$host_recorded_guest", text.Verbatim(filepath.Base(r.path)))
}
