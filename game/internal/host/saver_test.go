package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"hearthbond/game/client"
	"hearthbond/game/internal/wire"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// faultyFile is a world file on a disk that fails or hangs when told to.
type faultyFile struct {
	worldFile
	fault error
	hang  chan struct{}
}

func (f *faultyFile) Commit() error {
	if f.hang != nil {
		<-f.hang
	}
	if f.fault != nil {
		return f.fault
	}
	return f.worldFile.Commit()
}

func (f *faultyFile) CommitLast() error { return f.Commit() }

func (h *testHost) faultyDisk() *faultyFile {
	disk := &faultyFile{worldFile: h.saver.file}
	h.saver.file = disk
	return disk
}

// crash restarts the host from its file, and waits for everyone to rejoin by themselves.
func (h *testHost) crash() {
	h.Abandon()
	h.open()
	h.tick()
	h.until("all are back", func() bool {
		return !slices.ContainsFunc(h.players, func(p *player) bool { return p.State() != client.Playing })
	})
}

func TestACrashNeverKeepsHalfOfAHandOver(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, h *testHost) {
		astrid, bjorn := h.admin("Astrid"), h.admin("Bjorn")
		astrid.say("goto 100 0")
		bjorn.say("goto 103 0")
		astrid.say("give Ruby 7")
		h.wait(MaxLoss)
		for _, wait := range []clock.Tick{0, commitEvery} {
			giver, taker := astrid, bjorn
			if giver.carries("Ruby") == 0 {
				giver, taker = bjorn, astrid
			}
			giver.do(intent.Drop{From: intent.Slot{Index: slices.IndexFunc(giver.View().Self.Pack[:], func(s entity.Stack) bool { return s.Count > 0 })}})
			taker.do(intent.PickUp{})
			h.wait(wait)
			h.crash()
			h.expect(h.World().Stock("Ruby") == 7, "there are %d rubies", h.World().Stock("Ruby"))
			h.expect(wait == 0 || taker.carries("Ruby") == 7, "the hand-over was lost")
		}
	})
}

func TestAFailingDiskIsReportedToAdminsAndLosesNothing(t *testing.T) {
	h := newTestHost(t)
	astrid, bjorn := h.admin("Astrid"), h.guest("Bjorn")
	disk := h.faultyDisk()
	disk.fault = errors.New("no space left on device")
	h.place("Rock", 20, 0)
	h.wait(5 * commitEvery)
	astrid.expectTold("no space left")
	h.expect(!bjorn.wasTold("no space left") && len(astrid.notices) < 4, "the failure was told too widely: %q", astrid.notices)

	disk.fault = nil
	h.wait(commitEvery + 1)
	astrid.expectTold("being saved again")
	h.crash()
	h.expect(must(h.World().Count("Rock")) == 1, "what was staged during the failure is lost")
}

func TestALastSaveThatFailsIsAnError(t *testing.T) {
	h := newTestHost(t)
	disk := h.faultyDisk()
	disk.fault = errors.New("read-only file system")
	h.expect(errors.Is(h.Close(), disk.fault), "Close hid the failure")
	h.open()
}

// fullFile is a world file that only the reserve of CommitLast can save.
type fullFile struct{ worldFile }

func (fullFile) Commit() error { return errors.New("no space left on device") }

func TestClosingOnAFullDiskKeepsTheUnsavedPlay(t *testing.T) {
	h := newTestHost(t)
	h.saver.file = fullFile{h.saver.file}
	h.place("Rock", 20, 0)
	h.expect(h.Close() == nil, "the last save failed")
	h.open()
	h.expect(must(h.World().Count("Rock")) == 1, "the play is lost")
}

func TestARepairOfTheFileIsToldToAdmins(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be deleted there")
	}
	h := newTestHost(t)
	astrid, bjorn := h.admin("Astrid"), h.guest("Bjorn")
	h.expect(os.Remove(filepath.Join(h.folder.Dir(), "worlds", "Midgard.world")) == nil, "cannot delete the file")
	h.wait(commitEvery + 1)
	astrid.expectTold("written again from memory")
	h.expect(!bjorn.wasTold("from memory"), "a guest was told")
}

func TestAHungDiskNeverDelaysATick(t *testing.T) {
	h := newTestHost(t)
	h.guest("Astrid")
	disk := h.faultyDisk()
	disk.hang = make(chan struct{})
	before := h.World().Tick()
	for range 3 * commitEvery {
		h.Step()
	}
	close(disk.hang)
	h.expect(h.World().Tick() == before+3*commitEvery, "the world stood still")
}

func TestABondIsShownAndKeptOnlyOnceItIsOnTheDisk(t *testing.T) {
	h := newTestHost(t)
	astrid := h.admin("Astrid")
	astrid.say("goto 0 2.5")
	boar := h.place("Boar", 2, 4)
	astrid.say("tame")
	disk := h.faultyDisk()
	disk.fault = errors.New("no space left on device")
	astrid.do(intent.Use{Target: h.World().Temple(), Alt: true, Sacrifices: []entity.ID{boar}})
	h.wait(commitEvery)
	h.expect(must(h.World().Count("Boar")) == 0, "no sacrifice was made: %q", astrid.notices)
	h.expect(len(astrid.bonds)+len(astrid.View().Self.Bonds) == 0, "the bond came before its commit")

	disk.fault = nil
	h.wait(commitEvery + 1)
	h.expect(len(astrid.bonds) == 1, "her file has %v", astrid.bonds)
	astrid.bonds = nil
	h.crash()
	h.expect(len(astrid.bonds) == 1, "a bond that her file lacks was not sent again")
}

func TestADamagedWorldIsNeverReplacedByANewOne(t *testing.T) {
	h := newTestHost(t)
	h.place("Rock", 20, 0)
	h.expect(h.Close() == nil, "cannot close")
	path := filepath.Join(h.folder.Dir(), "worlds", "Midgard.world")
	h.expect(os.Truncate(path, 9000) == nil, "cannot cut the file")

	_, err := Open(h.options)
	h.expect(err != nil && strings.Contains(err.Error(), "is damaged") && must(os.Stat(path)).Size() == 9000, "got %v", err)
	must(h.folder.RestoreWorld("Midgard", ""))
	h.open()
}

func TestASecondWorldGetsThePortAndNoGoroutineIsLeft(t *testing.T) {
	h := newTestHost(t)
	h.listen()
	for _, next := range []string{"Asgard", "Midgard"} {
		astrid := h.admin("Astrid")
		astrid.say("give Ruby 3")
		h.expect(errors.Join(h.Close(), h.Close()) == nil, "cannot close")
		h.poll()
		astrid.expectGone(wire.HostClosed)
		astrid.Close()
		goleak.VerifyNone(t)
		h.options.World = next
		h.open()
	}
	h.expect(h.guest("Astrid").carries("Ruby") == 3, "closing did not save")
}

func TestAHostKeepsItsOwnTime(t *testing.T) {
	h := newTestHost(t)
	astrid := h.guest("Astrid")
	ctx, cancel := context.WithTimeout(t.Context(), 1000*tickLength)
	defer cancel()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		h.Run(ctx)
	}()
	for goal := astrid.View().Tick + 5; astrid.View().Tick < goal && ctx.Err() == nil; astrid.Poll() {
		h.Apply(h.options.Settings)
		h.Command("save")
	}
	h.expect(ctx.Err() == nil && h.Close() == nil, "the world did not move by itself")
	<-stopped
}

func TestAWriteThatPanicsIsNeverTakenForASave(t *testing.T) {
	c := &commit{diskTask: diskTask{done: make(chan struct{})}}
	defer func() {
		if panicked := recover() != nil; !panicked || c.finished() {
			t.Errorf("the commit panicked: %v; it counts as done: %v", panicked, c.finished())
		}
	}()
	c.write(&faultyFile{})
}
