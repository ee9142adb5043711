package host

import (
	"fmt"
	"slices"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/text"
)

// Status is how a host is doing.
type Status struct {
	Players, MaxPlayers int
	AwakeCreatures      int
	// TickMedian and Tick99 are percentiles of the time that the last minute's steps took.
	TickMedian, Tick99 time.Duration
	// LastStep, LastSave and LastBackup are zero until there has been one.
	LastStep, LastSave, LastBackup time.Time
	SaveFailing                    bool
}

// timings is how long the latest steps of Run took.
type timings struct {
	took  [clock.Minute]time.Duration
	count int
	last  time.Time
}

func (h *Host) noteStep(began time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := &h.timings
	t.last = time.Now()
	t.took[t.count%len(t.took)], t.count = t.last.Sub(began), t.count+1
}

// Status returns how the host is doing.
func (h *Host) Status() Status {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.status()
}

func (h *Host) status() Status {
	t := &h.timings
	status := Status{Players: len(h.peers), MaxPlayers: h.server.MaxPlayers, LastStep: t.last, LastSave: h.saver.last, LastBackup: h.saver.lastBackup, SaveFailing: h.saver.failing}
	status.AwakeCreatures, _ = h.world.Awake()
	if took := slices.Sorted(slices.Values(t.took[:min(t.count, len(t.took))])); len(took) > 0 {
		status.TickMedian, status.Tick99 = took[len(took)/2], took[len(took)*99/100]
	}
	return status
}

func (h *Host) statusLines() []text.Message {
	status := h.status()
	millis := func(d time.Duration) text.Message { return text.Verbatim(fmt.Sprintf("%.2f", d.Seconds()*1000)) }
	lines := []text.Message{
		text.Say("$host_players", text.Number(status.Players), text.Number(status.MaxPlayers)),
		text.Say("$host_tick", millis(status.TickMedian), millis(status.Tick99)),
		text.Say("$host_last_save", moment(status.LastSave)),
		text.Say("$host_last_backup", moment(status.LastBackup)),
	}
	if status.SaveFailing {
		lines = append(lines, text.Say("$host_save_failing"))
	}
	return lines
}

func moment(t time.Time) text.Message {
	if t.IsZero() {
		return text.Say("$none")
	}
	return text.Verbatim(t.UTC().Format(time.DateTime + " MST"))
}
