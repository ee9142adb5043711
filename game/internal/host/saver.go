package host

import (
	"errors"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/worldsave"
)

const (
	// commitEvery leaves the disk a second, so that no change waits more than five.
	commitEvery = 4 * clock.Second
	// remindEvery spaces out the reports of a fault that goes on.
	remindEvery = clock.Minute
)

// worldFile is the part of a store.WorldFile that a host uses.
type worldFile interface {
	Stage(worldsave.Save) error // keeps no hold on the save
	Commit() error
	CommitLast() error
	RollBackups(now time.Time, every time.Duration, keep int) error
	TakeRepairs() []string
	Discard() error
	Close() error
}

// saver is the state of a host's saving. One commit is under way at a time, so
// they land in order, and a slow disk only makes the next one larger.
type saver struct {
	file    worldFile // nil once the host has let go of it
	writing *commit
	next    clock.Tick
	// asked is set when something must be saved without waiting for its turn.
	asked bool
	// jobs are other writes, which go with the next commit.
	jobs []func() error

	failing                     bool
	nextReminder, nextJobReport clock.Tick
}

// commit is one save, and whatever else goes to the disk with it.
type commit struct {
	save  worldsave.Save
	asked bool
	last  bool // of a host that is closing
	jobs  []func() error

	// The fields after done are set before it is closed.
	done        chan struct{}
	err, jobErr error
	repairs     []string
}

// write closes done only if it returns, so that a panic never passes for a save.
func (c *commit) write(file worldFile, now time.Time, server config.Server) {
	write := file.Commit
	if c.last {
		write = file.CommitLast
	}
	if c.err = file.Stage(c.save); c.err == nil {
		c.err = write()
	}
	if c.err == nil {
		c.jobErr = file.RollBackups(now, server.BackupEvery, server.Backups)
	}
	for _, job := range c.jobs {
		c.jobErr = errors.Join(c.jobErr, job())
	}
	c.repairs = file.TakeRepairs()
	close(c.done)
}

func (h *Host) saveIfDue() {
	if s := &h.saver; s.writing == nil && (s.asked || h.steps >= s.next) {
		h.beginSave()
	}
}

// beginSave copies what has changed, and has another goroutine write it.
func (h *Host) beginSave() *commit {
	s := &h.saver
	c := &commit{save: h.world.Flush(), asked: s.asked, last: h.closed, jobs: s.jobs, done: make(chan struct{})}
	s.writing, s.next, s.asked, s.jobs = c, h.steps+commitEvery, false, nil
	go c.write(s.file, h.clock(), h.server)
	return c
}

// collectSave acts on the outcome of the commit under way, if it has one yet.
func (h *Host) collectSave() {
	s := &h.saver
	c := s.writing
	if c == nil {
		return
	}
	select {
	case <-c.done:
		s.writing = nil
		h.world.Recycle(c.save)
	default:
		return
	}
	for _, repair := range c.repairs {
		h.log.Warn(repair)
		h.notifyAdmins(text.Say("$host_repaired", text.Verbatim(repair)))
	}
	switch {
	case c.err == nil:
		h.reportSuccess(c)
	case !c.last: // Close returns that one
		h.reportFailure(c)
	}
	if c.jobErr != nil && (len(c.jobs) > 0 || h.steps >= s.nextJobReport) {
		s.nextJobReport = h.steps + remindEvery
		h.log.Error("a backup or a setting was not written", "fault", c.jobErr)
		h.notifyAdmins(text.Say("$host_write_failed", text.Verbatim(c.jobErr.Error())))
	}
}

// reportFailure need only tell of it. The file keeps the changes for the next commit.
func (h *Host) reportFailure(c *commit) {
	s := &h.saver
	if !s.failing || c.asked || h.steps >= s.nextReminder {
		s.failing, s.nextReminder = true, h.steps+remindEvery
		h.log.Error("the world was not saved; trying again", "fault", c.err)
		h.input.SaveFault = c.err.Error()
	}
}

func (h *Host) reportSuccess(c *commit) {
	h.input.Saved = c.save.Header.Tick
	if h.saver.failing {
		h.saver.failing = false
		h.log.Info("the world is being saved again")
		h.notifyAdmins(text.Say("$host_saving_again"))
	}
}

// lockBetweenSaves takes the host's lock at a moment when no commit is under
// way. Steps go on while it waits.
func (h *Host) lockBetweenSaves() {
	for {
		h.mu.Lock()
		h.collectSave()
		c := h.saver.writing
		if c == nil {
			return
		}
		h.mu.Unlock()
		<-c.done
	}
}

// saveNow commits everything up to now, and waits for the disk.
func (h *Host) saveNow() error {
	h.lockBetweenSaves()
	if h.saver.file == nil {
		h.mu.Unlock()
		return errClosed
	}
	c := h.beginSave()
	h.mu.Unlock()
	<-c.done
	return c.err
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
	return errors.Join(err, h.release(listener))
}
