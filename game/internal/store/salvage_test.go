package store

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/world"
)

// salvaged salvages a closed world, restores the result, and returns the list of losses.
func (m *meadow) salvaged() string {
	m.t.Helper()
	before := must(os.ReadFile(m.file.entry.path))
	done := must(m.folder.SalvageWorld(contenttest.Base(), "Midgard"))
	expectContents(m.t, m.file.entry.path, before)
	must(m.folder.RestoreWorld("Midgard", done.Path))
	return strings.Join(done.Losses, "\n")
}

func TestSalvageNamesTheRecordThatItLoses(t *testing.T) {
	m := newMeadow(t)
	rock := keyOf(thingKind, m.stage("Rock", 300))
	m.commit("Rock", 200)
	m.flipBit(rock)
	m.closed()
	if losses := m.salvaged(); !strings.Contains(losses, rock.String()+": lost") {
		t.Errorf("the losses are %q", losses)
	}
	m.expectSaved("Rock", 499)
}

func TestSalvageMakesDamagedGroundAgainFromTheSeed(t *testing.T) {
	m := newMeadow(t)
	ground := m.firstKey(groundKind)
	m.flipBit(ground)
	m.closed()
	m.salvaged()
	if got := must(m.file.entry.readRecords(m.file.entry.path)); !bytes.Equal(got[ground], m.file.records[ground]) {
		t.Error("the ground is not as it was")
	}
}

func TestSalvageFillsFromABackupButBringsBackNothingThatWasDeleted(t *testing.T) {
	m := newMeadow(t)
	rock, boar := keyOf(thingKind, m.stage("Rock", 5)), m.stage("Boar", 1)
	check(t, m.file.Commit())
	check(t, m.file.RollBackups(noon, time.Hour, 1))
	check(t, world.Editor(m.world.Step).Remove(boar))
	m.commit("Rock", 1)
	m.flipBit(rock)
	m.closed()
	if losses := m.salvaged(); losses != "" {
		t.Errorf("the losses are %q", losses)
	}
	m.expectSaved("Rock", 6)
	m.expectSaved("Boar", 0)
}

func TestSalvageReadsPastRuinedPages(t *testing.T) {
	m := newMeadow(t)
	m.commit("Rock", 1000)
	m.closed()
	m.reopen() // which leaves no stale copies of records
	path, whole := m.closed()
	page := os.Getpagesize()
	middle := len(whole) / 2 / page * page
	for name, c := range map[string]struct {
		contents []byte
		least    int
	}{
		"a page zeroed":    {bytes.Join([][]byte{whole[:middle], whole[middle+page:]}, make([]byte, page)), 850},
		"the start zeroed": {append(make([]byte, 2*page), whole[2*page:]...), 1000},
		"cut in half":      {whole[:middle], 200},
	} {
		check(t, os.WriteFile(path, c.contents, 0o600))
		expectErr(t, m.folder.CheckWorld(contenttest.Base(), "Midgard"), errDamaged)
		losses := m.salvaged()
		if got := len(must(m.folder.ReadWorld("Midgard")).Things); got < c.least || got < 1000 && !strings.Contains(losses, "may be lost") {
			t.Errorf("%s: %d things came back, and the losses are %q", name, got, losses)
		}
	}
}
