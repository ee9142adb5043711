package host

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

// slowFile is a world file on which each commit waits to be let through, and a backup never ends.
type slowFile struct {
	worldFile
	commits, backups chan struct{}
}

func (f slowFile) Commit() error {
	<-f.commits
	return f.worldFile.Commit()
}

func (f slowFile) RollBackups(time.Time, time.Duration, int) error {
	<-f.backups
	return nil
}

// worstLoss steps a host on a disk that takes so many ticks over each commit. It
// returns the most ticks by which the file was ever behind the world, and the log.
func worstLoss(t *testing.T, write clock.Tick) (worst clock.Tick, log string) {
	h := newTestHost(t)
	h.guest("Astrid")
	h.expect(h.saveNow() == nil, "cannot save")
	h.Flush()
	var logged bytes.Buffer
	disk := slowFile{h.saver.file, make(chan struct{}), make(chan struct{})}
	h.saver.file, h.log = disk, slog.New(slog.NewTextHandler(&logged, nil))
	defer close(disk.backups)
	defer close(disk.commits)

	onDisk := h.World().Tick()
	for range 4 * clock.Second {
		h.Step()
		worst = max(worst, h.World().Tick()-onDisk)
		if c := h.saver.writing; c != nil && h.steps+1 == c.began+write { // it lands just before the next step
			disk.commits <- struct{}{}
			<-c.done
			onDisk = must(h.folder.ReadWorld("Midgard")).Header.Tick
		}
	}
	return worst, logged.String()
}

func TestACrashLosesUnderASecondOnASlowDiskAndDuringABackup(t *testing.T) {
	if worst, log := worstLoss(t, clock.Second/3); worst >= clock.Second || log != "" {
		t.Errorf("the file was %d ticks behind, and the log says %q", worst, log)
	}
}

func TestADiskTooSlowForThatIsLoggedOnce(t *testing.T) {
	if worst, log := worstLoss(t, clock.Second/3+1); worst < clock.Second || strings.Count(log, "the disk is slow") != 1 {
		t.Errorf("the file was %d ticks behind, and the log says %q", worst, log)
	}
}

func TestAnEmptyOrPausedWorldWritesNothing(t *testing.T) {
	for name, rest := range map[string]func(*testHost, *player){
		"empty":  func(_ *testHost, p *player) { p.Close() },
		"paused": func(h *testHost, _ *player) { h.SetPaused(true) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newTestHost(t)
			astrid := h.guest("Astrid")
			astrid.move = intent.Steer(physics.V(1, 0), 0, intent.Run)
			h.place("Boar", 20, 0)
			rest(h, astrid)
			waitHalfAnHour := func() (file []byte, backups int) {
				h.wait(MaxLoss)
				h.now = h.now.Add(h.server.BackupEvery)
				h.wait(MaxLoss)
				return must(os.ReadFile(filepath.Join(h.folder.Dir(), "worlds", "Midgard.world"))), len(must(h.folder.Backups("Midgard")))
			}
			file, backups := waitHalfAnHour()
			laterFile, laterBackups := waitHalfAnHour()
			h.expect(bytes.Equal(file, laterFile), "the file was written to")
			h.expect(laterBackups == backups, "%d backups became %d", backups, laterBackups)
		})
	}
}
