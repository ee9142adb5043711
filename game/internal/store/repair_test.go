package store

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// flipBit damages every copy of a record in the world's file, and leaves the file's time as a failing disk would.
func (m *meadow) flipBit(key recordKey) {
	path, sealed := m.file.entry.path, m.file.records[key]
	before, spoilt := must(os.Stat(path)), bytes.Clone(sealed)
	spoilt[len(spoilt)/2] ^= 1
	file := must(os.OpenFile(path, os.O_WRONLY, 0))
	must(file.Write(bytes.ReplaceAll(must(os.ReadFile(path)), sealed, spoilt)))
	check(m.t, file.Close())
	check(m.t, os.Chtimes(path, time.Time{}, before.ModTime()))
}

func (m *meadow) firstKey(kind byte) recordKey {
	for _, key := range m.file.records.keys() {
		if key[0] == kind {
			return key
		}
	}
	panic("no such record")
}

func (m *meadow) expectRepair(saying string) {
	m.t.Helper()
	if repairs := m.file.TakeRepairs(); len(repairs) != 1 || !strings.Contains(repairs[0], saying) {
		m.t.Errorf("the repairs are %q, want one that says %q", repairs, saying)
	}
}

func TestSilentDamageReachesNoBackupAndIsMendedFromMemory(t *testing.T) {
	m := newMeadow(t)
	check(t, m.file.RollBackups(noon, time.Minute, 2))
	m.flipBit(m.firstKey(groundKind))
	for minutes := range 5 {
		m.commit("Rock", 1)
		check(t, m.file.RollBackups(noon.Add(time.Duration(minutes+1)*time.Minute), time.Minute, 2))
	}
	m.expectRepair("Midgard.world.damaged-1")
	m.expectSaved("Rock", 5)
	for _, b := range m.file.entry.backups() {
		must(m.file.entry.readRecords(b.Path))
	}
}

func TestSilentDamageIsMendedOnClosing(t *testing.T) {
	m := newMeadow(t)
	m.flipBit(m.firstKey(groundKind))
	m.stage("Rock", 1)
	check(t, m.file.CommitLast())
	m.expectRepair("is damaged")
	m.expectSaved("Rock", 1)
}

func TestACommitOntoRuinedPagesMendsThem(t *testing.T) {
	for name, start := range map[string]int{"all": 0, "all but the meta pages": 2 * os.Getpagesize()} {
		t.Run(name, func(t *testing.T) {
			if start == 0 && runtime.GOOS == "windows" {
				t.Skip("the database stays open, and an open file cannot be replaced there")
			}
			m := newMeadow(t)
			m.commit("Rock", 500)
			path := m.file.entry.path
			before, file := must(os.Stat(path)), must(os.OpenFile(path, os.O_WRONLY, 0))
			must(file.WriteAt(make([]byte, int(before.Size())-start), int64(start)))
			check(t, file.Close())
			check(t, os.Chtimes(path, time.Time{}, before.ModTime()))
			m.commit("Rock", 1)
			m.expectRepair("is damaged")
			m.expectSaved("Rock", 501)
		})
	}
}

func TestAFileChangedUnderARunningWorldIsNoticedAtTheNextSave(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be replaced there")
	}
	for name, c := range map[string]struct {
		change       func(path string, earlier []byte) error
		saying, kept string
	}{
		"renamed over": {func(path string, earlier []byte) error {
			check(t, os.WriteFile(path+"t", earlier, 0o600))
			return os.Rename(path+"t", path)
		}, "replaced", ".replaced-1"},
		"copied over":    {func(path string, earlier []byte) error { return os.WriteFile(path, earlier, 0o600) }, "overwritten", ".replaced-1"},
		"emptied":        {func(path string, _ []byte) error { return os.Truncate(path, 0) }, "damaged", ""},
		"deleted":        {func(path string, _ []byte) error { return os.Remove(path) }, "deleted", ""},
		"folder deleted": {func(path string, _ []byte) error { return os.RemoveAll(filepath.Dir(path)) }, "deleted", ""},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMeadow(t)
			path := m.file.entry.path
			earlier := must(os.ReadFile(path))
			m.commit("Rock", 500)
			check(t, c.change(path, earlier))
			check(t, m.file.Commit()) // with nothing staged
			m.expectRepair(c.saying)
			m.commit("Rock", 1)
			m.expectSaved("Rock", 501)
			if c.kept != "" {
				expectContents(t, path+c.kept, earlier)
			}
		})
	}
}

func TestAFileThatWasOnlyTouchedIsNoIncident(t *testing.T) {
	m := newMeadow(t)
	check(t, os.Chtimes(m.file.entry.path, noon, noon))
	m.commit("Rock", 1)
	m.expectSaved("Rock", 1)
	if repairs, kept := m.file.TakeRepairs(), must(filepath.Glob(m.file.entry.path+".*")); len(repairs)+len(kept) > 0 {
		t.Errorf("got %q and %q", repairs, kept)
	}
}

func TestSavingGoesOnAfterAFailureThatRuinsTheOpenDatabase(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 1)
	m.disk.fill()
	m.stage("Rock", 2000)
	for range 2 {
		if err := m.file.Commit(); err == nil || !strings.Contains(err.Error(), "disk full") {
			t.Fatalf("got %v", err)
		}
	}
	m.disk.full = false
	m.expectSaved("Rock", 1)
	m.commit("Rock", 1)
	m.expectSaved("Rock", 2002)
}

func TestTheLastSaveOnAFullDiskSpendsTheReserve(t *testing.T) {
	m := newMeadow(t)
	if reserve := must(os.Stat(m.file.reservePath())); reserve.Size() < m.file.written.Size() {
		t.Fatalf("the reserve is %d bytes", reserve.Size())
	}
	m.disk.fill()
	m.disk.freed = func() bool {
		_, err := os.Stat(m.file.reservePath())
		return err != nil
	}
	m.stage("Rock", 3)
	check(t, m.file.CommitLast())
	m.expectSaved("Rock", 3)
}

func TestALastSaveThatFailsGoesElsewhereAndComesBackAtTheNextStart(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	m := newMeadow(t)
	m.disk.fill()
	m.stage("Rock", 3)
	if err := m.file.CommitLast(); err == nil || !strings.Contains(err.Error(), home) {
		t.Fatalf("got %v", err)
	}
	m.closed()
	m.disk.full = false
	m.reopen()
	m.expectRepair(home)
	m.expectSaved("Rock", 3)
	if left := must(os.ReadDir(home)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAVirusScannerHoldsUpNoOpeningAndNoBackup(t *testing.T) {
	m := newMeadow(t)
	m.closed()
	m.disk.heldRenames = 3
	m.reopen()
	m.disk.heldRenames = 3
	check(t, m.file.RollBackups(noon, time.Hour, 1))
}
