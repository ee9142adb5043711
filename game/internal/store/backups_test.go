package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestABackupThatTheDiskSpoilsDoesNotCountAndPushesOutNone(t *testing.T) {
	m := newMeadow(t)
	check(t, m.file.RollBackups(noon, time.Minute, 1))
	m.commit("Rock", 1)
	m.disk.spoil = func(file *os.File) { must(file.WriteAt([]byte("spoilt"), 200)) }
	expectErr(t, m.file.RollBackups(noon.Add(time.Minute), time.Minute, 1), errDamaged)
	if left := must(os.ReadDir(m.file.entry.backupDir())); len(left) != 1 || !strings.HasPrefix(left[0].Name(), "000001_") {
		t.Errorf("the backups are %v", left)
	}
}

// rolled returns what is left, the latest first, after a backup at each of some times.
func rolled(times []time.Time) (kept []Backup) {
	for _, made := range times {
		kept = slices.Insert(kept, 0, Backup{Made: made})
		gone := expired(kept, 5)
		kept = slices.DeleteFunc(kept, func(b Backup) bool { return slices.Contains(gone, b) })
	}
	return kept
}

func halfHours(from time.Time, count int) (times []time.Time) {
	for i := range count {
		times = append(times, from.Add(time.Duration(i)*30*time.Minute))
	}
	return times
}

func TestHourlyDailyAndWeeklyBackupsAreKept(t *testing.T) {
	const day = 24 * time.Hour
	kept := rolled(halfHours(noon, 100*48))
	for age, within := range map[time.Duration]time.Duration{2 * time.Hour: 0, 20 * time.Hour: time.Hour, 5 * day: day, 40 * day: 7 * day} {
		if !slices.ContainsFunc(kept, func(b Backup) bool { return (kept[0].Made.Sub(b.Made) - age).Abs() <= within }) {
			t.Errorf("no backup is %v old, give or take %v", age, within)
		}
	}
	if len(kept) > 5+24+7+8 {
		t.Errorf("%d are kept", len(kept))
	}
}

func TestBackupsFromAClockAYearAheadRollAwayAndTakeNoOthersWithThem(t *testing.T) {
	wrong := slices.Concat(halfHours(noon, 96), halfHours(noon.AddDate(1, 0, 0), 4))
	if kept := rolled(wrong); kept[len(kept)-1].Made.Sub(noon) > 12*time.Hour {
		t.Errorf("the first day's backup is gone: %v", kept)
	}
	if kept := rolled(slices.Concat(wrong, halfHours(noon.AddDate(0, 0, 3), 70*48))); slices.ContainsFunc(kept, func(b Backup) bool { return b.Made.Year() > noon.Year() }) {
		t.Errorf("a backup from the future stays: %v", kept)
	}
}

func TestBackupsRollAndManualOnesStay(t *testing.T) {
	m := newMeadow(t)
	must(m.file.entry.backUp(m.file.records, noon, ".manual"))
	for minutes := 0; minutes < 60; minutes += 5 {
		m.commit("Rock", 1)
		check(t, m.file.RollBackups(noon.Add(time.Duration(minutes)*time.Minute), 10*time.Minute, 3))
	}
	var made []string
	for _, b := range must(m.folder.Backups("Midgard")) {
		made = append(made, b.ID+b.Made.Format("@15:04"))
	}
	if got := strings.Join(made, " "); got != "7@12:50 6@12:40 5@12:30 1@12:00" {
		t.Errorf("the backups are %s", got)
	}
}

// threeBackups returns a closed world whose backups 1, 2 and 3 hold that many rocks. The second was made by a wrong clock.
func threeBackups(t *testing.T) (*meadow, []Backup) {
	m := newMeadow(t)
	for _, now := range []time.Time{noon, noon.AddDate(1, 0, 0), noon.Add(time.Hour)} {
		m.commit("Rock", 1)
		check(t, m.file.RollBackups(now, time.Minute, 5))
	}
	m.commit("Rock", 1)
	m.closed()
	return m, m.file.entry.backups()
}

func TestRestoreTakesTheLastMadeWholeBackupAndKeepsWhatItReplaces(t *testing.T) {
	m, backups := threeBackups(t)
	replaced := must(os.ReadFile(m.file.entry.path))
	expectContents(t, must(m.folder.RestoreWorld("Midgard", "")).Kept, replaced)
	m.expectSaved("Rock", 3)

	check(t, os.Truncate(backups[0].Path, 500))
	if restored := must(m.folder.RestoreWorld("Midgard", "")); restored.From != backups[1].Path || len(restored.Skipped) != 1 {
		t.Errorf("got %+v", restored)
	}
	m.expectSaved("Rock", 2)
	_, err := m.folder.RestoreWorld("Asgard", "")
	expectErr(t, err, ErrMissing)
}

func TestRestoreTakesAnyBackupButNoDamagedOne(t *testing.T) {
	m, backups := threeBackups(t)
	for from, rocks := range map[string]int{"1": 1, "000002": 2, filepath.Base(backups[0].Path): 3, m.file.entry.path + ".replaced-1": 4} {
		must(m.folder.RestoreWorld("Midgard", "3")) // the first of these makes .replaced-1
		must(m.folder.RestoreWorld("Midgard", from))
		m.expectSaved("Rock", rocks)
	}
	before := must(os.ReadFile(m.file.entry.path))
	check(t, os.Truncate(backups[0].Path, 500))
	for from, saying := range map[string]string{"3": "is damaged", "9": "--list"} {
		if _, err := m.folder.RestoreWorld("Midgard", from); err == nil || !strings.Contains(err.Error(), saying) {
			t.Errorf("%s gave %v", from, err)
		}
	}
	expectContents(t, m.file.entry.path, before)
}

func TestABackupIsCompressedAndOpensWhenCopiedOverItsWorld(t *testing.T) {
	m, backups := threeBackups(t)
	packed := must(os.ReadFile(backups[2].Path))
	if !bytes.HasPrefix(packed, []byte("\x1f\x8b")) {
		t.Error("it is not in gzip")
	}
	check(t, os.WriteFile(m.file.entry.path, packed, 0o600))
	m.reopen()
	m.expectSaved("Rock", 1)
}

func TestBackupsOfTheFirstReleaseAreListedAfterNewOnesAndRestored(t *testing.T) {
	m, _ := threeBackups(t)
	released := must(os.ReadFile("testdata/format1/worlds/Midgard.world"))
	for _, name := range []string{"2031-05-06_07-08-09.123.world", "2019-05-06_07-08-09.000.manual.world"} {
		check(t, os.WriteFile(filepath.Join(m.file.entry.backupDir(), name), released, 0o600))
	}
	backups := must(m.folder.Backups("Midgard"))
	if len(backups) != 5 || backups[3].Made.Year() != 2031 || backups[3].Manual || !backups[4].Manual {
		t.Fatalf("the backups are %v", backups)
	}
	for _, b := range backups[3:] {
		must(m.folder.RestoreWorld("Midgard", b.ID))
		if save := must(m.folder.ReadWorld("Midgard")); len(save.Things) != 2325 {
			t.Errorf("%s gave %d things", b.ID, len(save.Things))
		}
	}
}
