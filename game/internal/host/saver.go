package host

import (
	"errors"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/replay"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/world/worldsave"
)

const (
	// MaxLoss is the most play that a crash loses, on a disk that takes no longer than writeAllowance.
	MaxLoss = clock.Second
	// writeAllowance is the part of MaxLoss that is left for a commit to reach the disk.
	writeAllowance = MaxLoss / 3
	commitEvery    = MaxLoss - writeAllowance
	// remindEvery spaces out the reports of a fault that goes on.
	remindEvery = clock.Minute
)

// worldFile is the part of a store.WorldFile that a host uses.
type worldFile interface {
	Stage(worldsave.Save) error // keeps no hold on the save
	Commit() error
	CommitLast() error
	RollBackups(now time.Time, every time.Duration, keep int) error
	LastBackup() time.Time
	TakeRepairs() []string
	Discard() error
	Close() error
}

// saver is the state of a host's saving. One commit is under way at a time, so
// they land in order, and a slow disk only makes the next one larger.
type saver struct {
	file        worldFile // nil once the host has let go of it
	writing     *commit
	maintaining *maintenance
	next        clock.Tick
	// asked is set when something must be saved without waiting for its turn.
	asked bool
	// jobs are other writes, which go with the next maintenance.
	jobs []func() error

	last, lastBackup time.Time

	failing                                     bool
	nextReminder, nextJobReport, nextSlowReport clock.Tick
}

// diskTask is work that another goroutine does on the world's file.
type diskTask struct {
	// done is closed once the other fields are set. A task that panics never
	// closes it, and so never passes for a save.
	done    chan struct{}
	err     error
	repairs []string
}

func (t *diskTask) finish(file worldFile, err error) {
	t.err, t.repairs = err, file.TakeRepairs()
	close(t.done)
}

func (t *diskTask) finished() bool { return isClosed(t.done) }

func isClosed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// commit is one save.
type commit struct {
	diskTask
	save  worldsave.Save
	began clock.Tick // in the host's steps
	asked bool
	last  bool // of a host that is closing
}

func (c *commit) write(file worldFile) {
	write := file.Commit
	if c.last {
		write = file.CommitLast
	}
	err := file.Stage(c.save)
	if err == nil {
		err = write()
	}
	c.finish(file, err)
}

// maintenance is the backups and the settings' writes that follow a commit.
// They can take seconds, so the next commits do not wait for them.
type maintenance struct {
	diskTask
	now        time.Time
	server     config.Server
	jobs       []func() error
	lastBackup time.Time
}

func (m *maintenance) run(file worldFile, committed bool) {
	var err error
	if committed {
		err = file.RollBackups(m.now, m.server.BackupEvery, m.server.Backups)
	}
	for _, job := range m.jobs {
		err = errors.Join(err, job())
	}
	m.lastBackup = file.LastBackup()
	m.finish(file, err)
}

func (h *Host) saveIfDue() {
	// Hashing and copying the world are a tick's two longest tasks, so a save begins one tick early to keep them apart.
	s := &h.saver
	early := h.steps+1 == s.next && replay.IsChecked(h.world.Tick()+1)
	if s.writing == nil && (s.asked || early || h.steps >= s.next) {
		h.beginSave()
	}
}

// PostponeSave puts off the next routine save, so that a crash may lose more than [MaxLoss].
// It is for a tool that plays faster than a disk writes. A bond, and closing, still save at once.
func (h *Host) PostponeSave() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.saver.next = h.steps + commitEvery
}

// beginSave copies what has changed, and has another goroutine write it.
func (h *Host) beginSave() *commit {
	s, file := &h.saver, h.saver.file
	c := &commit{diskTask: diskTask{done: make(chan struct{})}, save: h.world.Flush(), began: h.steps, asked: s.asked, last: h.closed()}
	s.writing, s.next, s.asked = c, h.steps+commitEvery, false
	if s.maintaining != nil {
		go c.write(file)
		return c
	}
	m := &maintenance{diskTask: diskTask{done: make(chan struct{})}, now: h.clock(), server: h.server, jobs: s.jobs}
	s.maintaining, s.jobs = m, nil
	go func() {
		c.write(file)
		m.run(file, c.err == nil)
	}()
	return c
}

// collectSave acts on the outcomes of the commit and the maintenance under way, if they have them yet.
func (h *Host) collectSave() {
	s := &h.saver
	if c := s.writing; c != nil && c.finished() {
		s.writing = nil
		h.world.Recycle(c.save)
		h.reportRepairs(c.repairs)
		switch {
		case c.err == nil:
			h.reportSuccess(c)
		case !c.last: // Close returns that one
			h.reportFailure(c)
		}
	}
	if m := s.maintaining; m != nil && m.finished() {
		s.maintaining, s.lastBackup = nil, m.lastBackup
		h.reportRepairs(m.repairs)
		if m.err != nil && (len(m.jobs) > 0 || h.steps >= s.nextJobReport) {
			s.nextJobReport = h.steps + remindEvery
			h.log.Error("a backup or a setting was not written", "fault", m.err)
			h.notifyAdmins(text.Say("$host_write_failed", text.Verbatim(m.err.Error())))
		}
	}
}

func (h *Host) reportRepairs(repairs []string) {
	for _, repair := range repairs {
		h.log.Warn(repair)
		h.notifyAdmins(text.Say("$host_repaired", text.Verbatim(repair)))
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
	s := &h.saver
	h.input.Saved, s.last = c.save.Header.Tick, h.clock()
	if s.failing {
		s.failing = false
		h.log.Info("the world is being saved again")
		h.notifyAdmins(text.Say("$host_saving_again"))
	}
	if took := h.steps - c.began; took > writeAllowance && h.steps >= s.nextSlowReport {
		s.nextSlowReport = h.steps + remindEvery
		h.log.Warn("the disk is slow, so a crash could lose more than a second of play",
			"save_took", (time.Duration(took) * tickLength).Round(time.Millisecond))
	}
}

// lockBetweenSaves takes the host's lock at a moment when neither a commit nor
// maintenance is under way. Steps go on while it waits.
func (h *Host) lockBetweenSaves() {
	for {
		h.mu.Lock()
		h.collectSave()
		var done chan struct{}
		switch s := &h.saver; {
		case s.writing != nil:
			done = s.writing.done
		case s.maintaining != nil:
			done = s.maintaining.done
		default:
			return
		}
		h.mu.Unlock()
		<-done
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
