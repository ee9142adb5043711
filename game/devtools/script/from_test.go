package script

import (
	"bytes"
	"crypto/ed25519"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hearthbond/config"
	"hearthbond/game/internal/store"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
)

// firstRelease returns a copy of a data folder that the first release wrote.
// Every later one must open it whole, so those files are never written again.
func firstRelease(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/release1/data")); err != nil {
		t.Fatal(err)
	}
	saved := time.Date(2026, time.December, 30, 0, 7, 0, 0, time.UTC) // git keeps no times
	if err := os.Chtimes(filepath.Join(dir, "worlds", "Saga.world"), saved, saved); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestPlayGoesOnFromTheFirstRelease(t *testing.T) {
	for transport, net := range map[string]bool{"pipe": false, "quic": true} {
		t.Run(transport, func(t *testing.T) {
			var out bytes.Buffer
			if Run([]string{"testdata/release1/play-on.txt"}, Options{Net: net, From: firstRelease(t), Out: &out}) != 0 {
				t.Error(out.String())
			}
		})
	}
}

func TestTheSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	s, problems, err := config.NewSchema(contenttest.Base()).Load(filepath.Join(firstRelease(t), "config"))
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	_, henStone := s.Rules.Bond.Stone(contenttest.Base(), "Hen")
	for what, kept := range map[string]bool{
		"townportal.toml": s.Rules.Portal.Duration == time.Hour && s.Rules.Portal.HaldorPrice == 300,
		"tamebond.toml":   henStone && slices.Contains(s.Rules.Bond.List, "Hen"),
		"server.toml":     s.Server.Password == "skål, friends" && len(s.Server.Admins) == 1 && len(s.Server.Bans) == 1,
		"player.toml":     s.Player.Volume.Music == 0.25,
	} {
		if !kept {
			t.Errorf("lost: %s", what)
		}
	}
}

func TestTheKeysOfTheFirstReleaseAreStillKnown(t *testing.T) {
	folder, err := store.OpenFolder(firstRelease(t))
	if err != nil {
		t.Fatal(err)
	}
	if hosts, err := folder.RecentHosts(); err != nil || !slices.Equal(hosts, []string{"127.0.0.1:2456", "mead.example:2456"}) {
		t.Errorf("the known hosts are %v: %v", hosts, err)
	}
	key, err := folder.HostKey()
	if err != nil {
		t.Fatal(err)
	}
	identity := entity.Identity(key.Public().(ed25519.PublicKey))
	if err := folder.TrustHost("127.0.0.1:2456", identity); err != nil {
		t.Errorf("the host is not known by its key: %v", err)
	}
	if folder.TrustHost("mead.example:2456", identity) == nil {
		t.Error("another host is taken for it")
	}
}

func TestPlayNeverChangesTheFolderThatItStartsFrom(t *testing.T) {
	original, linked := firstRelease(t), t.TempDir()
	for _, part := range []string{"worlds", "characters"} {
		if err := os.Symlink(filepath.Join(original, part), filepath.Join(linked, part)); err != nil {
			t.Skip("this system makes no links:", err)
		}
	}
	spend := "world Saga\njoin Hero\nexpect items Hero Coins == 388\nHero: drop Coins\nleave Hero\nforget Hero"
	if code, out := play(t, Options{From: linked}, spend, spend); code != 0 {
		t.Error(out)
	}
}

func TestStartingFromWhatIsNoDataFolderSaysSo(t *testing.T) {
	if code, out := play(t, Options{From: t.TempDir()}, opening); code != 2 || !strings.Contains(out, "is not a data folder") {
		t.Errorf("exit %d with %q", code, out)
	}
}
